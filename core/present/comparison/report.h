#pragma once

// A comparison as a document. None depends on the locale. `top` is as for sectionsOf().

#include "core/analysis/compare/comparison.h"

namespace pclens {

/// `width` is as in TextLayout.
[[nodiscard]] std::string textReport(const Comparison& comparison, size_t top = 0, size_t width = 0);
[[nodiscard]] std::string jsonReport(const Comparison& comparison, size_t top = 0);
/// The first field of a line says whether it is a row, part of the roll-up or of the usage, or the total.
[[nodiscard]] std::string csvReport(const Comparison& comparison, size_t top = 0);
/// The headline, the rows that matter and the caveats that could change the verdict; all else is folded.
[[nodiscard]] std::string markdownReport(const Comparison& comparison, size_t top = 0);
/// One page that refers to nothing outside it. Each of `pictures` is an svg element.
[[nodiscard]] std::string htmlReport(const Comparison& comparison, const std::vector<std::string>& pictures,
                                     size_t top = 0);

/// Each with the labels that it concerns in front.
[[nodiscard]] std::vector<Diagnostic> labelledCaveats(const Comparison& comparison);
/// In English, after the labels that it concerns.
[[nodiscard]] std::string textOf(const Caveat& caveat);

} // namespace pclens
