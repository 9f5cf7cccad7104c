#pragma once

// Callgrind's format, which Cachegrind, Xdebug and several converters write too.

#include "core/formats/read_options.h"
#include "core/model/code_map.h"
#include "core/support/input_file.h"

namespace pclens::callgrind {

[[nodiscard]] bool recognises(std::string_view head);

[[nodiscard]] Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress);

} // namespace pclens::callgrind
