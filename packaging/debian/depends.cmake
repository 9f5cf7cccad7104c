# The package's dependencies. CPack reads this as it runs.

set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# dpkg-shlibdeps cannot see plugins, and which package has them differs between releases. "offscreen" draws the
# pictures of "pclens plot", and graphviz's "dot" lays out call graphs.
set(needed fonts-dejavu-core graphviz hicolor-icon-theme shared-mime-info)
foreach(plugin platforms/libqxcb.so platforms/libqoffscreen.so iconengines/libqsvgicon.so)
    execute_process(COMMAND dpkg-query --search "*/qt6/plugins/${plugin}"
        OUTPUT_VARIABLE found COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:]+" package "${found}")
    list(APPEND needed ${package})
endforeach()
list(REMOVE_DUPLICATES needed)
list(FILTER needed EXCLUDE REGEX "^libqt6(gui|svg)6") # the program links these anyway
list(JOIN needed ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "linux-perf | linux-tools-generic"
    "libdebuginfod1 | libdebuginfod1t64"
    qt6-wayland
    qt6-translations-l10n
    "fonts-wqy-microhei | fonts-noto-cjk")
