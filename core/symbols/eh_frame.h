#pragma once

#include "core/symbols/elf_file.h"

namespace pclens::symbols {

/// The bounds of the functions that .eh_frame describes, which stripping leaves in place. Each has its own value.
[[nodiscard]] RangeMap functionBounds(const ElfFile& binary);

} // namespace pclens::symbols
