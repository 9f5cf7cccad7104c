# Each folder is a library that depends only on those above it. None knows Qt.
pclens_precompile(core LIBRARIES fmt::fmt)

foreach(folder support model stats code symbols pmu formats metrics query align analysis present record session)
    add_subdirectory(${folder})
endforeach()
