pclens_add_test(compare_view LIBRARIES pclens_widgets)
add_dependencies(compare_view_test pclens)
target_compile_definitions(compare_view_test PRIVATE PCLENS_PROGRAM="$<TARGET_FILE:pclens>")
