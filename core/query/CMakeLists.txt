pclens_add_library(query
    SOURCES
        arrangement.cpp balance.cpp bottom_up.cpp caveats.cpp cell_numbers.cpp chart.cpp contents.cpp data_report.cpp
        figure.cpp flame.cpp json_text.cpp listing.cpp measure.cpp members.cpp name_match.cpp prune_rules.cpp pruning.cpp
        namesakes.cpp reading_rows.cpp readings.cpp report.cpp report_parts.cpp row_finder.cpp row_label.cpp run_query.cpp
        sample_runs.cpp sample_scan.cpp short_name.cpp source_syntax.cpp sources.cpp stack_view.cpp
        summary.cpp table.cpp tasks.cpp term_tests.cpp time_grid.cpp timeline.cpp unevenness.cpp
    PUBLIC pclens_metrics pclens_stats
    PRIVATE pclens_isa pclens_pmu nlohmann_json::nlohmann_json)
