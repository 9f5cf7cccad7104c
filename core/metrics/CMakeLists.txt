pclens_add_library(metrics
    PUBLIC pclens_model
    PRIVATE pclens_pmu pclens_unwrap nlohmann_json::nlohmann_json)
pclens_embed_text(pclens_metrics ${PROJECT_SOURCE_DIR}/resources/metrics.json builtinMetricsJson)
pclens_embed_text(pclens_metrics ${PROJECT_SOURCE_DIR}/resources/ratio_sets.json ratioSetsJson)
pclens_embed_text(pclens_metrics ${PROJECT_SOURCE_DIR}/resources/topdown.json topDownJson)
