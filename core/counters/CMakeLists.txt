pclens_add_library(counters
    SOURCES axis.cpp bins.cpp distribution_chart.cpp indexed_values.cpp ratios.cpp sample_sieve.cpp series.cpp
        series_report.cpp series_text.cpp timings.cpp value_series.cpp
    PUBLIC pclens_query
    PRIVATE nlohmann_json::nlohmann_json)
