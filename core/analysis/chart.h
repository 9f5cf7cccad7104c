#pragma once

// The numbers behind a chart. core/present/charts makes plots of them.

#include "core/analysis/baseline.h"
#include "core/metrics/catalog.h"

namespace pclens {

enum class ChartKind : uint8_t {
    Histogram, ///< How each metric's values are distributed over the rows.
    Ratio,     ///< Each metric's value and interval for each slice, or for the largest rows.
    Mix,       ///< One additive metric of the largest rows, split by kind of instruction.
    HeatMap,   ///< Each metric's value for each slice and CPU.
    Scatter,   ///< Each quotient's numerator against its denominator.
    TopDown,   ///< The metrics of topDownMetrics(), stacked for each slice or for the largest rows.
};

/// What to chart.
struct ChartRequest {
    ChartKind kind = ChartKind::Ratio;
    std::vector<Metric> metrics{};
    Scope scope{};
    Key by = Key::Slice;
    uint32_t count = 0;    ///< Over time: slices. Otherwise the rows to show. 0 chooses a fitting number.
    bool perPlace = false; ///< See SeriesRequest.
    std::shared_ptr<const Baseline> baseline{};
};

/// The rows of a chart of bars.
struct Chart {
    /// For a mix, its first metric is the one asked for, and one follows for each of mixKinds().
    Table table;
    std::vector<RowId> rows{};       ///< Those that are drawn.
    std::vector<Builtin> builtins{}; ///< See builtinsBehind().
    /// For each metric that was asked for, the change in each of `rows`.
    std::vector<std::vector<std::optional<Change>>> changes{};
    std::vector<std::optional<Change>> totalChanges{}; ///< Likewise, in the total.
};

/// Classes overlap, but the pieces of a stacked bar must not. Each instruction is of exactly one of the kinds that
/// are no inset.
struct MixKind {
    const char* name;
    PcFilter filter;
    bool inset = false; ///< It is a part of the first kind, and is drawn inside that.
};

[[nodiscard]] const std::vector<MixKind>& mixKinds();

/// A row's part of all slots, in a table of topDownMetrics(). It goes by the divisor of the first.
[[nodiscard]] double shareOfSlots(const Table& table, RowId row);

/// A row's name where it labels a bar.
[[nodiscard]] std::string shortLabelOf(const Table& table, RowId row);

/// For each of `metrics`, the built-in one that it is, with its unit and warning level; or an empty one.
[[nodiscard]] std::vector<Builtin> builtinsBehind(const Profile& profile, std::span<const Metric> metrics);

/// What to plot when the user has not said: for a ratio chart the first built-in ratio on offer, else the main event.
[[nodiscard]] Metric defaultMetric(ChartKind kind, const Catalog& catalog);

/// The query behind the chart. Throws Error if the profile or the metric cannot give such a chart.
[[nodiscard]] Query chartQuery(const Profile& profile, const ChartRequest& request);

[[nodiscard]] Chart makeChart(const Dataset& dataset, const ChartRequest& request, Progress& progress,
                              ScanCache* cache = nullptr);

} // namespace pclens
