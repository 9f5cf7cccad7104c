#pragma once

#include "core/symbols/module_files.h"
#include "core/symbols/symbol_table.h"

namespace pclens::symbols {

/// A .ko file, which may be compressed, after linkObject(). Null if there is none that can be linked.
[[nodiscard]] std::unique_ptr<ElfFile> openKernelModule(const std::string& path);

/// Where the kernel put the code sections of a loadable module. A recording has only the address of the first. A
/// section is left out unless its place is certain.
class ModulePlacement {
public:
    /// `own` are the functions of `files`, and `listed` those of the module in the kernel's list, if that has any.
    ModulePlacement(const Module& module, const RunInfo& info, const ModuleFiles& files, const SymbolTable& own,
                    const SymbolTable& listed);

    /// The address in the files of the byte that lay at `recorded`.
    [[nodiscard]] std::optional<uint64_t> addressOf(uint64_t recorded) const;

private:
    std::vector<uint64_t> shifts_; ///< By section, from the files' addresses to the recording's.
    RangeMap sections_;            ///< By recorded address.
};

} // namespace pclens::symbols
