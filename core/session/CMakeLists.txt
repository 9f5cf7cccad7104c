pclens_add_library(session
    PUBLIC pclens_analysis pclens_formats
    PRIVATE pclens_code pclens_pmu pclens_symbols SQLite::SQLite3 PkgConfig::Zstd PkgConfig::Deflate)
pclens_embed_text(pclens_session ${CMAKE_CURRENT_SOURCE_DIR}/schema.sql sessionSchema)
