pclens_add_library(folded
    SOURCES folded_reader.cpp line.cpp weights.cpp
    PUBLIC pclens_model
    PRIVATE pclens_frame_names)
