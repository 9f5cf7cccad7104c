pclens_add_library(export
    SOURCES folded_writer.cpp gzip_file.cpp pprof_tables.cpp pprof_writer.cpp tally.cpp
    PUBLIC pclens_query
    PRIVATE PkgConfig::Zlib)
