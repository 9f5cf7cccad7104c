pclens_add_library(align PUBLIC pclens_query PRIVATE pclens_symbols)
target_include_directories(pclens_align SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
