#pragma once

#include <cstddef>
#include <functional>

namespace pclens {

/// Calls `work` for 0 to count - 1 on all cores, starting the indices in order. If one call throws, those not yet
/// started are left out and the exception comes out here.
void parallelFor(size_t count, const std::function<void(size_t)>& work);

/// How many threads parallelFor() uses: PCLENS_THREADS if that is set, or else the cores that the process may run on.
[[nodiscard]] size_t threadCount();

} // namespace pclens
