pclens_add_library(onednn
    SOURCES onednn_reader.cpp operation.cpp
    PUBLIC pclens_model
    PRIVATE pclens_timings)
