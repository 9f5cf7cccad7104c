pclens_add_library(unwrap SOURCES unwrap.cpp PUBLIC pclens_model PRIVATE PkgConfig::Icu PkgConfig::Zlib PkgConfig::Zstd)
pclens_add_library(frame_names SOURCES frame_names.cpp PUBLIC pclens_model PRIVATE pclens_symbols)

set(formats perf perf_stat perf_script folded austin dtrace pprof gperftools callgrind hpctoolkit onednn
            benchmark_json timing_table json v8 speedscope firefox bpf gmon)
foreach(format IN LISTS formats)
    add_subdirectory(${format})
endforeach()
list(TRANSFORM formats PREPEND pclens_)

pclens_add_library(formats
    SOURCES foreign_formats.cpp formats.cpp
    PUBLIC pclens_unwrap
    PRIVATE ${formats} pclens_pmu)
