pclens_add_library(present
    PUBLIC pclens_analysis
    PRIVATE pclens_code nlohmann_json::nlohmann_json PkgConfig::SourceHighlight PkgConfig::Zlib)
