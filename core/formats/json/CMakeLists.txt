pclens_add_library(json PUBLIC pclens_model)
target_include_directories(pclens_json SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
