add_library(pclens_test_user STATIC user.cpp)
target_link_libraries(pclens_test_user PUBLIC pclens_shell pclens_test_support)
pclens_use_precompiled(pclens_test_user)

pclens_add_test(window LIBRARIES pclens_test_user pclens_shell pclens_translations)
pclens_add_test(tabs LIBRARIES pclens_test_user pclens_shell pclens_translations)
pclens_add_test(habits LIBRARIES pclens_test_user pclens_shell pclens_translations)
pclens_add_test(saved_work LIBRARIES pclens_test_user pclens_shell pclens_translations)
pclens_add_test(cli LIBRARIES Qt6::Widgets)

foreach(test cli_test saved_work_test)
    add_dependencies(${test} pclens)
    target_compile_definitions(${test} PRIVATE PCLENS_PROGRAM="$<TARGET_FILE:pclens>")
endforeach()
