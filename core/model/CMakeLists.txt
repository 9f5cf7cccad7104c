pclens_add_library(model
    PUBLIC pclens_support)
