pclens_add_library(query
    SOURCES arrangement.cpp bottom_up.cpp flame.cpp listing.cpp name_match.cpp prune_rules.cpp pruning.cpp
            short_name.cpp source_syntax.cpp sources.cpp summary.cpp
            caveats.cpp chart.cpp figure.cpp measure.cpp readings.cpp report.cpp row_finder.cpp row_label.cpp run_query.cpp
            sample_scan.cpp stack_view.cpp table.cpp term_tests.cpp time_grid.cpp
    PUBLIC pclens_metrics pclens_stats
    PRIVATE pclens_isa pclens_pmu nlohmann_json::nlohmann_json)
