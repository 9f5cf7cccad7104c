pclens_add_test(layers SOURCES definitions.cpp tree.cpp)
