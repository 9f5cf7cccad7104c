# Language level, warnings and build accelerators.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

add_compile_options(-fPIC) # for programs too, so that they can share a precompiled header with libraries
add_compile_options(-fno-semantic-interposition) # or else GCC would inline no function that other files can call
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports an impossible overlap in plain std::string concatenation (its bug 105329).
    add_compile_options(-Wno-restrict)
endif()
if(PCLENS_WERROR)
    add_compile_options(-Werror)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=lld PCLENS_HAVE_LLD)
if(PCLENS_HAVE_LLD)
    # Not for optimised code. GCC emits empty cold parts, and LLD 14 lets their unwind entries hide that of the next
    # function, in which an exception then ends the program.
    add_link_options($<$<CONFIG:Debug>:-fuse-ld=lld>)
endif()
add_link_options(LINKER:--as-needed)

# pclens_precompile(NAME HEADERS ... LIBRARIES ...) compiles other projects' headers once, with the current folder's
# options. The targets that are defined after it, in this folder and below, start from them.
function(pclens_precompile name)
    cmake_parse_arguments(ARG "" "" "HEADERS;LIBRARIES" ${ARGN})
    file(CONFIGURE OUTPUT ${name}_headers.cpp CONTENT "")
    add_library(${name}_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}_headers.cpp)
    target_link_libraries(${name}_headers PRIVATE ${ARG_LIBRARIES})
    set_target_properties(${name}_headers PROPERTIES UNITY_BUILD OFF)
    set(headers algorithm array atomic chrono cmath deque filesystem functional map memory mutex numeric optional ranges
        set span string thread unordered_map vector fmt/core.h tsl/robin_map.h ${ARG_HEADERS})
    list(TRANSFORM headers REPLACE "(.+)" "<\\1>")
    target_precompile_headers(${name}_headers PRIVATE ${headers})
    set(PCLENS_PRECOMPILED ${name}_headers PARENT_SCOPE)
endfunction()

# With CMAKE_UNITY_BUILD, up to twelve files of a folder are compiled as one, so that the templates that they share are
# instantiated once. Names in anonymous namespaces must therefore differ within a folder.
function(pclens_compile_quickly target)
    target_precompile_headers(${target} REUSE_FROM ${PCLENS_PRECOMPILED})
    target_link_libraries(${target} PRIVATE fmt::fmt)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME name)
        math(EXPR batch "(${files_in_${name}} + 0) / 12")
        math(EXPR files_in_${name} "${files_in_${name}} + 1")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name}_${batch})
    endforeach()
endfunction()

# pclens_add_library(NAME [SOURCES ...] [PUBLIC libraries...] [PRIVATE libraries...]) defines pclens_NAME. Without
# SOURCES it has all of this folder and those below it.
function(pclens_add_library name)
    cmake_parse_arguments(ARG "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
    if(NOT ARG_SOURCES)
        file(GLOB_RECURSE ARG_SOURCES CONFIGURE_DEPENDS *.cpp)
    endif()
    add_library(pclens_${name} STATIC ${ARG_SOURCES})
    target_include_directories(pclens_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(pclens_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    pclens_compile_quickly(pclens_${name})
endfunction()
