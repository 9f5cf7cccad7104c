#pragma once

#include "core/metrics/pc_filter.h"

namespace pclens {

enum class Operator : uint8_t {
    Number,
    Set,    ///< A metric filter, or in a Formula the sum that it selects.
    Filter, ///< Only in an Expression: its operand under a PC filter.
    Add,
    Subtract,
    Multiply,
    Divide,
    Negate,
    Min,
    Max,
    Abs,
    Sqrt,
    Log,
    Total,
};

inline constexpr std::array<std::pair<std::string_view, Operator>, 6> functionWords{{
    {"min", Operator::Min},
    {"max", Operator::Max},
    {"abs", Operator::Abs},
    {"sqrt", Operator::Sqrt},
    {"log", Operator::Log},
    {"total", Operator::Total},
}};

/// A derived metric's text, parsed. It does not know any profile yet.
struct Expression {
    Operator op = Operator::Number;
    size_t column = 1;
    std::vector<Expression> operands{};
    double number = 0;
    std::string text{}; ///< Set: the word or the glob. Number: as it was written.
    bool quoted = false;
    PcFilter filter{};
};

/// Throws SyntaxError.
[[nodiscard]] Expression parseExpression(std::string_view text);

/// Writes an operator around its operands, each given as its own operator and its text, with the brackets it needs.
[[nodiscard]] std::string applied(Operator op, const std::vector<std::pair<Operator, std::string>>& operands);

} // namespace pclens
