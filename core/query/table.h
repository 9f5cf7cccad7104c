#pragma once

#include "core/query/measure.h"
#include "core/query/stack_view.h"

namespace pclens {

using RowId = Id<struct RowTag>;

/// The row of the whole selection, and the root of the others.
inline constexpr RowId totalRow(0);

struct Row {
    RowId parent{};
    Key key = Key::Function;
    /// Class: the InstructionClass. Thread and Process: the id's index. Cpu and Slice: as Cell::key.
    uint32_t index = 0;
    Site site{};           ///< For the other keys, one of the row's sites.
    bool oneModule = true; ///< All its sites lie in modules of one name.
    std::vector<RowId> children{};
};

enum class Cost : uint8_t { Self, Inclusive };

/// A query's result: a tree of rows, often only one level deep, with the sums of each. Values and intervals are worked
/// out from the sums when they are asked for.
struct Table {
    Dataset dataset;
    Query query;
    IdVector<RowId, Row> rows{};
    std::vector<Measure> measures{}; ///< One for each metric.
    /// Where each metric's parts start within a row's sums, and last the number of them all.
    std::vector<size_t> offsets{};
    std::vector<Sums> self{};      ///< Row after row.
    std::vector<Sums> inclusive{}; ///< Empty for Shape::Self.
    /// What to know about these figures, apart from what the dataset says.
    Diagnostics diagnostics{};

    [[nodiscard]] const std::vector<Metric>& metrics() const { return query.metrics; }
    [[nodiscard]] const std::vector<RowId>& topRows() const { return rows[totalRow].children; }
    /// The cost that the query's shape is about.
    [[nodiscard]] Cost mainCost() const { return inclusive.empty() ? Cost::Self : Cost::Inclusive; }

    [[nodiscard]] std::optional<double> value(RowId row, size_t metric, Cost cost = Cost::Self) const;
    [[nodiscard]] std::optional<Interval> interval(RowId row, size_t metric, Cost cost = Cost::Self) const;
    [[nodiscard]] uint64_t samples(RowId row, size_t metric, Cost cost = Cost::Self) const;
    /// The row's part of the total; nothing for a metric that is not additive.
    [[nodiscard]] std::optional<double> share(RowId row, size_t metric, Cost cost = Cost::Self) const;
    /// How much the row matters: its value, or for a ratio, which says nothing of size, its samples.
    [[nodiscard]] double weight(RowId row, size_t metric, Cost cost = Cost::Self) const;
    /// The metric that rows are ordered by: the first additive one that has samples, or else the first.
    [[nodiscard]] size_t leadingMetric() const;

    [[nodiscard]] std::span<const Sums> sums(RowId row, size_t metric, Cost cost) const;
};

} // namespace pclens
