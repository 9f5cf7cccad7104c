#include "core/formats/perf/sample_store.h"

#include "core/formats/perf/problems.h"

namespace pclens::perf {
namespace {

template <class Value>
void appendColumn(Column<Value>& column, const Column<Value>& more, size_t expected)
{
    const bool wasConstant = column.isConstant();
    column.append(more);
    if (wasConstant && !column.isConstant())
        preparePages(column.values().data(), expected * sizeof(Value));
}

} // namespace

void SampleFaults::add(const SampleFaults& others)
{
    damage.add(others.damage);
    unknownIds += others.unknownIds;
    for (const auto& [limit, count] : others.cutChains)
        cutChains[limit] += count;
}

SampleStore::SampleStore(const Survey& survey, std::vector<Event> described)
    : events(std::move(described)), offCpu(survey), io(survey), survey_(survey)
{
    for (size_t index = 0; index < events.size(); ++index) {
        events[index].samples.reserve(survey.sampleCounts[index]);
        groupCount_ = std::max(groupCount_, events[index].group + 1);
        hasCounters_ = hasCounters_ || survey.attrs[index].has(field::read);
    }
}

bool SampleStore::needsRecords(size_t attr) const
{
    // A leader's counters may add samples to any event, among its own.
    return hasCounters_ || offCpu.wants(attr) || io.wants(attr);
}

void SampleStore::append(size_t attr, const Samples& samples)
{
    Samples& all = events[attr].samples;
    const size_t expected = survey_.sampleCounts[attr];
    appendColumn(all.weight, samples.weight, expected);
    appendColumn(all.stack, samples.stack, expected);
    appendColumn(all.time, samples.time, expected);
    appendColumn(all.thread, samples.thread, expected);
    appendColumn(all.cpu, samples.cpu, expected);
    appendColumn(all.count, samples.count, expected);
}

bool SampleStore::add(size_t attr, const Sample& sample, const Record& record)
{
    const Attr& recorded = survey_.attrs[attr];
    const RawSample raw = readSample(record, recorded);
    if (recorded.has(field::read))
        addCounters(attr, sample, raw);
    else
        events[attr].samples.add(sample);
    if (!offCpu.wants(attr) && !io.wants(attr))
        return true;
    const std::optional<SampleTail> tail = readTail(raw.rest, recorded);
    return tail && (!offCpu.wants(attr) || offCpu.add(attr, sample, raw.origin.task, *tail)) &&
           (!io.wants(attr) || io.add(attr, sample, *tail));
}

/// Leader sampling: each counter that has moved gives a sample, whose weight is how far. One counter's values are in
/// one buffer, so file order is time order for them.
void SampleStore::addCounters(size_t leader, Sample sample, const RawSample& raw)
{
    const AttrTable& attrs = survey_.attrs;
    const Attr& attr = attrs[leader];
    Cursor counters = raw.counters;
    for (size_t position = leader; !counters.empty(); ++position) {
        const Counter counter = readCounter(counters, attr);
        const size_t member = counter.id && attrs.size() > 1 ? attrs.withId(*counter.id).index() : position;
        if (member >= events.size()) {
            ++faults.unknownIds;
            continue;
        }
        if (member != leader && events[member].samples.size() == 0)
            join(member, leader);

        // An inherited counter counts for each thread apart, under one id.
        const int32_t tid = attr.inherit || !counter.id ? raw.origin.task.tid : -1;
        uint64_t& last = lastValues_[{counter.id.value_or(position), tid, counter.id ? noCpu : sample.cpu}];
        // A counter only goes back when a new thread has an old one's id.
        const uint64_t change = counter.value >= last ? counter.value - last : counter.value;
        last = counter.value;
        sample.weight = static_cast<double>(change);
        if (change != 0)
            events[member].samples.add(sample);
    }
}

/// Not every recording describes its groups, but a group read shows them too.
void SampleStore::join(size_t member, size_t leader)
{
    if (events[leader].group < 0)
        events[leader].group = groupCount_++;
    events[member].group = events[leader].group;
    events[member].hasSkid = events[leader].hasSkid;
}

void SampleStore::reportSkipped(Survey& survey) const
{
    survey.damage.add(faults.damage);
    if (faults.unknownIds > 0)
        survey.diagnostics.add(problem::unknownIds, {}, faults.unknownIds);
    for (const auto& [limit, count] : faults.cutChains)
        survey.diagnostics.add(problem::chainLimit, {std::to_string(limit)}, count);
}

} // namespace pclens::perf
