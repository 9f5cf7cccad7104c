#include "core/support/huge_pages.h"

#include "core/support/parallel.h"

#include <sys/mman.h>

#include <memory>

namespace pclens {
namespace {

constexpr size_t pageSize = size_t{2} << 20U;
constexpr size_t leastHugeTable = pageSize / 2;

/// Writes without changing anything, even while another thread stores there.
[[gnu::no_sanitize_thread]] void touch(volatile char* byte) // NOLINT(readability-non-const-parameter)
{
    __atomic_fetch_or(byte, 0, __ATOMIC_RELAXED);
}

} // namespace

void preparePages(void* memory, size_t size)
{
    if (std::align(pageSize, pageSize, memory, size) == nullptr)
        return;
    const size_t pages = size / pageSize;
    ::madvise(memory, pages * pageSize, MADV_HUGEPAGE);
#ifdef MADV_POPULATE_WRITE
    parallelFor(pages, [&](size_t page) {
        // A fault locks only its own mapping, where the call keeps every other thread from growing its heap. So the
        // call is left with nothing to do unless the page turns out to be a small one.
        char* start = static_cast<char*>(memory) + page * pageSize;
        touch(start);
        ::madvise(start, pageSize, MADV_POPULATE_WRITE);
    });
#endif
}

void* allocateTable(size_t size)
{
    if (size < leastHugeTable)
        return ::operator new(size);
    const size_t whole = (size + pageSize - 1) / pageSize * pageSize;
    void* memory = ::operator new(whole, std::align_val_t{pageSize});
    preparePages(memory, whole);
    return memory;
}

void freeTable(void* memory, size_t size) noexcept
{
    if (size < leastHugeTable)
        ::operator delete(memory);
    else
        ::operator delete(memory, std::align_val_t{pageSize});
}

} // namespace pclens
