#pragma once

// What all JSON reports share.

#include <nlohmann/json.hpp>

#include <optional>

namespace pclens {

using Json = nlohmann::ordered_json;

/// Null for what is missing or not finite. A whole number has no fraction.
[[nodiscard]] Json jsonNumber(std::optional<double> value);

/// With a line end, and safe for a terminal: invalid UTF-8 becomes U+FFFD, and what is not printable is escaped.
[[nodiscard]] std::string jsonText(const Json& json, int indent = -1);

} // namespace pclens
