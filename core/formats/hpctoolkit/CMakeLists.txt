pclens_add_library(hpctoolkit
    SOURCES hpctoolkit_reader.cpp
    PUBLIC pclens_model)
