#pragma once

#include "core/formats/read_options.h"
#include "core/model/code_map.h"
#include "core/support/input_file.h"

namespace pclens {

/// Finds the file's format from its content and reads it. The dataset has no code map if the format holds addresses
/// that are still to be looked up. Throws Error, for an unknown format with the list of known ones.
[[nodiscard]] Dataset readProfile(const InputFile& file, const ReadOptions& options, Progress& progress);

} // namespace pclens
