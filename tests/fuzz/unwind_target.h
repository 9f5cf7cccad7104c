#pragma once

// libdw is not instrumented, so mutating whole ELF files would seldom get past it. The unwinder's input holds only the
// parts that matter, and the target builds a binary around them:
//
//     "U", a byte of flags, and the return address's column
//     four parts, each after a byte with its length: the instructions of a CIE and of two FDEs, and machine code
//     two bytes for each of 33 registers
//     the stack, from the stack pointer up
//
// The binary's code is at 0x100 to 0x1ff. The FDEs cover 0x40 bytes each from 0x100, the machine code starts at 0x180,
// and the last 0x40 bytes are a PLT.

#include "core/symbols/unwind/unwind.h"

namespace pclens::fuzz {

inline constexpr unsigned isAArch64 = 1;
inline constexpr unsigned isSignalFrame = 2;
inline constexpr unsigned isFullDump = 4;

struct Unwound {
    symbols::StackEnd end{};
    std::vector<symbols::UnwoundFrame> frames{};
};

[[nodiscard]] Unwound unwindInput(std::string_view input);

/// A program with `table` in `section`. Its code lies from 0x100 to 0x200, and `code` at 0x180. Each byte's address is
/// its offset.
[[nodiscard]] std::string binaryWith(unsigned flags, const char* section, const std::string& table,
                                     std::string_view code);

} // namespace pclens::fuzz
