#pragma once

#include "core/symbols/elf_file.h"

namespace pclens::symbols {

/// Links a relocatable object, such as a kernel module, into an image in memory that reads like any other binary.
///
/// Its code sections follow each other from address 0, with those that serve to start a module last, and then comes its
/// data. Every symbol that it does not define lies at one address just below 0.
///
/// Null if it is damaged, or not for x86-64 or AArch64.
[[nodiscard]] std::unique_ptr<ElfFile> linkObject(const ElfFile& object);

/// The first address from `address` on at which `section` may start.
[[nodiscard]] uint64_t alignedFor(const Section& section, uint64_t address);

} // namespace pclens::symbols
