# Each folder is a library that depends only on those above it. None knows Qt.
add_subdirectory(support)
add_subdirectory(model)
add_subdirectory(isa)
add_subdirectory(symbols)
add_subdirectory(formats)
