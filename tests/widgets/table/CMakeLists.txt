pclens_add_test(table LIBRARIES pclens_widgets)
