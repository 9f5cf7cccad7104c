#pragma once

#include "core/query/table.h"
#include "core/support/progress.h"

namespace pclens {

/// Works out a counter file's table again with poolReadings(), and gives it the file's intervals as slices if its grid
/// asks for them. The table of a sampled profile stays as it is.
void pairReadings(Table& table, Progress& progress);

} // namespace pclens
