#pragma once

// Filling a large table one page fault at a time takes longer than decoding what goes in it.

#include <cstddef>
#include <vector>

namespace pclens {

/// Has the system provide memory that is about to be filled: in huge pages if it can, and on all cores.
/// Nothing depends on its doing so.
void preparePages(void* memory, size_t size);

/// Gives the system the whole pages of some allocated memory that will not be read again.
void releasePages(void* memory, size_t size);

template <class Value>
[[nodiscard]] std::vector<Value> largeVector(size_t count)
{
    std::vector<Value> values;
    values.reserve(count);
    preparePages(values.data(), count * sizeof(Value));
    values.resize(count);
    return values;
}

} // namespace pclens
