pclens_add_test(symbols SOURCES binutils.cpp LIBRARIES pclens_symbols)
