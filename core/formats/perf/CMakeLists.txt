pclens_add_library(perf
    SOURCES address_space.cpp attr.cpp events.cpp features.cpp file_header.cpp modules.cpp perf_reader.cpp
            record_stream.cpp sample_reader.cpp side_band.cpp stack_resolver.cpp survey.cpp tasks.cpp
    PUBLIC pclens_model
    PRIVATE PkgConfig::Zstd)
