# The .deb that "./dev package" makes with CPack.

# Debian requires an address. The project has none, so the default is under the reserved ".invalid".
set(CPACK_PACKAGE_CONTACT "pclens <pclens@pclens.invalid>" CACHE STRING "The maintainer of the .deb")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "viewer for PC-sampled profiles")
set(CPACK_PACKAGE_DESCRIPTION "\
pclens opens profiles from perf, pprof, Callgrind and other tools, in a window
or on the command line. It shows tables, call trees, flame graphs, source and
assembly, works out ratios such as instructions per cycle for each function,
and gives each sampled figure a confidence interval.

It also compares runs, plans and records hardware counters, and saves sessions
that open without the binaries.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/depends.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/follow_policy.cmake)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_COMPONENTS_ALL pclens)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
include(CPack)
