#pragma once

#include "core/metrics/catalog.h"
#include "core/model/code_map.h"

namespace pclens {

enum class Grammar : uint8_t { Formula, Filter };

struct Completion {
    size_t start = 0; ///< Each candidate replaces the bytes from here to the cursor.
    std::vector<std::string> candidates{};
};

/// What could come next, given the text up to the cursor.
[[nodiscard]] Completion complete(std::string_view text, Grammar grammar, const Catalog& catalog, const CodeMap& code);

/// Whether the end of a formula's `text` lies inside a PC filter's braces.
[[nodiscard]] bool endsInFilter(std::string_view text);

} // namespace pclens
