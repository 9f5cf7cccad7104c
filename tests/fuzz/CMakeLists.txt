option(PCLENS_LIBFUZZER "Link pclens_fuzz. It needs the compiler and the flags of the preset asan." OFF)

pclens_add_library(fuzz_targets
    SOURCES binary_targets.cpp code_targets.cpp formula_target.cpp go_target.cpp invariants.cpp scratch.cpp targets.cpp
        unwind_target.cpp
    PUBLIC pclens_session
    PRIVATE pclens_align pclens_present pclens_symbols pclens_test_support PkgConfig::Elfutils)
# See scratch.cpp.
target_link_options(pclens_fuzz_targets INTERFACE LINKER:--wrap=dwarf_cu_info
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
    target_compile_options(pclens_fuzz_targets PRIVATE -O2)
    target_compile_options(pclens_fuzz_entry PRIVATE -O2)
    set_target_properties(pclens_fuzz_targets pclens_fuzz_entry PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    # Tracing comparisons finds the magic numbers of binary formats, and halves the speed. For text, memcmp() is traced.
    foreach(reader perf pprof gperftools gmon hpctoolkit)
        target_compile_options(pclens_${reader} PRIVATE -fsanitize-coverage=trace-cmp)
    endforeach()
    foreach(reader pclens_json pclens_perf_stat)
        target_compile_options(${reader} PRIVATE -fsanitize-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/ubsan_suppressions.txt)
    endforeach()
endif()

pclens_add_test(fuzz
    SOURCES examples.cpp limits.cpp opening.cpp ../core/call_graph_formats/database.cpp ../core/formats/perf_writer.cpp
    LIBRARIES pclens_fuzz_targets pclens_present pclens_test_child PkgConfig::Zstd)

# What the sanitizer presets build and run. The tests in `folders` get the label, and the target LABEL_tests builds them.
function(pclens_label_tests label folders)
    add_custom_target(${label}_tests)
    get_directory_property(all SUBDIRECTORIES)
    list(FILTER all INCLUDE REGEX "/tests/(${folders})$")
    foreach(folder IN LISTS all)
        set_property(DIRECTORY ${folder} PROPERTY LABELS ${label})
        get_directory_property(names DIRECTORY ${folder} TESTS)
        list(REMOVE_ITEM names program) # It needs the program, and so the window.
        foreach(name IN LISTS names)
            add_dependencies(${label}_tests ${name}_test)
        endforeach()
    endforeach()
endfunction()
cmake_language(DEFER DIRECTORY .. CALL pclens_label_tests core "core/[a-z_]+|fuzz")
cmake_language(DEFER DIRECTORY .. CALL pclens_label_tests window "app|views|widgets/[a-z_]+")
