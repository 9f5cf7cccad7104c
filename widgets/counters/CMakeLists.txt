pclens_add_library(counter_views
    SOURCES counter_axes.cpp counter_canvas.cpp counter_captions.cpp counter_heat_map.cpp counter_lines.cpp
        counter_scatter.cpp counter_sheet.cpp counters_view.cpp
    PUBLIC pclens_widgets pclens_counters)
set_target_properties(pclens_counter_views PROPERTIES AUTOMOC ON)
