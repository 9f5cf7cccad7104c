pclens_add_library(perf_script
    SOURCES events.cpp frames.cpp line_sorter.cpp perf_script_reader.cpp sample_line.cpp tasks.cpp
    PUBLIC pclens_model
    PRIVATE pclens_frame_names pclens_perf pclens_perf_stat pclens_pmu)
