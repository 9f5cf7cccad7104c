# "./dev bench" runs it; ctest does not, since tests are never timed.
add_executable(window_bench window_bench.cpp)
target_link_libraries(window_bench PRIVATE pclens_shell pclens_translations)
target_compile_options(window_bench PRIVATE -O2)

add_executable(branch_recording branch_recording.cpp ../core/formats/perf_writer.cpp)
target_include_directories(branch_recording PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(branch_recording PRIVATE PkgConfig::Zstd)
target_compile_options(branch_recording PRIVATE -O2)
