# The heavy work is in core/, so this code gains more from compiling quickly.
add_compile_options($<$<CONFIG:Release>:-O1>)
pclens_precompile(widgets
    HEADERS QAbstractItemModel QApplication QBoxLayout QCheckBox QComboBox QDialog QHeaderView QLabel QLineEdit QMenu
        QMouseEvent QPainter QPushButton QToolButton QTreeView
    LIBRARIES fmt::fmt Qt6::Widgets)

pclens_add_library(widgets
    SOURCES
        common/background_job.cpp common/colours.cpp common/controls.cpp common/diagnostic_list.cpp common/flow_layout.cpp
        common/keyboard.cpp common/mix_bar.cpp common/offer_bar.cpp common/overwrite_question.cpp common/paths.cpp
        common/picture.cpp common/run_words.cpp common/words.cpp
        state/controller.cpp state/selection.cpp state/selection_actions.cpp
        tables/figure_delegate.cpp tables/shown_tree.cpp tables/table_model.cpp tables/table_view.cpp tables/tree_delegate.cpp
        metrics/formula_edit.cpp metrics/metric_choice.cpp metrics/metric_editor.cpp metrics/metrics_panel.cpp
        plots/chart_drawing.cpp plots/chart_ranges.cpp plots/chart_text.cpp plots/chart_widget.cpp plots/legend.cpp
        plots/page_heading.cpp plots/sheet_canvas.cpp
        views/chart_view.cpp views/filter_bar.cpp views/overview.cpp views/profile_view.cpp views/selection_panel.cpp
        views/table_page.cpp views/view.cpp views/calls_view.cpp views/notes_panel.cpp views/prune_control.cpp
        views/mix_section.cpp views/scope_switches.cpp
        flame/flame_drawing.cpp flame/flame_view.cpp flame/flame_widget.cpp
        timeline/timeline_view.cpp timeline/timeline_widget.cpp
        code/code_view.cpp code/heat_scroll_bar.cpp code/listing_model.cpp code/listing_widget.cpp
    PUBLIC pclens_query pclens_session Qt6::Widgets
    PRIVATE pclens_counters pclens_pmu Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_compile_definitions(pclens_widgets PRIVATE QCUSTOMPLOT_USE_LIBRARY)
set_target_properties(pclens_widgets PROPERTIES AUTOMOC ON)

add_subdirectory(planning)
add_subdirectory(counters)
add_subdirectory(compare)
add_subdirectory(distribution)
add_subdirectory(balance)
