pclens_add_library(benchmark_json
    SOURCES benchmark_json_reader.cpp
    PUBLIC pclens_model)
