#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace pclens::symbols {

/// What one compilation unit says about a function, and so about all its copies there.
struct Definition {
    std::string_view name{}; ///< See DwarfNames.
    /// What its own symbol would be called, or failing that contain.
    std::string_view symbolHint{};
    uint64_t outOfLine = 0; ///< Where the unit has a copy that is not inlined, or 0.
    std::string_view file{};
    /// Both are the line of its name. Where the unit has only line tables, they are the ends of its code's lines.
    uint32_t firstLine = 0;
    uint32_t lastLine = 0;
    uint32_t ordinal = 1;     ///< Of a lambda, among those of its scope and line.
    bool programWide = false; ///< The language allows no other function of its name.
    /// The unit's functions in the same file that only their lines tell from it, and itself.
    const std::vector<const Definition*>* namesakes = nullptr;
};

} // namespace pclens::symbols
