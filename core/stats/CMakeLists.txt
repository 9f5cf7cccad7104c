pclens_add_library(stats SOURCES difference.cpp histogram.cpp interval.cpp poisson.cpp repeats.cpp statistics.cpp)
target_include_directories(pclens_stats SYSTEM PRIVATE ${BOOST_MATH_INCLUDE_DIR})
