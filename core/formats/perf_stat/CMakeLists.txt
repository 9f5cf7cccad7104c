pclens_add_library(perf_stat PUBLIC pclens_model PRIVATE pclens_pmu)
target_include_directories(pclens_perf_stat SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
