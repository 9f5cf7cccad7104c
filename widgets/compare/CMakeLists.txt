pclens_add_library(compare_view
    SOURCES
        canvas.cpp compare_controls.cpp compare_view.cpp comparison_model.cpp comparison_table.cpp drawings.cpp
        metric_box.cpp open_profile.cpp pictures.cpp runs_panel.cpp
    PUBLIC pclens_widgets pclens_compare
    PRIVATE pclens_distribution_view)
set_target_properties(pclens_compare_view PROPERTIES AUTOMOC ON)
