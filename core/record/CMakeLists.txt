pclens_add_library(record
    PUBLIC pclens_metrics pclens_pmu
    PRIVATE pclens_perf pclens_present nlohmann_json::nlohmann_json)
