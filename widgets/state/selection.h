#pragma once

#include "core/query/table.h"
#include "core/session/session.h"

#include <QString>

namespace pclens {

/// What the user has picked. It is held by name, so that every view and a later session can find it again.
struct Selection {
    Key key = Key::Function;
    std::string name{};
    std::string module{};
    std::string filter{}; ///< Passes its own samples. "" if nothing is picked.

    explicit operator bool() const { return !filter.empty(); }
    bool operator==(const Selection&) const = default;

    /// Whether `row` stands for the same thing.
    [[nodiscard]] bool is(const Table& table, RowId row) const;
    /// Like "thread worker", for a chip.
    [[nodiscard]] QString label() const;
    [[nodiscard]] FilterStep only() const;
    [[nodiscard]] FilterStep without() const;

    void store(Workspace& workspace) const;
};

[[nodiscard]] Selection selectionOf(const Table& table, RowId row);
[[nodiscard]] Selection storedSelection(const Workspace& workspace);

/// Like "1.20–3.40 s".
[[nodiscard]] QString timeRangeLabel(const Term& time);

} // namespace pclens
