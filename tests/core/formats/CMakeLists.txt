pclens_add_test(perf_reader SOURCES perf_parallel.cpp perf_writer.cpp LIBRARIES pclens_perf PkgConfig::Zstd)
pclens_add_test(perf_live LIBRARIES pclens_perf)
pclens_add_test(perf_stacks
    SOURCES perf_parallel.cpp perf_writer.cpp ../symbols/binutils.cpp
    LIBRARIES pclens_perf pclens_symbols PkgConfig::Zstd)
pclens_add_test(threads SOURCES perf_writer.cpp LIBRARIES pclens_session pclens_present PkgConfig::Zstd)
