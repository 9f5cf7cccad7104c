pclens_add_library(austin
    SOURCES austin_reader.cpp
    PUBLIC pclens_model
    PRIVATE pclens_frame_names)
