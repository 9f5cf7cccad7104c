pclens_add_library(counters
    SOURCES ratios.cpp series.cpp series_report.cpp
    PUBLIC pclens_query
    PRIVATE nlohmann_json::nlohmann_json)
