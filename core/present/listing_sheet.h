#pragma once

#include "core/present/listing.h"
#include "core/present/sheet.h"

namespace pclens {

/// A row for each line of a listing's pane. Before its code come its number or address, the `current` metric with any
/// change, and an empty column for any jumps and loops. The other metrics follow the code.
[[nodiscard]] Sheet sheetOf(const std::shared_ptr<const ListingPane>& pane, bool isAssembly, size_t current,
                            bool hasInlines);

/// For each line, its own cost as a part of the hottest line's.
[[nodiscard]] std::vector<double> heatsOf(const ListingPane& pane, size_t metric);

} // namespace pclens
