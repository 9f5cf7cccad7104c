pclens_add_library(perf_stat PUBLIC pclens_model PRIVATE pclens_pmu nlohmann_json::nlohmann_json)
