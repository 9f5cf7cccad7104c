#pragma once

#include "core/query/table.h"
#include "core/session/settings.h"

#include <QString>

namespace pclens {

/// What the user has picked. Its filter is "" if that is nothing.
struct Selection : Subject {
    explicit operator bool() const { return !filter.empty(); }
    bool operator==(const Selection&) const = default;

    /// Whether `row` stands for the same thing.
    [[nodiscard]] bool is(const Table& table, RowId row) const;
    /// Like "thread worker", for a chip.
    [[nodiscard]] QString label() const;
    [[nodiscard]] FilterStep only() const;
    [[nodiscard]] FilterStep without() const;
    /// Keeps the stacks that hold its function.
    [[nodiscard]] FilterStep withCalls(const Dataset& dataset) const;
    [[nodiscard]] FilterStep edited(StackEdit::Kind kind) const;
    /// Its stretch of time, if that is what it is.
    [[nodiscard]] std::optional<Term> timeRange() const;
};

/// Nothing for a row that only gathers others.
[[nodiscard]] Selection selectionOf(const Table& table, RowId row);
/// For a thread or a site that no table has a row for. The row needs no parent.
[[nodiscard]] Selection selectionOf(const Dataset& dataset, Row row);
/// Inclusive where the row's figure counts samples in other functions.
[[nodiscard]] Cost costShownBy(const Table& table, RowId row);
[[nodiscard]] Selection selectionOf(const Term& time);

/// Like "1.20–3.40 s".
[[nodiscard]] QString timeRangeLabel(const Term& time);

} // namespace pclens
