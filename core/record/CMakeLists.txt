pclens_add_library(record
    SOURCES listings.cpp perf_command.cpp perf_output.cpp plan.cpp planned_event.cpp recording.cpp
    PUBLIC pclens_metrics pclens_pmu
    PRIVATE pclens_perf pclens_query nlohmann_json::nlohmann_json)
