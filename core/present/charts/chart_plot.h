#pragma once

#include "core/present/plot.h"
#include "core/present/sheet.h"
#include "core/support/wording.h"

#include <memory>

namespace pclens {

/// What a click on a chart selects: a row of `table` if there is one, and otherwise a stretch of time.
struct ChartTarget {
    std::shared_ptr<const Table> table{};
    RowId row{};
    Term time{};
};

using TargetTest = std::function<bool(const ChartTarget& target)>;

/// A chart's picture, and what its items stand for. The subtitles say what the marks mean and what was left out.
struct ChartPlot {
    Plot plot{};
    /// A bin has several, and an item that cannot be selected has none.
    std::function<std::vector<ChartTarget>(PlotItem item)> targetsOf{};
    /// The items, at any zoom, that have a target which is wanted.
    std::function<std::vector<PlotItem>(const TargetTest& isWanted)> itemsOf{};
};

/// Text from a profile, where a Message is wanted.
[[nodiscard]] inline Message verbatim(std::string text)
{
    return {"%1", {std::move(text)}};
}

/// A stretch without length.
[[nodiscard]] constexpr Interval at(double value)
{
    return {value, value};
}

} // namespace pclens
