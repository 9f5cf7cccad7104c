pclens_add_library(perf_script
    SOURCES perf_script_reader.cpp
    PUBLIC pclens_model)
