add_subdirectory(perf)
