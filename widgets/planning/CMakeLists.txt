pclens_add_library(planning
    SOURCES event_picker.cpp picker_parts.cpp planner_dialog.cpp ratio_picker.cpp record_dialog.cpp record_form.cpp
    PUBLIC pclens_widgets pclens_record)
set_target_properties(pclens_planning PROPERTIES AUTOMOC ON)
