pclens_add_library(metrics
    SOURCES builtins.cpp catalog.cpp completion.cpp core_kinds.cpp expression.cpp formula.cpp lexer.cpp metric.cpp
            metric_set.cpp pc_filter.cpp ratio_fitting.cpp ratio_sets.cpp renaming.cpp usual_event.cpp
    PUBLIC pclens_model
    PRIVATE pclens_pmu pclens_unwrap nlohmann_json::nlohmann_json)
pclens_embed_text(pclens_metrics ${PROJECT_SOURCE_DIR}/resources/metrics.json builtinMetricsJson)
pclens_embed_text(pclens_metrics ${PROJECT_SOURCE_DIR}/resources/ratio_sets.json ratioSetsJson)
