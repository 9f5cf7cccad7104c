pclens_add_test(compare SOURCES made_runs.cpp LIBRARIES pclens_compare pclens_session)
