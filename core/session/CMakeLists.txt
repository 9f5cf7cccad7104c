pclens_add_library(session
    SOURCES checksum.cpp database.cpp open.cpp overwrite.cpp packing.cpp session_reader.cpp session_writer.cpp
        settings.cpp work.cpp
    PUBLIC pclens_query pclens_formats
    PRIVATE pclens_isa pclens_merge pclens_symbols SQLite::SQLite3 PkgConfig::Zstd PkgConfig::Zlib)
pclens_embed_text(pclens_session ${CMAKE_CURRENT_SOURCE_DIR}/schema.sql sessionSchema)
