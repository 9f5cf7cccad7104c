pclens_add_library(perf PUBLIC pclens_model PRIVATE pclens_pmu pclens_symbols PkgConfig::Zstd)
