pclens_add_test(query SOURCES oracle.cpp LIBRARIES pclens_query)
