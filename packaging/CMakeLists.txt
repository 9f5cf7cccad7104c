# What "cmake --install" installs. packages.cmake makes a .deb and a tarball of it.
include(GNUInstallDirs)

set(PCLENS_APPSTREAM_ID invalid.pclens.pclens)
string(TIMESTAMP PCLENS_DATE "%Y-%m-%d" UTC) # follows SOURCE_DATE_EPOCH
configure_file(desktop/metainfo.xml.in ${PCLENS_APPSTREAM_ID}.metainfo.xml @ONLY)
configure_file(man/pclens.1.in pclens.1.in @ONLY)

add_executable(make_man_page man/make_man_page.cpp)
target_compile_options(make_man_page PRIVATE -O0)
target_link_libraries(make_man_page PRIVATE pclens_options)
add_custom_command(OUTPUT pclens.1
    COMMAND make_man_page pclens.1.in pclens.1
    DEPENDS make_man_page ${CMAKE_CURRENT_BINARY_DIR}/pclens.1.in)
add_custom_target(man_page ALL DEPENDS pclens.1)

# The test and CPack install by this name, which keeps them off the install_manifest.txt of a real installation.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME pclens)
set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS pclens)
install(FILES desktop/pclens.desktop DESTINATION ${data}/applications)
install(FILES desktop/mime_types.xml DESTINATION ${data}/mime/packages RENAME pclens.xml)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${PCLENS_APPSTREAM_ID}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ../resources/icons/pclens.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/pclens.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES completion/pclens.bash DESTINATION ${data}/bash-completion/completions RENAME pclens)
install(FILES completion/pclens.zsh DESTINATION ${data}/zsh/site-functions RENAME _pclens)
install(FILES completion/pclens.fish DESTINATION ${data}/fish/vendor_completions.d)

# The manual keeps the tree's layout, so that its links work.
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES ../core/session/schema.sql DESTINATION ${CMAKE_INSTALL_DOCDIR}/core/session)

include(packages.cmake)
