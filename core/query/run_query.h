#pragma once

#include "core/query/sample_scan.h"
#include "core/query/table.h"

namespace pclens {

/// Answers `query`, with the rows in the order of Table::orderRows().
/// `cache`, if given, belongs to this dataset's profile.
[[nodiscard]] Table runQuery(const Dataset& dataset, Query query, Progress& progress, ScanCache* cache = nullptr);

} // namespace pclens
