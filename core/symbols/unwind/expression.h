#pragma once

#include "core/symbols/unwind/thread_state.h"

#include <vector>

namespace pclens::symbols {

/// One step of a DWARF expression, as libdw decodes it.
struct Operation {
    uint8_t code = 0;
    uint64_t first = 0;
    uint64_t second = 0;
    uint64_t offset = 0; ///< In the encoded expression, which is what jumps count in.
};

using Expression = std::vector<Operation>;

/// What an expression can read.
struct FrameContext {
    const Registers& registers;
    const StackDump& stack;
    std::optional<uint64_t> cfa{};
    uint64_t missed = 0; ///< The last address that was wanted but is not in the dump.

    std::optional<uint64_t> read(uint64_t address, size_t size = sizeof(uint64_t))
    {
        const std::optional<uint64_t> value = stack.read(address, size);
        if (!value)
            missed = address;
        return value;
    }
};

/// The value that `expression` leaves on top. Nothing if it is malformed, runs too long or needs what was not recorded.
[[nodiscard]] std::optional<uint64_t> evaluate(const Expression& expression, FrameContext& context);

} // namespace pclens::symbols
