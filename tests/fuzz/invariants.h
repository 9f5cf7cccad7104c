#pragma once

// What must hold of anything that a reader accepts, so that wrong figures are found as well as crashes.

#include "core/model/code_map.h"
#include "core/query/table.h"

namespace pclens::fuzz {

/// Throws std::logic_error unless `holds`.
void require(bool holds, std::string_view rule);

/// Every value is finite, and the top rows of a raw metric add up to its total.
void checkTable(const Table& table);

/// The dataset is valid, and its figures add up. Each `variant` asks it another question.
void checkDataset(const Dataset& dataset, size_t variant);

} // namespace pclens::fuzz
