pclens_add_library(dtrace
    SOURCES dtrace_reader.cpp
    PUBLIC pclens_model
    PRIVATE pclens_folded)
