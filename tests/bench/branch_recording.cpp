// Prints a recording of so many samples with 32 branches each, as few machines can make one: branch_recording SAMPLES.
// They wander among 50,000 branches, and stay near some of them for a while, as a large program does.

#include "tests/core/formats/perf_writer.h"

#include <iostream>
#include <random>

int main(int count, char** arguments)
{
    using namespace pclens::test;
    constexpr uint64_t base = 0x40'0000;
    constexpr uint64_t branches = 50'000;
    const PerfEvent event{.name = "cycles",
                          .fields = PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_PERIOD |
                                    PERF_SAMPLE_BRANCH_STACK,
                          .branchType = PERF_SAMPLE_BRANCH_ANY};
    PerfWriter head({.pipe = true}, {event});
    head.map({.path = "/no/such/program", .start = base, .length = 64 * branches});
    std::cout << head.bytes();

    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the input must repeat
    const uint64_t samples = count > 1 ? std::stoull(arguments[1]) : 0;
    for (uint64_t sample = 0; sample < samples;) {
        PerfWriter part({.pipe = true}, {event});
        for (const uint64_t end = std::min(samples, sample + 1000); sample < end; ++sample) {
            const uint64_t reach = 1 + random() % (branches - 32);
            const uint64_t first = random() % reach / 32 * 32;
            std::string stack = part.number(32);
            for (uint64_t step = 32; step-- > 0;) {
                const uint64_t block = base + 64 * (first + step);
                stack += part.number(block + 40) + part.number(block + 64) +
                         part.number((random() % 50 == 0 ? 1 : 2) | (1 + random() % 20) << 4U);
            }
            part.sample({.time = 250'000 * (sample + 1), .ip = base + 64 * first, .period = 500'000, .tail = stack});
        }
        std::cout << part.storedData();
    }
}
