#pragma once

// What the tests in this folder do with the bytes of a file.

#include "core/model/code_map.h"

namespace pclens::fuzz {

struct Opened {
    Dataset dataset{};
    std::string refusal{}; ///< Without the file's name.

    /// Of the first event.
    [[nodiscard]] double total() const;
    /// The refusal, or the ids of the diagnostics.
    [[nodiscard]] std::string complaints() const;
};

[[nodiscard]] Opened openBytes(std::string_view bytes);

/// The example session after `sql`, with a right checksum. In `sql`, "?" stands for `blob`.
[[nodiscard]] std::string sessionAfter(const std::string& sql, std::string_view blob = "");

} // namespace pclens::fuzz
