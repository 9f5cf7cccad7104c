#pragma once

// Call trees, stack edits and pruning, worked out one sample at a time.

#include "core/query/table.h"

#include <map>
#include <random>
#include <set>

namespace pclens::test {

/// A row is known by the names from the top level down to it, each after a ";". The total's path is "".
using Paths = std::set<std::string>;

inline constexpr size_t additiveMetrics = 5;
/// One for each additive metric of randomQuery().
using Amounts = std::array<double, additiveMetrics>;

/// A sample that a query counts.
struct Counted {
    int32_t tid = 0;
    Amounts amounts{};
    Paths self{""};
    Paths inclusive{""};

    [[nodiscard]] const Paths& rows(Cost cost) const { return cost == Cost::Self ? self : inclusive; }
};

/// Has cpu-clock, with skid, and io-calls, io-bytes and off-cpu. No two sets of its samples are likely to weigh the
/// same.
[[nodiscard]] Dataset randomStacks(std::mt19937& random);
/// Its metrics are the four events, cpu-clock in loads, and a ratio. Successive `turn`s go through all shapes and keys.
[[nodiscard]] Query randomQuery(const Dataset& dataset, std::mt19937& random, unsigned turn);

[[nodiscard]] std::vector<Counted> countedBy(const Dataset& dataset, const Query& query);
[[nodiscard]] std::map<std::string, Amounts> sumsOf(const std::vector<Counted>& samples, Cost cost);
/// It leaves out the rows that gather folded ones.
[[nodiscard]] std::string pathOf(const Table& table, RowId row);

/// The rule for each function that has one, under its path in a flat table.
[[nodiscard]] std::map<std::string, PruneRule> expectedRules(const Dataset& dataset, const Query& query);
/// The largest part of each additive metric that a thread loses with `folded`.
[[nodiscard]] std::vector<double> lossesWith(const std::vector<Counted>& samples, Cost cost, const Paths& folded);
[[nodiscard]] bool isWithinBudget(const std::vector<double>& losses, const Pruning& pruning);
/// The rows that a flat table folds, by the definition.
[[nodiscard]] Paths foldedByDefinition(const std::vector<Counted>& samples, Cost cost, const Pruning& pruning,
                                       const std::map<std::string, PruneRule>& rules);

} // namespace pclens::test
