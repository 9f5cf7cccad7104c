pclens_add_test(hardware
    SOURCES ../formats/perf_parallel.cpp ../formats/perf_writer.cpp ../symbols/binutils.cpp
    LIBRARIES pclens_perf pclens_present pclens_record pclens_session PkgConfig::Zstd)
