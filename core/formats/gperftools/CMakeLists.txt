pclens_add_library(gperftools
    SOURCES gperftools_reader.cpp
    PUBLIC pclens_model)
