set(formats perf perf_stat perf_script folded pprof gperftools callgrind hpctoolkit onednn benchmark_json timing_table)
foreach(format IN LISTS formats)
    add_subdirectory(${format})
endforeach()
list(TRANSFORM formats PREPEND pclens_)

pclens_add_library(formats
    SOURCES formats.cpp unwrap.cpp
    PUBLIC pclens_model
    PRIVATE ${formats} pclens_pmu PkgConfig::Zlib PkgConfig::Zstd)
