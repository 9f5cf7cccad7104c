#pragma once

// What all JSON reports share.

#include "core/present/sheet.h"

#include <nlohmann/json.hpp>

#include <optional>

namespace pclens {

using Json = nlohmann::ordered_json;

/// Null for what is missing or not finite. A whole number has no fraction.
[[nodiscard]] Json jsonNumber(std::optional<double> value);

/// An object for each row, of the columns that have a field. A cell with nothing leaves its field out, and what then
/// has no field at all is null. Figures go to the arrays "values", "intervals" and "samples".
[[nodiscard]] Json jsonOf(const Sheet& sheet);
/// The text of each.
[[nodiscard]] Json jsonOf(const Diagnostics& diagnostics);
[[nodiscard]] Json jsonInterval(std::optional<Interval> interval);

/// With a line end, and safe for a terminal: invalid UTF-8 becomes U+FFFD, and what is not printable is escaped.
[[nodiscard]] std::string jsonText(const Json& json, int indent = -1);

} // namespace pclens
