#pragma once

// The targets for what a profile only points to: binaries, their debug information, and the files of JIT compilers.

#include "tests/fuzz/targets.h"

#include "core/model/code_map.h"

namespace pclens::fuzz {

/// Writes an ELF file, takes samples all over its code, and looks them up. A relocatable object counts as a kernel
/// module. The dataset is empty if the file has no code to sample.
[[nodiscard]] Dataset sampledImage(std::string_view image, bool withCode);

/// The input is a program or a library.
Verdict runElf(std::string_view input);
/// The input is one with DWARF. Its code is not decoded, and its mutator keeps to the debug sections.
Verdict runDwarf(std::string_view input);
/// The input is a relocatable object.
Verdict runKernelModule(std::string_view input);
Verdict runPerfMap(std::string_view input);
Verdict runJitDump(std::string_view input);

/// The headers and the sections of a 64-bit ELF file, or only its debug sections. Changing a file's length would move
/// all that follows, and nearly always make it one that is cut short, so the mutator changes one of these in place.
[[nodiscard]] std::vector<std::span<uint8_t>> partsOfImage(std::span<uint8_t> image, bool onlyDebug);

} // namespace pclens::fuzz
