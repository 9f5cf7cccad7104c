pclens_add_library(compare_view
    SOURCES compare_view.cpp
    PUBLIC pclens_widgets)
set_target_properties(pclens_compare_view PROPERTIES AUTOMOC ON)
