// The benchmarks' workload: four threads that go down through 20 layers of 100 functions each, along paths that vary.
// Its argument is how many seconds of CPU time to use.

#include <array>
#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <thread>
#include <utility>
#include <vector>

namespace {

constexpr size_t layers = 20;
constexpr size_t width = 100;
constexpr size_t tableSize = size_t{1} << 16U;

struct State {
    uint64_t seed = 0;
    std::vector<double> table = std::vector<double>(tableSize, 1.5);

    uint64_t next()
    {
        seed = seed * 2862933555777941757U + 3037000493U;
        return seed >> 35U;
    }
};

volatile double sink = 0;

template <size_t Layer, size_t Index>
[[gnu::noinline]] double step(State& state)
{
    constexpr size_t trait = (Layer * 7919 + Index * 104729) % 1009;
    double sum = Index;
    for (size_t round = 0; round < 6 + trait % 23; ++round) {
        if constexpr (trait % 3 == 0)
            sum += state.table[(state.seed + round * 61) % tableSize];
        else if constexpr (trait % 3 == 1)
            sum = sum / 1.01 + state.table[round];
        else if (state.next() % 2 == 0)
            state.table[state.seed % tableSize] = 1.5;
    }
    if constexpr (Layer + 1 < layers)
        sum += state.next() % 8 == 0 ? step<Layer + 1, trait % width>(state) : step<Layer + 1, Index>(state);
    sum += Layer;
    return sum;
}

template <size_t... Index>
void work(uint64_t seed, double seconds, std::index_sequence<Index...> /*roots*/)
{
    const std::array roots{step<0, Index>...};
    State state{seed};
    while (static_cast<double>(std::clock()) / CLOCKS_PER_SEC < seconds) {
        for (int call = 0; call < 20'000; ++call)
            sink = roots[state.next() % width](state);
        const std::vector<char> pages(size_t{40} << 20U);
        sink = pages[state.next() % pages.size()];
    }
}

} // namespace

int main(int count, char** arguments)
{
    const double seconds = count > 1 ? std::strtod(arguments[1], nullptr) : 1;
    std::array<std::jthread, 4> threads;
    for (uint64_t seed = 0; std::jthread& thread : threads)
        thread = std::jthread([seconds, own = ++seed] { work(own, seconds, std::make_index_sequence<width>()); });
}
