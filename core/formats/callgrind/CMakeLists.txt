pclens_add_library(callgrind
    SOURCES callgrind_reader.cpp
    PUBLIC pclens_model)
