#pragma once

// The fields of a sample that follow its call chain. Few recordings have any.

#include "core/formats/perf/attr.h"

namespace pclens::perf {

inline constexpr uint64_t branchSize = 24;

struct SampleTail {
    Cursor raw{};             ///< A tracepoint's fields.
    Cursor branches{};        ///< From, to and flags for each, the latest first.
    uint64_t abi = abi::none; ///< Of the thread's user code.
    Cursor registers{};       ///< One for each bit of Attr::userRegisters.
    std::string_view stack{};
    bool stackIsFull = false; ///< The kernel copied as much as there was room for.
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
    return in.ok() ? std::optional(tail) : std::nullopt;
}

} // namespace pclens::perf
