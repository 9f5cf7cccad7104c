#pragma once

#include <span>
#include <string_view>

namespace pclens::fuzz {

enum class Verdict : unsigned char {
    Foreign, ///< The input is not of the target's format at all.
    Refused,
    Accepted,
    Large, ///< Accepted, but it holds so much that mutating it would waste time.
};

/// A parser, and the checks of what it accepts. Any exception that comes out of `run` is a finding.
struct Target {
    std::string_view name;
    Verdict (*run)(std::string_view input);
};

[[nodiscard]] std::span<const Target> targets();
/// Null if there is none of that name.
[[nodiscard]] const Target* targetNamed(std::string_view name);

/// Each line is a formula or a PC filter. The formulas are called a, b, c and so on, and may use each other.
Verdict runFormulas(std::string_view input);
/// unwind_target.h has the layout of the input.
Verdict runUnwinder(std::string_view input);

} // namespace pclens::fuzz
