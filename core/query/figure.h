#pragma once

// Numbers as people write them, with a decimal point. The window swaps that for the locale's.

#include "core/query/table.h"

namespace pclens {

/// Like "2.43 s", "1.2 G" or "12.4%", to `digits` significant digits. Whole numbers below 10,000 stay whole.
[[nodiscard]] std::string formatValue(double value, std::string_view unit, int digits = 3);
[[nodiscard]] std::string formatShare(double share, int digits = 3);

/// The significant digits, `least` or more, with which `value` shows two digits of `spread`.
[[nodiscard]] int digitsFor(double value, double spread, int least = 3);

/// The unit that formatValue() takes for `metric`: "%" if it is a fraction.
[[nodiscard]] std::string displayUnit(const Metric& metric);

/// One value of a table, and how far it can be trusted.
struct Figure {
    std::optional<double> value{};
    std::optional<Interval> interval{};
    std::optional<double> share{};
    uint64_t samples = 0;
    std::string unit{};

    /// The significant digits that the samples support, from 2 to 4.
    [[nodiscard]] int digits() const;
    /// Whether the true value may well be half as large again, or half as large.
    [[nodiscard]] bool isThin() const;

    /// Each is a dash where there is nothing to show.
    [[nodiscard]] std::string valueText() const;
    [[nodiscard]] std::string shareText() const;
    [[nodiscard]] std::string intervalText() const;
};

[[nodiscard]] Figure figureOf(const Table& table, RowId row, size_t metric, Cost cost = Cost::Self);

} // namespace pclens
