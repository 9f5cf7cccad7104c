pclens_add_library(planning
    SOURCES pickers.cpp planner_dialog.cpp record_dialog.cpp record_form.cpp
    PUBLIC pclens_widgets pclens_record)
set_target_properties(pclens_planning PROPERTIES AUTOMOC ON)
