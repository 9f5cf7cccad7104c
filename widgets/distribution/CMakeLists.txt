pclens_add_library(distribution_view
    SOURCES distribution_view.cpp
    PUBLIC pclens_widgets)
set_target_properties(pclens_distribution_view PROPERTIES AUTOMOC ON)
