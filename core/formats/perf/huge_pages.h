#pragma once

// Filling large tables through small pages costs more in page faults than in decoding.

#include <sys/mman.h>

#include <cstdint>
#include <vector>

namespace pclens::perf {

/// Asks for huge pages wherever a whole one fits among `count` values. Nothing depends on getting them.
template <class Value>
void preferHugePages(Value* values, size_t count)
{
    constexpr size_t pageSize = size_t{2} << 20U;
    const size_t before = -reinterpret_cast<uintptr_t>(values) % pageSize;
    if (const size_t size = count * sizeof(Value); size >= before + pageSize)
        ::madvise(reinterpret_cast<char*>(values) + before, (size - before) / pageSize * pageSize, MADV_HUGEPAGE);
}

template <class Value>
[[nodiscard]] std::vector<Value> largeVector(size_t count)
{
    std::vector<Value> values;
    values.reserve(count);
    preferHugePages(values.data(), count);
    values.resize(count);
    return values;
}

} // namespace pclens::perf
