pclens_add_library(code PUBLIC pclens_model PRIVATE ${ZYDIS_LIBRARY} LLVMAArch64Disassembler)
target_include_directories(pclens_code SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
