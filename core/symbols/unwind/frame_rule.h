#pragma once

#include "core/symbols/unwind/expression.h"

namespace pclens::symbols {

/// Where one of the caller's registers is.
struct RegisterRule {
    enum class Kind : uint8_t {
        AtOffset,     ///< In memory, at the CFA plus `operand`.
        InRegister,   ///< `operand` is its number.
        AtExpression, ///< In memory. `operand` indexes FrameRule::expressions.
        IsExpression,
    };

    uint8_t number = 0;
    Kind kind = Kind::AtOffset;
    int32_t operand = 0;

    bool operator==(const RegisterRule&) const = default;
};

/// How to get from one PC to its caller. The CFA (canonical frame address) is the caller's stack pointer.
struct FrameRule {
    enum class Kind : uint8_t {
        Call,
        Signal,       ///< The "caller" was interrupted, so its PC is exact.
        FramePointer, ///< The code has no rules; this one supposes that it keeps a frame pointer.
        Outermost,
        NoBinary,
    };

    Kind kind = Kind::Call;
    uint8_t returnColumn = 0;
    bool cfaIsExpression = false; ///< The first of `expressions`.
    uint8_t cfaRegister = 0;
    int64_t cfaOffset = 0;
    std::vector<RegisterRule> saved{}; ///< The other registers keep their values.
    std::vector<Expression> expressions{};
    bool onlyOffsets = true; ///< All of `saved` are AtOffset.
};

/// Whether the rule shows that the frame pointer is still a caller's, and on AArch64 the link register too.
[[nodiscard]] bool lacksFrame(const FrameRule& rule, Architecture architecture);
/// Whether it shows that the function has set up a frame pointer of its own.
[[nodiscard]] bool keepsFrame(const FrameRule& rule, Architecture architecture);

} // namespace pclens::symbols
