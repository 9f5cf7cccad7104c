pclens_add_library(support
    SOURCES glob.cpp input_file.cpp line_reader.cpp message.cpp output_file.cpp parallel.cpp shell.cpp text.cpp
    PUBLIC Threads::Threads fmt::fmt tsl::robin_map)
