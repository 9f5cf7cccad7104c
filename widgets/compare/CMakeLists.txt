pclens_add_library(compare_view
    SOURCES compare_view.cpp drawings.cpp pictures.cpp
    PUBLIC pclens_widgets pclens_compare
    PRIVATE pclens_distribution_view Qt6::Svg)
set_target_properties(pclens_compare_view PROPERTIES AUTOMOC ON)
