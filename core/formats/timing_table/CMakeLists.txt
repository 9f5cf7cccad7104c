# What every reader of timings shares.
pclens_add_library(timings
    SOURCES quantity_kind.cpp records.cpp timings_builder.cpp
    PUBLIC pclens_model)

pclens_add_library(timing_table
    SOURCES cell.cpp decimal_mark.cpp layout.cpp plain_row.cpp row.cpp row_reader.cpp separator.cpp timing_table_reader.cpp
    PUBLIC pclens_model
    PRIVATE pclens_timings)
