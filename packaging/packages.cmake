# The .deb and the tarball that "./dev package" makes with CPack.

# Debian requires an address. The project has none, so the default is under the reserved ".invalid".
set(CPACK_PACKAGE_CONTACT "pclens <pclens@pclens.invalid>" CACHE STRING "The maintainer of the .deb")

# These are compiled into the program, so their notices go with it.
set(CPACK_PCLENS_COMPILED_IN libcli11-dev libiberty-dev libprotozero-dev nlohmann-json3-dev rapidjson-dev robin-map-dev
    llvm-${LLVM_VERSION_MAJOR}-dev)

set(CPACK_GENERATOR DEB TGZ)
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
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} pclens pclens /)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/each_package.cmake)

set(CPACK_PACKAGE_FILE_NAME pclens-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PCLENS_BUNDLE_SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/bundle.cmake)
configure_file(tarball/bundle.cmake.in ${CPACK_PCLENS_BUNDLE_SCRIPT} @ONLY)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
include(CPack)
