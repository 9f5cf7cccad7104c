#pragma once

#include "core/metrics/expression.h"

#include <span>

namespace pclens {

/// The arithmetic of a metric, on numbered sums of samples.
struct Formula {
    Operator op = Operator::Number;
    double number = 0;
    size_t sum = 0; ///< Set: which.
    std::vector<Formula> operands{};
};

struct FormulaInputs {
    std::span<const double> row;
    std::span<const double> total;   ///< What total() sees.
    const Formula* zeroed = nullptr; ///< A part of the formula to take as 0.
};

/// NaN where there is no value: after a division by zero, outside a function's domain, or if a sum is NaN.
[[nodiscard]] double evaluate(const Formula& formula, const FormulaInputs& inputs);

/// Whether `op` occurs anywhere in `formula`.
[[nodiscard]] bool uses(const Formula& formula, Operator op);

} // namespace pclens
