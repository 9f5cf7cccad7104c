#pragma once

#include "core/formats/claim.h"
#include "core/formats/read_options.h"
#include "core/model/code_map.h"
#include "core/support/input_file.h"

namespace pclens::timing_table {

/// A table with a header is certain, since no other format has one.
[[nodiscard]] Claim claim(std::string_view head);
/// Whether the text is one line of column names, as a run leaves it that ended before its first measurement.
[[nodiscard]] bool isOnlyHeader(std::string_view head);

[[nodiscard]] Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress);

} // namespace pclens::timing_table
