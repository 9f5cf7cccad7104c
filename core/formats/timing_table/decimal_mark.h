#pragma once

#include "core/formats/timing_table/layout.h"
#include "core/model/diagnostics.h"
#include "core/support/input_file.h"

#include <set>

namespace pclens::timing_table {

/// Looks through the file, from the cell `doubtful` on, for a number that can be read in only one way. Returns its
/// decimal mark and that cell. `withoutPoints` are the columns that had whole numbers before. Throws Error if nothing
/// tells and a guess would be rash.
[[nodiscard]] std::pair<char, Line> findDecimalMark(const InputFile& file, const Layout& layout, const Line& doubtful,
                                                    std::set<size_t> withoutPoints, Diagnostics& diagnostics,
                                                    Progress& progress);

} // namespace pclens::timing_table
