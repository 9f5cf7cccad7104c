pclens_add_library(stats)
target_include_directories(pclens_stats SYSTEM PRIVATE ${BOOST_MATH_INCLUDE_DIR})
