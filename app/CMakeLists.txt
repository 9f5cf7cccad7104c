# The heavy work is in core/, so this code gains more from compiling quickly.
add_compile_options($<$<CONFIG:Release>:-O1>)
set(PCLENS_PRECOMPILED widgets_headers)

# An object library, so that the resources reach the tests of the window as well as the program.
add_library(pclens_shell OBJECT
    start_up.cpp
    window/dialogs.cpp window/document.cpp window/exports.cpp window/launch.cpp window/main_window.cpp window/main_window_menus.cpp
    window/reading_dialog.cpp window/recording.cpp window/start_page.cpp window/status_bar.cpp
    ${PROJECT_SOURCE_DIR}/resources/resources.qrc)
target_link_libraries(pclens_shell PUBLIC
    pclens_widgets pclens_counter_views pclens_planning pclens_balance_view pclens_compare_view pclens_distribution_view pclens_export)
target_compile_definitions(pclens_shell PUBLIC PCLENS_VERSION="${PROJECT_VERSION}")
set_target_properties(pclens_shell PROPERTIES AUTOMOC ON AUTORCC ON)
pclens_use_precompiled(pclens_shell)

add_executable(pclens
    main.cpp cli/compare.cpp cli/convert.cpp cli/counting.cpp cli/job.cpp cli/options.cpp
    cli/plot.cpp cli/report.cpp cli/stats.cpp)
target_link_libraries(pclens PRIVATE pclens_shell pclens_counters pclens_record pclens_translations CLI11::CLI11)
set_target_properties(pclens PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
pclens_use_precompiled(pclens)
set_source_files_properties(cli/options.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
