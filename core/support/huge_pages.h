#pragma once

// Filling a large table one page fault at a time takes longer than decoding what goes in it.

#include <cstddef>
#include <vector>

namespace pclens {

/// Has the system provide allocated memory that is about to be filled: in huge pages if it can, and on all cores. Its
/// contents stay, and nothing depends on its doing so.
void preparePages(void* memory, size_t size);

/// Like operator new and delete, but a large block is whole huge pages, and prepared.
[[nodiscard]] void* allocateTable(size_t size);
void freeTable(void* memory, size_t size) noexcept;

/// For a hash table. In small pages, finding the page of a slot takes longer than fetching the slot.
template <class Value>
struct TableAllocator {
    using value_type = Value; // NOLINT(readability-identifier-naming)

    TableAllocator() = default;
    template <class Other>
    explicit TableAllocator(TableAllocator<Other> /*other*/)
    {
    }

    [[nodiscard]] Value* allocate(size_t count) { return static_cast<Value*>(allocateTable(count * sizeof(Value))); }
    void deallocate(Value* values, size_t count) noexcept { freeTable(values, count * sizeof(Value)); }
    bool operator==(const TableAllocator&) const = default;
};

template <class Value>
using TableVector = std::vector<Value, TableAllocator<Value>>;

/// Makes room in a vector or a string that is about to be filled with `count` values.
template <class Values>
void reserveToFill(Values& values, size_t count)
{
    values.reserve(count);
    preparePages(values.data(), count * sizeof(*values.data()));
}

template <class Value>
[[nodiscard]] std::vector<Value> largeVector(size_t count)
{
    std::vector<Value> values;
    reserveToFill(values, count);
    values.resize(count);
    return values;
}

} // namespace pclens
