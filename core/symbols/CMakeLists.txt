pclens_add_library(symbols
    SOURCES
        debug_info.cpp demangle.cpp dwarf_names.cpp eh_frame.cpp elf_file.cpp elf_symbols.cpp frame_finder.cpp
        kallsyms.cpp line_table.cpp module_code.cpp module_files.cpp plt.cpp range_map.cpp shortfalls.cpp
        symbol_table.cpp symbolize.cpp this_machine.cpp
    PUBLIC pclens_model
    PRIVATE pclens_isa PkgConfig::Elfutils PkgConfig::Zlib ${IBERTY_LIBRARY})
