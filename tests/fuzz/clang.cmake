# The toolchain of the preset "asan". libFuzzer needs Clang, and Clang before 16 cannot parse libstdc++'s ranges.
find_program(CMAKE_C_COMPILER NAMES clang-22 clang REQUIRED)
find_program(CMAKE_CXX_COMPILER NAMES clang++-22 clang++ REQUIRED)
