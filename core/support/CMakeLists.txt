pclens_add_library(support
    PUBLIC Threads::Threads fmt::fmt tsl::robin_map
    PRIVATE PkgConfig::Tbb PkgConfig::Icu)
