#pragma once

#include "core/query/table.h"

namespace pclens {

/// What a row is called. The fields that its key has no use for are "".
struct RowLabel {
    std::string name{};
    std::string module{};
    std::string function{};    ///< Of an instruction, with its place.
    std::string instruction{}; ///< Its assembly text, where its bytes are known.
    std::string id{};          ///< Of a thread or a process.
    std::string source{};      ///< Likewise, where files were merged.
    std::string file{};        ///< Of a function, where the input tells.
    std::string place{};       ///< What tells a function from its namesakes, if it has any. See namesakes.h.

    /// The name and the place.
    [[nodiscard]] std::string title() const;
    /// The same with shortName().
    [[nodiscard]] std::string shortTitle(Key key, size_t room = 60) const;
};

[[nodiscard]] RowLabel labelOf(const Table& table, RowId row);

/// Just RowLabel::name, which is quicker.
[[nodiscard]] std::string nameOf(const Table& table, RowId row);

/// The filter that passes the samples of the row's self cost, and no others in the table's scope. In a call tree it
/// is that of the row's function, wherever it was called from. The row is a plain one.
[[nodiscard]] PcFilter filterOf(const Table& table, RowId row);

/// The filter that names the function of a row that has a site.
[[nodiscard]] PcFilter functionFilterOf(const Table& table, RowId row);

} // namespace pclens
