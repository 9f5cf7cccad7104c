pclens_add_test(query SOURCES oracle.cpp LIBRARIES pclens_present)
pclens_add_test(stacks SOURCES stack_oracle.cpp LIBRARIES pclens_session pclens_present)
pclens_add_test(scan LIBRARIES pclens_present)
