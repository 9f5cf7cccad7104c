pclens_add_library(perf_stat
    SOURCES core_kinds.cpp corrections.cpp dialect.cpp events.cpp line.cpp listing.cpp perf_stat_reader.cpp
    PUBLIC pclens_model
    PRIVATE pclens_pmu nlohmann_json::nlohmann_json)
