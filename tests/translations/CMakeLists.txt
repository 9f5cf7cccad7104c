pclens_add_test(translations SOURCES catalogue.cpp LIBRARIES pclens_options pclens_shell pclens_translations)
add_dependencies(translations_test pclens)
target_compile_definitions(translations_test PRIVATE
    PCLENS_PROGRAM="$<TARGET_FILE:pclens>" PCLENS_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
# The precompiled QTest knows no widgets.
set_target_properties(translations_test PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
