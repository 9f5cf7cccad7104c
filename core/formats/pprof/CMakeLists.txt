pclens_add_library(pprof
    SOURCES document.cpp events.cpp pprof_reader.cpp
    PUBLIC pclens_model 
    PRIVATE pclens_frame_names pclens_perf_script)
