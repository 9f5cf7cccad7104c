#pragma once

#include "core/support/progress.h"

#include <cstddef>
#include <functional>

namespace pclens {

/// Calls `prepare` for 0 to count - 1 on all cores, and the steps that those calls return one at a time, in the order
/// of the indices. No thread prepares another before its step has run, so few results wait at any time. Of several
/// failures the one with the lowest index comes out. `progress` counts the steps; `prepare` gets one of its own.
void prepareAndRunInOrder(size_t count, const std::function<std::function<void()>(size_t, Progress&)>& prepare,
                          Progress& progress);

} // namespace pclens
