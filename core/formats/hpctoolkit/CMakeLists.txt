pclens_add_library(hpctoolkit
    SOURCES context_tree.cpp db_file.cpp hpctoolkit_reader.cpp metrics.cpp profiles.cpp
    PUBLIC pclens_model
    PRIVATE pclens_frame_names pclens_unwrap)
