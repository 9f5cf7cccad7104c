option(PCLENS_LIBFUZZER "Link pclens_fuzz. It needs the compiler and the flags of the preset asan." OFF)

pclens_add_library(fuzz_targets
    SOURCES formula_target.cpp go_target.cpp invariants.cpp scratch.cpp targets.cpp unwind_target.cpp
    PUBLIC pclens_session
    PRIVATE pclens_align pclens_symbols pclens_test_support)
# See scratch.cpp.
target_link_options(pclens_fuzz_targets INTERFACE
    LINKER:--wrap=_ZN6pclens15openRegularFileERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE)

# Every build compiles these, so that they are checked, but only one with libFuzzer can link them.
pclens_add_library(fuzz_entry
    SOURCES entry.cpp session_mutator.cpp
    PUBLIC pclens_fuzz_targets
    PRIVATE pclens_test_support SQLite::SQLite3)
if(PCLENS_LIBFUZZER)
    file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
    add_executable(pclens_fuzz ${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp)
    target_link_libraries(pclens_fuzz PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,pclens_fuzz_entry>)
    target_link_options(pclens_fuzz PRIVATE -fsanitize=fuzzer)
endif()

pclens_add_test(fuzz
    SOURCES examples.cpp limits.cpp opening.cpp ../core/call_graph_formats/database.cpp ../core/formats/perf_writer.cpp
    LIBRARIES pclens_fuzz_targets pclens_present pclens_test_child PkgConfig::Zstd)

# What the sanitizer presets build and run: the tests in tests/core and here, but for the one that needs the program.
add_custom_target(core_tests)
get_directory_property(folders DIRECTORY .. SUBDIRECTORIES)
list(FILTER folders INCLUDE REGEX "/tests/(core/[a-z_]+|fuzz)$")
foreach(folder IN LISTS folders)
    set_property(DIRECTORY ${folder} PROPERTY LABELS core)
    get_directory_property(names DIRECTORY ${folder} TESTS)
    list(REMOVE_ITEM names program)
    foreach(name IN LISTS names)
        add_dependencies(core_tests ${name}_test)
    endforeach()
endforeach()
