#pragma once

// Splits a sample record into its fields. It keeps no state, and is inline because it runs for every sample.

#include "core/formats/perf/survey.h"

namespace pclens::perf {

struct RawSample {
    CpuMode mode = CpuMode::Unknown;
    std::optional<uint64_t> ip{};
    Origin origin{};
    uint64_t period = 0;
    Cursor counters{};  ///< For readTimes(), and then readCounter().
    Cursor callChain{}; ///< 64-bit entries, the innermost first.
    /// The fields after the call chain: raw data, branch stack, user registers, user stack and so on.
    /// It is not ok() if the record is too short.
    Cursor rest{};
};

/// One value of a sample's READ field.
struct Counter {
    uint64_t value = 0;
    std::optional<uint64_t> id{};
};

[[nodiscard]] inline uint64_t readingSize(const Attr& attr, uint64_t values)
{
    return sizeof(uint64_t) * static_cast<uint64_t>(std::popcount(attr.readFormat & values));
}

[[nodiscard, gnu::always_inline]] inline Cursor takeCounters(Cursor& in, const Attr& attr)
{
    const uint64_t times = readingSize(attr, reading::timeEnabled | reading::timeRunning);
    const uint64_t each = sizeof(uint64_t) + readingSize(attr, reading::id | reading::lost);
    if (!attr.reads(reading::group))
        return in.take(each + times);
    const uint64_t count = in.u64();
    return in.take(count > in.size() ? UINT64_MAX : times + count * each);
}

/// Nothing unless both are given. They hold for all of a group.
[[nodiscard]] inline std::optional<CounterTimes> readTimes(Cursor& counters, const Attr& attr)
{
    const uint64_t size = readingSize(attr, reading::timeEnabled | reading::timeRunning);
    // A single counter has them after its value.
    Cursor in = attr.reads(reading::group) ? counters.take(size) : counters;
    in.skip(attr.reads(reading::group) ? 0 : sizeof(uint64_t));
    return size == sizeof(CounterTimes) ? std::optional(CounterTimes{in.u64(), in.u64()}) : std::nullopt;
}

[[nodiscard]] inline Counter readCounter(Cursor& counters, const Attr& attr)
{
    Counter counter{counters.u64()};
    if (!attr.reads(reading::group))
        counters.skip(readingSize(attr, reading::timeEnabled | reading::timeRunning));
    if (attr.reads(reading::id))
        counter.id = counters.u64();
    counters.skip(readingSize(attr, reading::lost));
    return counter;
}

/// What is known of an attr's fields at compile time, which spares testing for them.
enum class Fields : uint8_t { Any, OfLeaf };

inline constexpr uint64_t leafFields = field::ip | field::tid | field::time;

[[nodiscard]] inline bool hasFieldsOfLeaf(const Attr& attr)
{
    return (attr.sampleType & (leafFields | field::read | field::callChain)) == leafFields;
}

template <Fields Known = Fields::Any>
[[nodiscard, gnu::always_inline]] inline RawSample readSample(const Record& record, const Attr& attr)
{
    const uint64_t type =
        Known == Fields::OfLeaf ? (attr.sampleType & (field::cpu | field::period)) | leafFields : attr.sampleType;
    Cursor in(record.body.rest(), record.body.order());
    const SampleLayout& layout = attr.layout;
    const char* fixed = in.bytes(layout.size).data();
    const uint64_t fields = in.ok() ? type : 0;
    const auto value = [&]<class Integer>(uint64_t wanted, size_t offset, Integer otherwise) {
        return (fields & wanted) != 0 ? load<Integer>(fixed + offset, in.order()) : otherwise;
    };
    // Each member is given its value at once: clearing the whole first would take longer than all the rest.
    return {.mode = cpuModeOf(record.misc),
            .ip = (type & field::ip) != 0 ? std::optional(value(field::ip, layout.ip, uint64_t{0})) : std::nullopt,
            .origin = {{value(field::tid, layout.task, -1), value(field::tid, layout.task + sizeof(int32_t), -1)},
                       value(field::time, layout.time, noTime),
                       value(field::cpu, layout.cpu, noCpu)},
            .period = value(field::period, layout.period, attr.period),
            .counters = (type & field::read) != 0 ? takeCounters(in, attr) : Cursor(),
            .callChain = (type & field::callChain) != 0 ? in.take(in.u64(), sizeof(uint64_t)) : Cursor(),
            .rest = in};
}

} // namespace pclens::perf
