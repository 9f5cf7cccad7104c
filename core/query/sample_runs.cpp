#include "core/query/sample_runs.h"

#include "core/support/parallel.h"

namespace pclens {
namespace {

constexpr size_t longestRun = 256;
constexpr size_t leastMeanLength = 8;
constexpr size_t partSize = size_t{1} << 19U;

std::vector<SampleRun> runsBetween(const Samples& samples, size_t first, size_t end)
{
    const size_t most = (end - first) / leastMeanLength + 1;
    std::vector<SampleRun> runs;
    while (first < end) {
        if (runs.size() == most)
            return {};
        SampleRun run{first + 1, samples.thread[first], samples.cpu[first], samples.time[first], samples.time[first]};
        const size_t limit = std::min(end, first + longestRun);
        for (; run.end < limit && samples.thread[run.end] == run.thread && samples.cpu[run.end] == run.cpu; ++run.end) {
            run.earliest = std::min(run.earliest, samples.time[run.end]);
            run.latest = std::max(run.latest, samples.time[run.end]);
        }
        first = runs.emplace_back(run).end;
    }
    return runs;
}

} // namespace

std::vector<SampleRun> runsOf(const Samples& samples)
{
    std::vector<std::vector<SampleRun>> parts((samples.size() + partSize - 1) / partSize);
    parallelFor(parts.size(), [&](size_t part) {
        parts[part] = runsBetween(samples, part * partSize, std::min(samples.size(), (part + 1) * partSize));
    });
    std::vector<SampleRun> runs;
    for (const std::vector<SampleRun>& part : parts) {
        if (part.empty())
            return {};
        runs.insert(runs.end(), part.begin(), part.end());
    }
    return runs;
}

} // namespace pclens
