pclens_add_test(window SOURCES user.cpp LIBRARIES pclens_shell pclens_translations)

pclens_add_test(cli LIBRARIES Qt6::Widgets)
add_dependencies(cli_test pclens)
target_compile_definitions(cli_test PRIVATE PCLENS_PROGRAM="$<TARGET_FILE:pclens>")
