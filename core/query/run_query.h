// The stages of a query:
//
// 1. Scan. One pass over an event's samples sums them for each stack. Only filters on thread, CPU and time take part.
//    It runs in up to eight parts, however many cores there are, so that rounding is the same everywhere.
// 2. Sort into kinds. Stacks that pass the same terms are one kind, and filters are evaluated once for each kind.
//    EventCells merges the stacks that the query does not tell apart.
// 3. Split into parts. A metric's samples are divided by how they count towards each sum of its formula. Parts share no
//    samples, so they are independent, and the covariance of cycles{load} / cycles follows without a rule of its own.
// 4. Roll up. Each row gets the sum of the periods, that of their squares and a count for each part. Values and
//    intervals are worked out from those when a cell is shown.
// 5. Prune, from a record of which thread's samples each row holds.
//
// ScanCache::kept() holds each stage's result, so a change redoes only the stages after it. A view asks for part of a
// large tree with TreeDetail, and the rest is summed in rows of RowKind::Unlisted.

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
