# pclens_embed_text(TARGET FILE NAME) compiles a text file into TARGET as "const char* const pclens::NAME", which is how
# core/ reads resources without Qt.
function(pclens_embed_text target file name)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    file(CONFIGURE OUTPUT ${name}.cpp @ONLY CONTENT
        "namespace pclens {\nextern const char* const @name@ = R\"embedded(@text@)embedded\";\n}\n")
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
endfunction()
