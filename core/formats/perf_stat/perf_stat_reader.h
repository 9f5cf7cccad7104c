#pragma once

#include "core/formats/claim.h"
#include "core/model/code_map.h"
#include "core/support/input_file.h"

namespace pclens::perf_stat {

[[nodiscard]] Claim claim(std::string_view head);

/// Reads perf stat's output as text, with -x or with -j. Throws Error if it holds no reading.
[[nodiscard]] Dataset read(const InputFile& file, Progress& progress);

} // namespace pclens::perf_stat
