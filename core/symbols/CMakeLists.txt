pclens_add_library(symbols
    PUBLIC pclens_model
    PRIVATE pclens_code PkgConfig::Elfutils PkgConfig::Deflate PkgConfig::Lzma PkgConfig::Zstd ${IBERTY_LIBRARY} ${CMAKE_DL_LIBS})
target_include_directories(pclens_symbols SYSTEM PRIVATE ${DEBUGINFOD_INCLUDE_DIR})
