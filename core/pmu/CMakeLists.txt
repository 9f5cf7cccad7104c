pclens_add_library(pmu
    SOURCES cpus.cpp crowding.cpp encoding.cpp event_description.cpp event_list.cpp event_name.cpp libpfm.cpp machine.cpp
            native_names.cpp packing.cpp
    PUBLIC pclens_model
    PRIVATE ${PFM_LIBRARY} nlohmann_json::nlohmann_json)
# libpfm4 has its own copy of the kernel's header.
set_source_files_properties(libpfm.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
pclens_embed_text(pclens_pmu ${PROJECT_SOURCE_DIR}/resources/cpus.json cpusJson)
