#include "core/metrics/formula.h"

#include <cmath>
#include <limits>

namespace pclens {
namespace {

constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

double extreme(const Formula& formula, const FormulaInputs& inputs)
{
    double result = noValue;
    for (const Formula& operand : formula.operands) {
        const double value = evaluate(operand, inputs);
        if (std::isnan(value))
            return noValue;
        result = formula.op == Operator::Min ? std::fmin(result, value) : std::fmax(result, value);
    }
    return result;
}

double unchecked(const Formula& formula, const FormulaInputs& inputs)
{
    const auto operand = [&](size_t index) { return evaluate(formula.operands[index], inputs); };
    switch (formula.op) {
    case Operator::Number: return formula.number;
    case Operator::Set: return inputs.row[formula.sum];
    case Operator::Add: return operand(0) + operand(1);
    case Operator::Subtract: return operand(0) - operand(1);
    case Operator::Multiply: return operand(0) * operand(1);
    case Operator::Divide: return operand(0) / operand(1);
    case Operator::Negate: return -operand(0);
    case Operator::Abs: return std::abs(operand(0));
    case Operator::Sqrt: return std::sqrt(operand(0));
    case Operator::Log: return std::log(operand(0));
    case Operator::Min:
    case Operator::Max: return extreme(formula, inputs);
    case Operator::Total: return evaluate(formula.operands[0], {inputs.total, inputs.total, inputs.zeroed});
    case Operator::Filter: break;
    }
    return noValue;
}

} // namespace

double evaluate(const Formula& formula, const FormulaInputs& inputs)
{
    const double value = &formula == inputs.zeroed ? 0 : unchecked(formula, inputs);
    return std::isfinite(value) ? value + 0.0 : noValue; // adding 0 turns -0 into 0
}

bool uses(const Formula& formula, Operator op)
{
    return formula.op == op ||
           std::ranges::any_of(formula.operands, [&](const Formula& operand) { return uses(operand, op); });
}

} // namespace pclens
