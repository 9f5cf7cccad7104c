pclens_add_library(compare
    SOURCES
        call_paths.cpp call_rows.cpp caveats.cpp columns.cpp comparison.cpp data_report.cpp flame_difference.cpp inlining.cpp
        common_files.cpp common_functions.cpp line_up.cpp metric_choice.cpp mismatches.cpp modules.cpp names.cpp operations.cpp report.cpp run_rows.cpp
        runs.cpp summary.cpp table_rows.cpp verdicts.cpp
    PUBLIC pclens_query
    PRIVATE pclens_counters pclens_symbols nlohmann_json::nlohmann_json)
