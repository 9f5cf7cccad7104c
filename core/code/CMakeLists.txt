pclens_add_library(code PUBLIC pclens_model PRIVATE ${ZYDIS_LIBRARY} PkgConfig::Capstone)
