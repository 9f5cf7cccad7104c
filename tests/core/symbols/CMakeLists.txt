pclens_add_test(symbols SOURCES binutils.cpp LIBRARIES pclens_symbols)
pclens_add_test(debuginfod SOURCES binutils.cpp LIBRARIES pclens_symbols)
