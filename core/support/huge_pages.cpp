#include "core/support/huge_pages.h"

#include "core/support/parallel.h"

#include <sys/mman.h>

#include <memory>

namespace pclens {

void preparePages(void* memory, size_t size)
{
    constexpr size_t pageSize = size_t{2} << 20U;
    if (std::align(pageSize, pageSize, memory, size) == nullptr)
        return;
    const size_t pages = size / pageSize;
    ::madvise(memory, pages * pageSize, MADV_HUGEPAGE);
#ifdef MADV_POPULATE_WRITE
    parallelFor(pages, [&](size_t page) {
        ::madvise(static_cast<char*>(memory) + page * pageSize, pageSize, MADV_POPULATE_WRITE);
    });
#endif
}

void releasePages(void* memory, size_t size)
{
    constexpr size_t pageSize = size_t{2} << 20U;
    if (std::align(pageSize, pageSize, memory, size) != nullptr)
        ::madvise(memory, size / pageSize * pageSize, MADV_DONTNEED);
}

} // namespace pclens
