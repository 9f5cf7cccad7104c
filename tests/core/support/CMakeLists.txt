pclens_add_test(support)
