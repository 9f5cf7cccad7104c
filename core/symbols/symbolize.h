#pragma once

#include "core/model/code_map.h"
#include "core/support/progress.h"
#include "core/symbols/symbol_options.h"

namespace pclens {

/// Finds out what each of the profile's PCs means, in parallel by binary. A binary that is missing, damaged or not the
/// recorded one gives a diagnostic. Only an option that names something unreadable throws Error.
[[nodiscard]] CodeMap symbolize(const Profile& profile, const SymbolOptions& options, SymbolDetail detail,
                                Progress& progress);

/// The same for the modules that are pending in `given`, whose locations may lack frames. Names in `given` stay.
[[nodiscard]] CodeMap symbolize(const Profile& profile, const CodeMap& given, const SymbolOptions& options,
                                SymbolDetail detail, Progress& progress);

} // namespace pclens
