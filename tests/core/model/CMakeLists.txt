pclens_add_test(model)
