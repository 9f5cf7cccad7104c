# Scripts, since all that they test is other programs' reading of the installed files.
foreach(name install shell_completion)
    add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 RESOURCE_LOCK install_manifest)
endforeach()
