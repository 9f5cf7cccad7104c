#pragma once

// HPCToolkit's databases of format 4. meta.db names the metrics and holds the tree of contexts; profile.db has each
// thread's values for those. cct.db holds the same values in another order, and trace.db is not read.

#include "core/formats/read_options.h"
#include "core/model/code_map.h"
#include "core/support/input_file.h"

namespace pclens::hpctoolkit {

[[nodiscard]] bool recognises(std::string_view head);

/// `file` is a meta.db. The profile.db beside it is opened too.
[[nodiscard]] Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress);

} // namespace pclens::hpctoolkit
