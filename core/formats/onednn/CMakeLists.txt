pclens_add_library(onednn
    SOURCES onednn_reader.cpp
    PUBLIC pclens_model)
