#pragma once

// What the reports for people and for programs share.

#include "core/query/row_label.h"

namespace pclens {

/// A part of a row's label, and its heading.
using LabelField = std::pair<const char*, std::string RowLabel::*>;

/// The parts of a label that say something in this table, apart from the name.
[[nodiscard]] std::vector<LabelField> extraFields(const Table& table);

[[nodiscard]] std::vector<RowId> withTotal(std::span<const RowId> rows);

} // namespace pclens
