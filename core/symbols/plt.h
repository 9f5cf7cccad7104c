#pragma once

#include "core/symbols/elf_file.h"
#include "core/symbols/symbol_table.h"

namespace pclens::symbols {

struct PltStub {
    Range range{};
    std::string name{}; ///< Like "memcpy@plt".
};

/// The stubs of an x86-64 or AArch64 binary. `resolvers` holds its IFUNC symbols.
[[nodiscard]] std::vector<PltStub> findPltStubs(const ElfFile& binary, const SymbolTable& resolvers);

} // namespace pclens::symbols
