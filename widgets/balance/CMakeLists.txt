pclens_add_library(balance_view
    SOURCES balance_drawing.cpp balance_model.cpp balance_view.cpp
    PUBLIC pclens_widgets)
set_target_properties(pclens_balance_view PROPERTIES AUTOMOC ON)
