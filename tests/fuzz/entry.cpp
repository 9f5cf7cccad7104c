// What libFuzzer calls. PCLENS_FUZZ_TARGET chooses the target; without it the program lists them.

#include "core/session/session.h"
#include "tests/fuzz/binary_targets.h"
#include "tests/fuzz/session_mutator.h"
#include "tests/fuzz/targets.h"

#include <fmt/core.h>
#include <sqlite3.h>

#include <cstdlib>
#include <cstring>
#include <memory_resource>
#include <random>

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
    }

private:
    static constexpr size_t margin = 16; ///< The size lies in the one before the block.

    static void* allocate(int size)
    {
        const size_t whole = margin + static_cast<size_t>(size) + margin;
        auto* start = static_cast<char*>(pool->allocate(whole));
        unpoison(start, whole - margin);
        poison(start + whole - margin, margin);
        std::memcpy(start, &size, sizeof size);
        return start + margin;
    }

    static int sizeOf(void* block)
    {
        int size = 0;
        std::memcpy(&size, static_cast<char*>(block) - margin, sizeof size);
        return size;
    }

    static void release(void* block)
    {
        const size_t whole = margin + static_cast<size_t>(sizeOf(block)) + margin;
        poison(block, whole - margin);
        pool->deallocate(static_cast<char*>(block) - margin, whole);
    }

    static void* resize(void* block, int size)
    {
        void* moved = std::memcpy(allocate(size), block, static_cast<size_t>(std::min(size, sizeOf(block))));
        release(block);
        return moved;
    }

    /// SQLite holds a lock while it calls. It outlives the statics that still have a connection.
    static inline auto* const pool = new std::pmr::unsynchronized_pool_resource;
};

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" {

size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t maxSize);

int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/)
{
    const char* name = std::getenv("PCLENS_FUZZ_TARGET");
    target = name ? fuzz::targetNamed(name) : nullptr;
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
    const std::string image = fuzz::mutateSession(std::string(input), seed, [](std::string bytes) {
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
