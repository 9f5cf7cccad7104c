pclens_add_library(isa
    SOURCES aarch64.cpp aarch64_encodings.cpp classify.cpp instruction.cpp x86.cpp x86_mnemonics.cpp x86_text.cpp zydis.cpp
    PUBLIC pclens_model
    PRIVATE ${ZYDIS_LIBRARY} PkgConfig::Capstone)
