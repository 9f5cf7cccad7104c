# CPack reads this for each package that it makes.

if(CPACK_GENERATOR STREQUAL DEB)
    include(${CMAKE_CURRENT_LIST_DIR}/debian/depends.cmake)
    set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian/follow_policy.cmake)
else()
    set(CPACK_PRE_BUILD_SCRIPTS ${CPACK_PCLENS_BUNDLE_SCRIPT})
endif()
