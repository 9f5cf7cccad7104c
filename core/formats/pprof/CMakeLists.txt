pclens_add_library(pprof
    SOURCES pprof_reader.cpp
    PUBLIC pclens_model)
