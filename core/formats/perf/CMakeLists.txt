pclens_add_library(perf
    SOURCES address_space.cpp attr.cpp block_source.cpp counter_readings.cpp cut_stacks.cpp events.cpp features.cpp
            file_header.cpp file_versions.cpp folder.cpp history.cpp huge_pages.cpp in_order.cpp io_metrics.cpp
            jit_spaces.cpp leaf_callers.cpp losses.cpp modules.cpp moved_code.cpp multiplexing.cpp off_cpu.cpp
            perf_reader.cpp profile_ids.cpp record_stream.cpp sample_reader.cpp sample_store.cpp side_band.cpp skim.cpp
            stack_resolver.cpp survey.cpp tasks.cpp tracepoint.cpp user_stacks.cpp
    PUBLIC pclens_model
    PRIVATE pclens_pmu pclens_symbols PkgConfig::Zstd)
