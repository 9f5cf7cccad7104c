#pragma once

#include "core/query/sample_scan.h"
#include "core/query/table.h"

namespace pclens {

/// Answers `query`. Children come largest first by the leading metric; slices and CPUs come in their own order.
/// `cache`, if given, belongs to this dataset's profile.
[[nodiscard]] Table runQuery(const Dataset& dataset, Query query, Progress& progress, ScanCache* cache = nullptr);

} // namespace pclens
