pclens_add_library(test_support
    SOURCES text_profile.cpp workshop.cpp
    PUBLIC pclens_model Qt6::Test)
target_compile_definitions(pclens_test_support PUBLIC PCLENS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
