#pragma once

// What the Summary says about a run.

#include "core/present/plot.h"
#include "core/query/table.h"
#include "core/stats/change.h"
#include "core/support/progress.h"

namespace pclens {

class ScanCache;

/// Wall, CPU and waiting time of the whole run, as far as the input has them. The last two are sums over the threads.
/// The shares of a language runtime's garbage collector and compiler follow.
[[nodiscard]] Message timesOf(const Dataset& dataset, Progress& progress, ScanCache* cache = nullptr);

/// The total of each metric that has one.
[[nodiscard]] Message totalsOf(const Table& table);

/// Like "−114 ms against old: 1.4× faster".
[[nodiscard]] Message changeText(const Change& change, const std::string& baseline);

/// The same for the total of a table, with its metric and both values. Empty without a baseline.
[[nodiscard]] Message totalChangeOf(const Table& table);

/// A bar for each of the `count` heaviest rows in `metric`, with its share and any verdict.
[[nodiscard]] Plot plotOfTopRows(const Table& table, size_t metric, size_t count);

} // namespace pclens
