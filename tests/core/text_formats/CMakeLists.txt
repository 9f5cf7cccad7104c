pclens_add_test(stack_readers SOURCES figures.cpp LIBRARIES pclens_formats pclens_present pclens_symbols)
pclens_add_test(stack_writers SOURCES figures.cpp LIBRARIES pclens_present pclens_formats pclens_symbols)
pclens_add_test(runtimes SOURCES figures.cpp ../formats/perf_writer.cpp LIBRARIES pclens_formats pclens_present pclens_symbols)
