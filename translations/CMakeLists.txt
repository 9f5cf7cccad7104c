# Compiles each .ts file into the resources, under :/i18n.
qt_add_translation(compiled pclens_en.ts pclens_de.ts pclens_zh_CN.ts OPTIONS -silent)
set(entries)
foreach(file IN LISTS compiled)
    cmake_path(GET file FILENAME name)
    string(APPEND entries "<file>${name}</file>")
endforeach()
file(CONFIGURE OUTPUT translations.qrc CONTENT "<RCC><qresource prefix=\"/i18n\">${entries}</qresource></RCC>\n")
qt_add_resources(sources ${CMAKE_CURRENT_BINARY_DIR}/translations.qrc)
add_library(pclens_translations OBJECT ${sources} ${compiled})

add_custom_target(update_translations
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/extract.sh $<TARGET_FILE:Qt6::lupdate> ${CMAKE_CURRENT_SOURCE_DIR}
    COMMENT "Listing the window's texts in the .ts files")
