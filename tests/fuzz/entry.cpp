// What libFuzzer calls. PCLENS_FUZZ_TARGET chooses the target; without it the program lists them.

#include "core/session/session.h"
#include "tests/fuzz/binary_targets.h"
#include "tests/fuzz/session_mutator.h"
#include "tests/fuzz/targets.h"

#include <fmt/core.h>
#include <sqlite3.h>

#include <array>
#include <cstdlib>
#include <cstring>
#include <random>
#include <utility>

using namespace pclens;

// Their header comes with Clang's runtime, which only the preset asan needs.
void poison(const volatile void* start, size_t size) __asm__("__asan_poison_memory_region");
void unpoison(const volatile void* start, size_t size) __asm__("__asan_unpoison_memory_region");

namespace {

const fuzz::Target* target = nullptr;

/// SQLite usually takes small blocks from a pool of its own. Debian's has none, and then spends most of a session's
/// time in AddressSanitizer's allocator. A block from this one is poisoned too, after its end and once it is freed.
class SqlitePool {
public:
    static void install()
    {
        const sqlite3_mem_methods methods{
            allocate,     release, resize, sizeOf, [](int size) { return size; }, [](void*) { return SQLITE_OK; },
            [](void*) {}, nullptr};
        sqlite3_config(SQLITE_CONFIG_MALLOC, &methods);
        sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
        sqlite3_config(SQLITE_CONFIG_SINGLETHREAD);
    }

private:
    /// It lies before each block.
    struct alignas(16) Header {
        size_t size = 0;
        Header* nextFree = nullptr;
    };

    static constexpr size_t step = sizeof(Header);

    /// Null for a large block, which AddressSanitizer's allocator serves.
    static Header** freeListFor(size_t size)
    {
        static std::array<Header*, 512> lists{};
        return size / step < lists.size() ? &lists.at(size / step) : nullptr;
    }

    [[gnu::no_sanitize("address", "undefined")]] static void* allocate(int wanted)
    {
        const auto size = static_cast<size_t>(wanted);
        Header** list = freeListFor(size);
        Header* header = nullptr;
        if (list != nullptr && *list != nullptr) {
            header = std::exchange(*list, (*list)->nextFree);
        } else {
            const size_t room = (size / step + 1) * step;
            header = new (::operator new(step + room)) Header;
            poison(header + 1, room);
        }
        header->size = size;
        unpoison(header + 1, size);
        return header + 1;
    }

    static int sizeOf(void* block) { return static_cast<int>((static_cast<Header*>(block) - 1)->size); }

    [[gnu::no_sanitize("address", "undefined")]] static void release(void* block)
    {
        Header* header = static_cast<Header*>(block) - 1;
        poison(block, header->size);
        if (Header** list = freeListFor(header->size))
            header->nextFree = std::exchange(*list, header);
        else
            ::operator delete(header);
    }

    static void* resize(void* block, int size)
    {
        void* moved = std::memcpy(allocate(size), block, static_cast<size_t>(std::min(size, sizeOf(block))));
        release(block);
        return moved;
    }
};

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" {

size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t maxSize);

int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/)
{
    const char* name = std::getenv("PCLENS_FUZZ_TARGET");
    target = name ? fuzz::targetNamed(name) : nullptr;
    ::setenv("PCLENS_THREADS", "1", 1); // for edges that repeat, and for the pool
    SqlitePool::install();
    if (target)
        return 0;
    for (const fuzz::Target& known : fuzz::targets())
        fmt::print("{}\n", known.name);
    std::exit(name ? 2 : 0);
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    constexpr int keepOutOfCorpus = -1;
    const fuzz::Verdict verdict = target->run({reinterpret_cast<const char*>(data), size});
    return verdict == fuzz::Verdict::Foreign || verdict == fuzz::Verdict::Large ? keepOutOfCorpus : 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t maxSize, unsigned seed)
{
    const bool onlyDebug = target->name == "dwarf";
    if (const auto parts = fuzz::partsOfImage({data, size}, onlyDebug);
        !parts.empty() && (onlyDebug || seed % 64 > 0)) {
        // Within a short stretch, so that bytes that are put in or taken out move little else.
        const std::span<uint8_t> part = parts[seed / 64 % parts.size()];
        const std::span<uint8_t> rest = part.subspan(std::minstd_rand(seed)() % part.size());
        const size_t length = seed % 4 == 0 ? rest.size() : std::min<size_t>(rest.size(), 16);
        LLVMFuzzerMutate(rest.data(), length, length);
        return size;
    }
    const std::string_view input(reinterpret_cast<const char*>(data), size);
    if (!isSession(input) || seed % 16 == 0)
        return LLVMFuzzerMutate(data, size, maxSize);
    const std::string_view image = fuzz::mutateSession(input, seed, [](std::string bytes) {
        const size_t used = std::max<size_t>(bytes.size(), 1);
        bytes.resize(used + 32);
        bytes.resize(LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(bytes.data()), used, bytes.size()));
        return bytes;
    });
    if (image.empty() || image.size() > maxSize)
        return LLVMFuzzerMutate(data, size, maxSize);
    image.copy(reinterpret_cast<char*>(data), image.size());
    return image.size();
}
}
// NOLINTEND(readability-identifier-naming)
