cmake_minimum_required(VERSION 3.25)
project(pclens VERSION 0.1.0 DESCRIPTION "A viewer for PC-sampled profiles" LANGUAGES C CXX)

option(PCLENS_WERROR "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests" ON)

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Embed.cmake)

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(translations)
add_subdirectory(app)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
