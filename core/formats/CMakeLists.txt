add_subdirectory(perf)

pclens_add_library(formats
    SOURCES formats.cpp
    PUBLIC pclens_model
    PRIVATE pclens_perf)
