pclens_add_library(compare
    SOURCES
        call_rows.cpp columns.cpp comparison.cpp data_report.cpp flame_difference.cpp line_up.cpp modules.cpp names.cpp
        operations.cpp report.cpp run_rows.cpp runs.cpp verdicts.cpp
    PUBLIC pclens_query
    PRIVATE pclens_counters nlohmann_json::nlohmann_json)
