pclens_add_library(pprof
    SOURCES document.cpp dropped_frames.cpp events.cpp pprof_reader.cpp
    PUBLIC pclens_model 
    PRIVATE pclens_frame_names pclens_perf_script)
