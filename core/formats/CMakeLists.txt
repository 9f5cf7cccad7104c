add_subdirectory(perf)
add_subdirectory(perf_stat)

pclens_add_library(formats
    SOURCES formats.cpp
    PUBLIC pclens_model
    PRIVATE pclens_perf pclens_perf_stat pclens_pmu)
