pclens_add_test(stats LIBRARIES pclens_stats)
