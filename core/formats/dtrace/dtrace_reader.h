#pragma once

#include "core/formats/read_options.h"
#include "core/model/code_map.h"
#include "core/support/input_file.h"

namespace pclens::dtrace {

[[nodiscard]] bool recognises(std::string_view head);

[[nodiscard]] Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress);

} // namespace pclens::dtrace
