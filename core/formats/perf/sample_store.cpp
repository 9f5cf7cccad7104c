#include "core/formats/perf/sample_store.h"

namespace pclens::perf {

void SampleFaults::add(const SampleFaults& others)
{
    damage.add(others.damage);
    unknownIds += others.unknownIds;
}

SampleStore::SampleStore(const Survey& survey, std::vector<Event> described)
    : events(std::move(described)), readings(survey), offCpu(survey), io(survey), survey_(survey)
{
    for (size_t index = 0; index < events.size(); ++index)
        events[index].samples.reserve(survey.sampleCounts[index]);
}

bool SampleStore::needsRecords(size_t attr) const
{
    return survey_.attrs[attr].has(field::read) || offCpu.wants(attr) || io.wants(attr);
}

void SampleStore::append(size_t attr, const Samples& samples)
{
    Samples& all = events[attr].samples;
    all.weight.append(samples.weight);
    all.stack.append(samples.stack);
    all.time.append(samples.time);
    all.thread.append(samples.thread);
    all.cpu.append(samples.cpu);
    all.count.append(samples.count);
}

bool SampleStore::add(size_t attr, const Sample& sample, const Record& record, bool narrow)
{
    const Attr& recorded = survey_.attrs[attr];
    const RawSample raw = readSample(record, recorded);
    if (recorded.has(field::read))
        faults.unknownIds += readings.add(attr, sample, raw);
    else
        events[attr].samples.add(sample);
    if (!offCpu.wants(attr) && !io.wants(attr))
        return true;
    const std::optional<SampleTail> tail = readTail(raw.rest, recorded);
    return tail && (!offCpu.wants(attr) || offCpu.add(attr, sample, raw.origin.task, *tail)) &&
           (!io.wants(attr) || io.add(attr, sample, tail->raw, narrow || tail->abi == abi::narrow));
}

void SampleStore::markCut(StackId stack, uint16_t bits)
{
    if (!cuts.contains(stack))
        cuts.resize(stack.index() + size_t{1});
    cuts[stack] |= bits;
}

} // namespace pclens::perf
