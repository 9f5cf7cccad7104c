pclens_add_library(test_child SOURCES child.cpp PUBLIC pclens_test_support PRIVATE PkgConfig::Tbb)
pclens_add_library(test_random_files
    SOURCES random_files.cpp ../formats/perf_writer.cpp ../call_graph_formats/database.cpp
    PUBLIC pclens_test_support
    PRIVATE PkgConfig::Zstd)

pclens_add_test(properties LIBRARIES pclens_test_random_files pclens_session pclens_present)
pclens_add_test(limits LIBRARIES pclens_test_child pclens_session pclens_present)
pclens_add_test(salvage SOURCES ../symbols/binutils.cpp LIBRARIES pclens_test_child pclens_symbols pclens_present)

pclens_add_test(program LIBRARIES pclens_test_random_files pclens_session)
add_dependencies(program_test pclens)
target_compile_definitions(program_test PRIVATE PCLENS_PROGRAM="$<TARGET_FILE:pclens>")
