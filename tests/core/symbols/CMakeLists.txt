pclens_add_test(symbols SOURCES binutils.cpp LIBRARIES pclens_symbols)
pclens_add_test(debuginfod SOURCES binutils.cpp LIBRARIES pclens_symbols)
pclens_add_test(namesakes SOURCES binutils.cpp ../text_formats/figures.cpp
    LIBRARIES pclens_present pclens_formats pclens_frame_names pclens_symbols)
