#pragma once

// The targets for machine code. Their input is "C", a byte of flags, a byte that chooses the instructions that are
// hot, and the code of one function, which is also where its jump tables are read from.

#include "tests/fuzz/targets.h"

#include "core/model/code_map.h"

#include <string>

namespace pclens::fuzz {

/// An input that holds `routine`.
[[nodiscard]] std::string codeInput(const Routine& routine, uint8_t hot);

/// Decodes and prints the instructions, and finds their blocks, their loops and the facts of each loop.
Verdict runCode(std::string_view input);

/// Explains samples in the code, and lists it. It accepts what has a finding.
Verdict runFindings(std::string_view input);

} // namespace pclens::fuzz
