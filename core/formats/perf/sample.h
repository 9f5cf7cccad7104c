#pragma once

// Splits a sample record into its fields. It keeps no state, and is inline because it runs for every sample.

#include "core/formats/perf/side_band.h"

namespace pclens::perf {

struct RawSample {
    CpuMode mode = CpuMode::Unknown;
    std::optional<uint64_t> ip{};
    Origin origin{};
    uint64_t period = 0;
    Cursor counters{};  ///< For readCounter().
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
    in.skip(times);
    return in.take(count, each);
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

[[nodiscard, gnu::always_inline]] inline RawSample readSample(const Record& record, const Attr& attr)
{
    RawSample sample{cpuModeOf(record.misc)};
    Cursor in(record.body.rest(), record.body.order());
    const auto skip = [&](uint64_t unused) {
        if (attr.has(unused))
            in.skip(sizeof(uint64_t));
    };
    skip(field::identifier);
    if (attr.has(field::ip))
        sample.ip = in.u64();
    if (attr.has(field::tid))
        sample.origin.task = TaskId::read(in);
    if (attr.has(field::time))
        sample.origin.time = in.u64();
    skip(field::address);
    skip(field::id);
    skip(field::streamId);
    if (attr.has(field::cpu)) {
        sample.origin.cpu = in.i32();
        in.skip(4);
    }
    sample.period = attr.has(field::period) ? in.u64() : attr.period;
    if (attr.has(field::read))
        sample.counters = takeCounters(in, attr);
    if (attr.has(field::callChain))
        sample.callChain = in.take(in.u64(), sizeof(uint64_t));
    sample.rest = in;
    return sample;
}

} // namespace pclens::perf
