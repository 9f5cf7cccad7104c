#pragma once

// The fields of a sample that follow its call chain. Few recordings have any.

#include "core/formats/perf/sample.h"

namespace pclens::perf {

inline constexpr uint64_t branchSize = 24;

struct SampleTail {
    Cursor raw{};             ///< A tracepoint's fields.
    Cursor branches{};        ///< From, to and flags for each, the latest first.
    uint64_t abi = abi::none; ///< Of the thread's user code.
    Cursor registers{};       ///< One for each bit of Attr::userRegisters.
    std::string_view stack{};
    bool stackIsFull = false; ///< The kernel copied as much as there was room for.
    uint64_t weight = 0;      ///< Of a memory access, its latency.
    uint64_t dataSource = 0;
};

/// Gives nothing if the record is too short.
[[nodiscard]] inline std::optional<SampleTail> readTail(Cursor in, const Attr& attr)
{
    SampleTail tail;
    if (attr.has(field::raw))
        tail.raw = in.take(in.u32());
    if (attr.has(field::branchStack)) {
        const uint64_t count = in.u64();
        in.skip((attr.branchSampleType & branches::hardwareIndex) != 0 ? sizeof(uint64_t) : 0);
        tail.branches = in.take(count, branchSize);
        in.take((attr.branchSampleType & branches::counters) != 0 ? count : 0, sizeof(uint64_t));
    }
    if (attr.has(field::userRegisters)) {
        tail.abi = in.u64();
        if (tail.abi != abi::none)
            tail.registers = in.take(static_cast<uint64_t>(std::popcount(attr.userRegisters)), sizeof(uint64_t));
    }
    if (const uint64_t room = attr.has(field::userStack) ? in.u64() : 0; room > 0) {
        tail.stack = in.bytes(room);
        tail.stack = tail.stack.substr(0, in.u64());
        tail.stackIsFull = tail.stack.size() == room;
    }
    if (attr.has(field::weight | field::weightParts))
        tail.weight = in.u64() & (attr.has(field::weight) ? UINT64_MAX : UINT32_MAX);
    if (attr.has(field::dataSource))
        tail.dataSource = in.u64();
    return in.ok() ? std::optional(tail) : std::nullopt;
}

/// Since about 6.16, perf record --off-cpu has the thread, the length and the stack of a wait in the raw data, and the
/// sample's own fields tell of the switch that ended it. Returns false if the data is too short.
[[nodiscard]] inline bool unpackWait(Cursor raw, RawSample& sample)
{
    sample.origin.task = TaskId::read(raw);
    sample.period = raw.u64();
    sample.callChain = raw.take(raw.u64(), sizeof(uint64_t));
    sample.mode = CpuMode::User;
    sample.ip = std::nullopt;
    return raw.ok();
}

} // namespace pclens::perf
