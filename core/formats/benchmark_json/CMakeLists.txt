pclens_add_library(benchmark_json
    SOURCES benchmark_json_reader.cpp documents.cpp
    PUBLIC pclens_model
    PRIVATE pclens_timings nlohmann_json::nlohmann_json)
