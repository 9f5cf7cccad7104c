# Scripts, since all that they test is other programs' reading of the installed files.
set(names install shell_completion)
if(EXISTS /etc/debian_version) # The tarball takes its files and their licences from Debian's packages.
    list(APPEND names tarball)
endif()
foreach(name IN LISTS names)
    add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 RESOURCE_LOCK install_manifest)
endforeach()
