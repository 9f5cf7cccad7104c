pclens_add_library(folded
    SOURCES folded_reader.cpp line.cpp
    PUBLIC pclens_model
    PRIVATE pclens_frame_names)
