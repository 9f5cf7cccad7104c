#pragma once

#include <QString>

#include <string>
#include <vector>

namespace pclens::fuzz {

/// A small, good input of a target.
struct Example {
    std::string target;
    std::string bytes;
    double total = 0; ///< Of the first event; 0 for the targets that do not read one file.
};

/// At least one for each target.
[[nodiscard]] const std::vector<Example>& examples();

/// One of tests/programs as a library with nothing else in it, or with -r as a kernel module. `build` is the compiler,
/// the source file and any flags.
[[nodiscard]] std::string smallBinary(const QString& build);

/// An input for the unwinder: three frames, whose callers return to 0x150 and 0x110. `rules` are those of the leaf.
[[nodiscard]] std::string threeFrames(const std::string& rules);

} // namespace pclens::fuzz
