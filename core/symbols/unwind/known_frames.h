#pragma once

// Rules for code that comes without call frame information, but whose frame is fixed by the ABI or the linker.

#include "core/symbols/elf_file.h"
#include "core/symbols/unwind/frame_rule.h"

namespace pclens::symbols {

[[nodiscard]] FrameRule framePointerRule(Architecture architecture);

/// The rule of the code that a signal handler returns to, if `address` is in it or is the byte before it.
[[nodiscard]] std::optional<FrameRule> signalReturnRule(const ElfFile& binary, uint64_t address);

/// The rule of a PLT stub, or of the code at the entry point.
[[nodiscard]] std::optional<FrameRule> stubRule(const ElfFile& binary, uint64_t address);

} // namespace pclens::symbols
