pclens_add_library(folded
    SOURCES folded_reader.cpp
    PUBLIC pclens_model)
