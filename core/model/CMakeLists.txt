pclens_add_library(model
    SOURCES code_map.cpp code_map_builder.cpp dataset_builder.cpp diagnostics.cpp
        instruction_class.cpp joined_functions.cpp limits.cpp profile.cpp profile_builder.cpp
    PUBLIC pclens_support)
