pclens_add_test(pmu LIBRARIES pclens_pmu)
