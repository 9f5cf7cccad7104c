pclens_add_library(symbols
    SOURCES
        debug_info.cpp debuginfod.cpp demangle.cpp downloader.cpp dwarf_names.cpp eh_frame.cpp elf_damage.cpp elf_file.cpp
        elf_symbols.cpp frame_finder.cpp function_list.cpp given_names.cpp kallsyms.cpp lambda_names.cpp line_table.cpp
        module_code.cpp module_files.cpp plt.cpp range_map.cpp shortfalls.cpp source_files.cpp split_unit.cpp
        symbol_table.cpp symbolize.cpp this_machine.cpp unit_functions.cpp
        jit/jit_code.cpp jit/jit_dump.cpp jit/perf_map.cpp
        unwind/call_frames.cpp unwind/call_sites.cpp unwind/expression.cpp unwind/frame_rule.cpp unwind/known_frames.cpp
        unwind/rule_book.cpp unwind/unwind.cpp
    PUBLIC pclens_model
    PRIVATE pclens_code PkgConfig::Elfutils PkgConfig::Zlib PkgConfig::Zstd ${IBERTY_LIBRARY} ${CMAKE_DL_LIBS})
target_include_directories(pclens_symbols SYSTEM PRIVATE ${DEBUGINFOD_INCLUDE_DIR})
