#pragma once

// An ELF file has no checksum. What can be told is where its headers contradict its size or each other.

#include "core/symbols/elf_file.h"

namespace pclens::symbols {

/// Whether sections and segments disagree on where the code lies, so that any address could get a neighbour's name.
[[nodiscard]] bool misplacesCode(const ElfFile& file);

/// Whether a symbol table and its names lie where they could.
[[nodiscard]] bool isSoundTable(const ElfFile& file, const Section& table);

/// Whether it is cut short, or has either of those faults.
[[nodiscard]] bool isDamaged(const ElfFile& file);

} // namespace pclens::symbols
