# The heavy work is in core/, so this code gains more from compiling quickly.
add_compile_options($<$<CONFIG:Release>:-O1>)
set(PCLENS_PRECOMPILED widgets_headers)

# The Help menu shows the manual.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
list(TRANSFORM pages REPLACE "(.+)" "<file alias=\"\\1\">${PROJECT_SOURCE_DIR}/\\1</file>")
list(JOIN pages "" entries)
file(CONFIGURE OUTPUT manual.qrc CONTENT "<RCC><qresource>@entries@</qresource></RCC>\n" @ONLY)

# An object library, so that the resources reach the tests of the window as well as the program.
file(GLOB window CONFIGURE_DEPENDS window/*.cpp)
add_library(pclens_shell OBJECT start_up.cpp ${window}
    ${CMAKE_CURRENT_BINARY_DIR}/manual.qrc ${PROJECT_SOURCE_DIR}/resources/resources.qrc)
target_link_libraries(pclens_shell PUBLIC pclens_widgets)
target_compile_definitions(pclens_shell PUBLIC PCLENS_VERSION="${PROJECT_VERSION}")
set_target_properties(pclens_shell PROPERTIES AUTOMOC ON AUTORCC ON)
pclens_compile_quickly(pclens_shell)

# Apart from the program, since the man page is made from it too.
pclens_add_library(options
    SOURCES cli/options.cpp cli/shell_completion.cpp
    PRIVATE pclens_formats pclens_record CLI11::CLI11)
target_compile_definitions(pclens_options PRIVATE PCLENS_VERSION="${PROJECT_VERSION}")
set_source_files_properties(cli/options.cpp cli/shell_completion.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)

add_executable(pclens
    main.cpp cli/ab.cpp cli/children.cpp cli/compare.cpp cli/convert.cpp cli/counting.cpp cli/job.cpp cli/output.cpp
    cli/plot.cpp cli/progress_line.cpp cli/explain.cpp cli/report.cpp cli/stats.cpp)
target_link_libraries(pclens PRIVATE pclens_shell pclens_translations pclens_options)
set_target_properties(pclens PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(pclens PRIVATE LINKER:-z,now) # leaves the table of imports read-only
pclens_compile_quickly(pclens)
