pclens_add_library(pmu
    SOURCES cpus.cpp crowding.cpp encoding.cpp event_description.cpp event_list.cpp event_name.cpp libpfm.cpp machine.cpp
            native_names.cpp packing.cpp
    PUBLIC pclens_model
    PRIVATE ${PFM_LIBRARY} nlohmann_json::nlohmann_json)
pclens_embed_text(pclens_pmu ${PROJECT_SOURCE_DIR}/resources/cpus.json cpusJson)
