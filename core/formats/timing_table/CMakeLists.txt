pclens_add_library(timing_table
    SOURCES timing_table_reader.cpp
    PUBLIC pclens_model)
