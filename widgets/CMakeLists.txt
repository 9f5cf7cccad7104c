# The heavy work is in core/, so this code gains more from compiling quickly.
add_compile_options($<$<CONFIG:Release>:-O1>)
pclens_precompile(widgets
    HEADERS QAbstractItemModel QApplication QBoxLayout QCheckBox QComboBox QDialog QHeaderView QLabel QLineEdit QMenu
        QMouseEvent QPainter QPushButton QToolButton QTreeView
    LIBRARIES fmt::fmt Qt6::Widgets)

pclens_add_library(widgets
    PUBLIC pclens_present pclens_record pclens_session Qt6::Widgets
    PRIVATE pclens_pmu Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_compile_definitions(pclens_widgets PRIVATE QCUSTOMPLOT_USE_LIBRARY)
set_target_properties(pclens_widgets PROPERTIES AUTOMOC ON)
