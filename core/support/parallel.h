#pragma once

#include <cstddef>
#include <functional>

namespace pclens {

/// Calls `work` for 0 to count - 1 on all cores, starting the indices in order. If one call throws, those not yet
/// started are left out and the exception comes out here.
void parallelFor(size_t count, const std::function<void(size_t)>& work);

} // namespace pclens
