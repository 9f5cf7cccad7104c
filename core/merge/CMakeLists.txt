pclens_add_library(merge
    SOURCES code_merger.cpp event_merger.cpp in_order.cpp merger.cpp source_names.cpp warning_merger.cpp
    PUBLIC pclens_model)
