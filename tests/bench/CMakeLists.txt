# "./dev bench" runs it; ctest does not, since tests are never timed.
add_executable(window_bench window_bench.cpp)
target_link_libraries(window_bench PRIVATE pclens_shell pclens_translations)
target_compile_options(window_bench PRIVATE -O2)
