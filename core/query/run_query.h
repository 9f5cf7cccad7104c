#pragma once

#include "core/query/sample_scan.h"
#include "core/query/table.h"

namespace pclens {

struct ThreadCosts;

/// Answers `query`, with the rows in the order of Table::orderRows().
/// `cache`, if given, belongs to this dataset's profile.
[[nodiscard]] Table runQuery(const Dataset& dataset, Query query, Progress& progress, ScanCache* cache = nullptr);

/// The same for a query of one key that is neither pruned nor a tree. It also fills `costs`, in which threads of
/// equal `groups` are one.
[[nodiscard]] Table runQuery(const Dataset& dataset, Query query, const IdVector<ThreadId, uint32_t>& groups,
                             ThreadCosts& costs, Progress& progress, ScanCache* cache = nullptr);

} // namespace pclens
