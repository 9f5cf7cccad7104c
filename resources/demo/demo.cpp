// The program behind the built-in example. Each function is slow for a reason of its own, and two threads go through
// them in different orders, so that the profile changes over time.

#include <sys/mman.h>
#include <unistd.h>

#include <cstddef>
#include <cstdint>
#include <pthread.h>

#define SEPARATE __attribute__((noinline))

namespace demo {

constexpr size_t pageSize = 4096;
constexpr size_t nodeCount = size_t{1} << 23U;

uint64_t jobsDone;
volatile double result;

inline uint32_t nextRandom(uint64_t& state)
{
    state = state * 6364136223846793005U + 1442695040888963407U;
    return static_cast<uint32_t>(state >> 33U);
}

template <class Item>
Item* allocate(size_t count)
{
    void* memory = mmap(nullptr, count * sizeof(Item), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    madvise(memory, count * sizeof(Item), MADV_NOHUGEPAGE);
    return static_cast<Item*>(memory);
}

/// Page faults: every page is touched for the first time. The list is one long cycle in random order.
SEPARATE uint32_t* buildList()
{
    auto* next = allocate<uint32_t>(nodeCount);
    uint64_t state = 1;
    for (uint32_t node = 1; node < nodeCount; ++node) {
        const uint32_t other = nextRandom(state) % node;
        next[node] = next[other];
        next[other] = node;
    }
    return next;
}

/// Cache misses: each load has to wait for the one before.
SEPARATE uint32_t chasePointers(const uint32_t* next, uint32_t node, int steps)
{
    while (steps-- > 0)
        node = next[node];
    return node;
}

/// Divisions and square roots, one after another.
SEPARATE double solveOrbit(double radius, int steps)
{
    while (steps-- > 0)
        radius = 1 + 3 / __builtin_sqrt(radius);
    return radius;
}

/// Vector arithmetic on data that fits in the cache.
SEPARATE float blendPixels(int rounds)
{
    constexpr size_t pixels = 2048;
    static auto* const front = allocate<float>(2 * pixels);
    const float* back = front + pixels;
    while (rounds-- > 0) {
        for (size_t i = 0; i < pixels; ++i)
            front[i] = 0.5F * front[i] + 0.25F * back[i] + 1;
        __asm__ volatile("" ::: "memory");
    }
    return front[0];
}

/// Branches that cannot be predicted.
SEPARATE uint64_t countMatches(uint64_t state, int tries)
{
    volatile uint64_t matches = 0;
    while (tries-- > 0) {
        if (nextRandom(state) % 2 == 0)
            matches = matches + 1;
    }
    return matches;
}

/// One counter that both threads write to.
SEPARATE void reportProgress(int jobs)
{
    while (jobs-- > 0)
        __atomic_fetch_add(&jobsDone, 1, __ATOMIC_SEQ_CST);
}

/// Page faults again, from a buffer that is never reused.
SEPARATE void clearFrame(size_t pages)
{
    auto* frame = allocate<char>(pages * pageSize);
    for (size_t byte = 0; byte < pages * pageSize; byte += 16)
        *static_cast<volatile char*>(frame + byte) = 1;
    munmap(frame, pages * pageSize);
}

SEPARATE void simulate()
{
    const uint32_t* list = buildList();
    uint32_t node = 0;
    for (int step = 0; step < 40; ++step) {
        node = chasePointers(list, node, step < 20 ? 200'000 : 40'000);
        result = solveOrbit(node + 1.0, step < 20 ? 300'000 : 1'500'000);
        reportProgress(400'000);
    }
}

SEPARATE void drawFrame(int frame)
{
    clearFrame(frame % 30 < 10 ? 2000 : 300);
    result = blendPixels(25'000);
}

SEPARATE void* render(void* /*unused*/)
{
    pthread_setname_np(pthread_self(), "render");
    usleep(300'000);
    for (int frame = 0; frame < 60; ++frame) {
        drawFrame(frame);
        result = static_cast<double>(countMatches(static_cast<uint64_t>(frame), 1'000'000));
        reportProgress(200'000);
    }
    return nullptr;
}

} // namespace demo

int main()
{
    pthread_t renderer{};
    pthread_create(&renderer, nullptr, demo::render, nullptr);
    usleep(300'000); // the recording starts during this pause, and so leaves out the loader
    demo::simulate();
    pthread_join(renderer, nullptr);
    _exit(0);
}
