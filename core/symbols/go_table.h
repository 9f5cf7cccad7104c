#pragma once

// Go's runtime needs names and lines for its tracebacks, so even a stripped program keeps them, in .gopclntab. This
// reads the layouts of Go 1.18 and later, which runtime/symtab.go defines.

#include "core/symbols/debug_info.h"
#include "core/symbols/symbol_table.h"

namespace pclens::symbols {

[[nodiscard]] bool hasGoTable(const ElfFile& file);

/// The functions in the table, in order; none if there is no table or it is damaged. Names live as long as `file`.
[[nodiscard]] std::vector<Symbol> goFunctions(const ElfFile& file);

/// The table's lines and inlined calls. `file` must outlive the result.
[[nodiscard]] std::unique_ptr<DebugInfo> openGoLines(const ElfFile& file);

} // namespace pclens::symbols
