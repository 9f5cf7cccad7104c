#pragma once

// The charts of a comparison. Their subtitles give the outcome, the runs, the filters and the source of the noise.

#include "core/analysis/compare/comparison.h"
#include "core/present/plot.h"
#include "core/query/table.h"

namespace pclens {

class FlameGraph;

inline constexpr size_t usualBarCount = 15;

/// The `count` largest changes, as bars with their 95% intervals. Its items index Comparison::rows.
[[nodiscard]] Plot changesPlot(const std::shared_ptr<const Comparison>& comparison, size_t count = usualBarCount);

/// The calls or the runs of `row`, with a histogram for each label. It sorts them, so it may take a while.
/// Throws Error if no label has more than one.
[[nodiscard]] Plot histogramsPlot(const Comparison& comparison, const ComparedRow& row);
/// The row that matters most among those with several values, or else the first. Throws Error if there is no row.
[[nodiscard]] const ComparedRow& rowForHistograms(const Comparison& comparison);

/// `flame` is of callTreeOf() the runs of `comparison`.
[[nodiscard]] Plot flamePlot(const Comparison& comparison, const std::shared_ptr<const FlameGraph>& flame);
/// A row of such a tree, under the name of its function.
[[nodiscard]] ComparedRow comparedRowOf(const Table& tree, RowId row);

/// Lines for a tooltip, after the row's name: its module, its value under each label, its change and its verdict.
[[nodiscard]] std::vector<Message> describeRow(const Comparison& comparison, const ComparedRow& row);

} // namespace pclens
