pclens_add_library(dtrace
    SOURCES dtrace_reader.cpp
    PUBLIC pclens_model
    PRIVATE pclens_folded pclens_frame_names)
