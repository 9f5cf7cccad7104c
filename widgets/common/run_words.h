#pragma once

#include "core/query/table.h"

#include <QString>

namespace pclens {

/// The file's name, or like "rank0.data and 15 more".
[[nodiscard]] QString nameOfRun(const Profile& profile);

/// Like "3 samples", "3 readings" or "3 values". Empty for sums by place, where the number of entries means nothing.
[[nodiscard]] QString countedSamples(const Profile& profile, uint64_t count);

/// The same for the whole profile. Samples that give a value to each event of a group count once.
[[nodiscard]] QString countedSamples(const Profile& profile);

/// Like "3 threads", for rows of the table's first key. A thread or a process that has had several names counts once.
[[nodiscard]] QString countedRows(const Table& table, std::span<const RowId> rows);

/// A phrase of core's without arguments, translated. One that a user's own file gave stays as it is.
[[nodiscard]] QString phraseOf(std::string_view text);
/// A row's name: translated if core made it up, and otherwise as the profile has it.
[[nodiscard]] QString rowName(std::string_view name);
/// Like shown(), but with its line breaks.
[[nodiscard]] QString shownLines(std::string_view text);

} // namespace pclens
