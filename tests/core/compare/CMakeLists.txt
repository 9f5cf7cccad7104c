pclens_add_test(compare SOURCES made_runs.cpp LIBRARIES pclens_present pclens_session)
pclens_add_test(baseline SOURCES made_runs.cpp LIBRARIES pclens_present pclens_session)
pclens_add_test(compare_report SOURCES made_runs.cpp LIBRARIES pclens_present)
