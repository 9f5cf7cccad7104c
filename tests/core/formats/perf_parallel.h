#pragma once

#include "core/model/profile.h"
#include "core/symbols/symbol_options.h"

namespace pclens::test {

/// Reads a perf.data as usual, and then in blocks of each size with 1, 2 and 7 threads.
/// Throws std::logic_error unless all the profiles are equal, down to their ids and the order of their samples.
[[nodiscard]] Profile readInEveryWay(const std::string& path, const std::vector<size_t>& blockSizes,
                                     const SymbolOptions& options = {});

} // namespace pclens::test
