#pragma once

#include <functional>
#include <string>
#include <vector>

namespace pclens::fuzz {

/// A file that is past one of the limits in docs/formats.md, or claims more than it holds.
struct Excess {
    const char* name;
    std::function<std::string()> make;
    const char* complaint; ///< Part of the refusal, or a diagnostic's id.
};

[[nodiscard]] std::vector<Excess> excesses();

[[nodiscard]] std::string repeated(std::string_view text, size_t count);

} // namespace pclens::fuzz
