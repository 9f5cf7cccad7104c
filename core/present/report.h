#pragma once

// A table as text for people, and as JSON and CSV for programs. None of them depends on the locale.

#include "core/present/balance_sheet.h"
#include "core/present/sheet_writers.h"
#include "core/query/table.h"

namespace pclens {

/// What the dataset and the query have to say about the table's figures, the worst first.
[[nodiscard]] Diagnostics allDiagnostics(const Table& table);

/// `rows` are the first of the table's top rows; the text sums up the others. `width` is as in TextLayout.
[[nodiscard]] std::string textReport(const Table& table, std::span<const RowId> rows, size_t width = 0);
[[nodiscard]] std::string jsonReport(const Table& table, std::span<const RowId> rows);

/// One line for each of `rows`. In a tree a first column gives each row's level. A table with inclusive cost gives
/// that, and with `alsoSelf` the self cost too.
[[nodiscard]] std::string csvReport(const Table& table, std::span<const RowId> rows, bool alsoSelf = false);

/// The same for a balance. Its total comes before `rows`.
[[nodiscard]] std::string textReport(const Balance& balance, std::span<const RowId> rows, size_t width = 0);
[[nodiscard]] std::string jsonReport(const Balance& balance, std::span<const RowId> rows);
[[nodiscard]] std::string csvReport(const Balance& balance, std::span<const RowId> rows, char separator = ',');
/// A line for each member, with its values in `row`.
[[nodiscard]] std::string csvOfMembers(const Balance& balance, RowId row);

} // namespace pclens
