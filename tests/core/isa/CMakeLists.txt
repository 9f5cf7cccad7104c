pclens_add_test(isa SOURCES listing.cpp text_rules.cpp LIBRARIES pclens_code)
