#pragma once

// Random profiles and filters, and the answers to queries on them worked out one sample at a time.

#include "core/model/code_map.h"
#include "core/query/query.h"

#include <map>
#include <random>

namespace pclens::test {

/// Has the events "a", with skid and a fixed period, and "b", with neither.
[[nodiscard]] Dataset randomDataset(std::mt19937& random);
[[nodiscard]] std::string randomFilter(std::mt19937& random, int depth = 2);

/// The sum of `event`'s periods in each row of `query` that has any, under the row's name; the total is under "". A
/// row that is kept apart by module has "@MODULE" after its name.
[[nodiscard]] std::map<std::string, double> bruteForce(const Dataset& dataset, const Query& query, EventId event,
                                                       const PcFilter& filter);

} // namespace pclens::test
