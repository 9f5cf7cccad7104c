pclens_add_library(pmu
    SOURCES event_description.cpp event_name.cpp
    PUBLIC pclens_model
    PRIVATE ${PFM_LIBRARY})
