#pragma once

#include "core/symbols/module_files.h"
#include "core/symbols/plt.h"
#include "core/symbols/symbol_table.h"

namespace pclens::symbols {

/// The functions that a module's files name. It must not outlive them.
class ElfSymbols {
public:
    explicit ElfSymbols(const ModuleFiles& files);

    [[nodiscard]] const SymbolTable& table() const { return table_; }
    /// Only exported functions have names.
    [[nodiscard]] bool stripped() const { return stripped_; }

private:
    std::unique_ptr<ElfFile> miniDebugInfo_;
    std::vector<PltStub> stubs_;
    SymbolTable table_;
    bool stripped_ = true;
};

/// The global and static variables, sorted. Their names live as long as the files.
[[nodiscard]] std::vector<Symbol> findVariables(const ModuleFiles& files);

/// The address of a symbol of any type.
[[nodiscard]] std::optional<uint64_t> findSymbol(const ModuleFiles& files, std::string_view name);

} // namespace pclens::symbols
