#include "core/query/query.h"

#include "core/query/cell_source.h"

namespace pclens {
namespace {

void narrow(const PcFilter& filter, uint64_t& first, uint64_t& last)
{
    if (filter.op == PcFilter::Op::Term && filter.term.kind == Key::Slice) {
        first = std::max(first, filter.term.low);
        last = std::min(last, filter.term.high);
    } else if (filter.op == PcFilter::Op::And) {
        for (const PcFilter& operand : filter.operands)
            narrow(operand, first, last);
    }
}

size_t scarcestSampleCount(const Profile& profile, const std::vector<Metric>& metrics)
{
    size_t fewest = profile.sampleCount();
    for (const Metric& metric : metrics) {
        for (const SetUse& use : metric.sets) {
            size_t count = 0;
            for (const EventId event : use.events)
                count += profile.events[event].samples.totalCount();
            fewest = std::min(fewest, count);
        }
    }
    return fewest;
}

} // namespace

TimeGrid intervalGrid(const Profile& profile, const PcFilter& where)
{
    uint64_t first = 0;
    uint64_t last = noTime;
    narrow(where, first, last);
    TimeGrid grid{0, 1, 0, true};
    for (const CounterInterval& interval : profile.intervals) {
        if (interval.start < first || interval.start > last)
            continue;
        if (grid.count++ == 0)
            grid.edges.push_back(grid.start = interval.start);
        grid.edges.push_back(interval.end);
        grid.width = (interval.end - grid.start + grid.count - 1) / grid.count;
    }
    return grid;
}

TimeGrid evenSlices(const Profile& profile, const PcFilter& where, const std::vector<Metric>& metrics, uint32_t count)
{
    const uint64_t whole = std::min(profile.lastTime - profile.firstTime, noTime / 2);
    uint64_t first = 0;
    uint64_t last = whole;
    narrow(where, first, last);
    if (!profile.hasTime() || first > last)
        return {};

    const uint64_t span = last - first + 1;
    if (count == 0) {
        const double samples = static_cast<double>(scarcestSampleCount(profile, metrics)) * static_cast<double>(span) /
                               static_cast<double>(whole + 1);
        count = static_cast<uint32_t>(std::clamp(samples / 30, 10.0, 200.0));
    }
    const uint64_t width = (span + count - 1) / count;
    return {first, width, static_cast<uint32_t>((span + width - 1) / width)};
}

} // namespace pclens
