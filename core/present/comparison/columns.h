#pragma once

// The one table that the window, the text, Markdown and HTML all show.

#include "core/analysis/compare/comparison.h"
#include "core/present/sheet.h"

namespace pclens {

struct ComparisonColumn {
    enum class Kind : uint8_t {
        Name,
        Module,
        Count,
        Total,
        Mean,
        Min,
        Max,
        Cv,
        Change,
        Ratio,
        Interval,
        Verdict,
        Changed
    };

    Kind kind = Kind::Name;
    size_t label = 0; ///< For the kinds from Count to Cv.

    [[nodiscard]] bool isOfLabel() const { return kind >= Kind::Count && kind <= Kind::Cv; }
    [[nodiscard]] bool isNumeric() const { return kind >= Kind::Count && kind <= Kind::Interval; }
};

/// Rows that are shown together under one set of headings.
struct ComparisonSection {
    /// Those that say something: a profile's single run has no spread, for instance.
    std::vector<ComparisonColumn> columns{};
    std::vector<const ComparedRow*> rows{};
};

/// The `top` rows that matter most, in their own order; 0 is all. The total and the usage lead them, unless they are
/// single calls: then they lead a second section, with the roll-up.
[[nodiscard]] std::vector<ComparisonSection> sectionsOf(const Comparison& comparison, size_t top = 0);

/// A row for each of the section's, which points into `comparison`, and a column for each of its columns.
[[nodiscard]] Sheet sheetOf(std::shared_ptr<const Comparison> comparison, ComparisonSection section);

/// A PCLENS_TEXT word.
[[nodiscard]] const char* headingOf(const Comparison& comparison, ComparisonColumn column);
/// What stands above the heading: a label, "after against before", or nothing.
[[nodiscard]] Message groupOf(const Comparison& comparison, ComparisonColumn column);

[[nodiscard]] std::optional<double> numberOf(const ComparedRow& row, ComparisonColumn column);
/// A dash where there is no number. A name is as the profile has it.
[[nodiscard]] std::string textOf(const ComparedRow& row, ComparisonColumn column);

/// As in JSON.
[[nodiscard]] const char* wordOf(Verdict verdict);
/// For people, who should not take a few samples for a finding, nor a real change under the threshold for none.
[[nodiscard]] Message verdictText(const Change& row);

/// The ratio or its inverse, whichever is 1 or more.
[[nodiscard]] std::optional<double> factorOf(const Change& row);
[[nodiscard]] std::string formatRatio(double ratio);
/// Like formatValue(), with a sign.
[[nodiscard]] std::string formatChange(double change, std::string_view unit);

} // namespace pclens
