pclens_add_test(perf_reader SOURCES perf_writer.cpp LIBRARIES pclens_perf PkgConfig::Zstd)
pclens_add_test(perf_live LIBRARIES pclens_perf)
