# Tests gain more from compiling quickly than from running quickly.
add_compile_options(-O0)

# pclens_add_test(NAME [SOURCES more...] LIBRARIES ...) builds NAME_test.cpp into a Qt Test that needs no display.
function(pclens_add_test name)
    cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES" ${ARGN})
    add_executable(${name}_test ${name}_test.cpp ${ARG_SOURCES})
    qt_generate_moc(${name}_test.cpp ${name}_test.moc TARGET ${name}_test)
    target_sources(${name}_test PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}_test.moc)
    target_include_directories(${name}_test PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name}_test PRIVATE pclens_test_support ${ARG_LIBRARIES})
    add_test(NAME ${name} COMMAND ${name}_test)
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;DEBUGINFOD_URLS=")
endfunction()

add_subdirectory(support)
add_subdirectory(core/model)
add_subdirectory(core/isa)
add_subdirectory(core/symbols)
add_subdirectory(core/formats)
