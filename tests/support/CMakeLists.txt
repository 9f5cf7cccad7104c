pclens_add_library(test_support
    SOURCES debuginfod_server.cpp text_profile.cpp workshop.cpp
    PUBLIC pclens_model Qt6::Test)
target_compile_definitions(pclens_test_support PUBLIC PCLENS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

option(PCLENS_TSAN "The tests are built with ThreadSanitizer." OFF)
if(PCLENS_TSAN)
    # QProcess starts programs with clone(), which ThreadSanitizer takes for a fork and does not survive.
    file(CONFIGURE OUTPUT plain_clone.c CONTENT [[
int __clone(int (*)(void*), void*, int, void*, ...);
int clone(int (*work)(void*), void* stack, int flags, void* argument, int* parent, void* storage, int* child)
{
    return __clone(work, stack, flags, argument, parent, storage, child);
}
]])
    add_library(plain_clone OBJECT ${CMAKE_CURRENT_BINARY_DIR}/plain_clone.c)
    target_link_libraries(pclens_test_support INTERFACE plain_clone $<TARGET_OBJECTS:plain_clone>)
endif()
