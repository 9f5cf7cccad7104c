pclens_add_library(distribution_view
    SOURCES distribution_canvas.cpp distribution_marks.cpp distribution_picture.cpp distribution_sheet.cpp
        distribution_tables.cpp distribution_text.cpp distribution_view.cpp series_list.cpp
    PUBLIC pclens_widgets pclens_counters)
set_target_properties(pclens_distribution_view PROPERTIES AUTOMOC ON)
