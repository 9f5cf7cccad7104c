#include "core/symbols/unwind/expression.h"

#include <dwarf.h>

#include <algorithm>

namespace pclens::symbols {
namespace {

using Value = std::optional<uint64_t>;

constexpr size_t mostSteps = 1000;
constexpr uint64_t jumpSize = 3;

Value combine(uint8_t code, uint64_t left, uint64_t right)
{
    const auto signedLeft = static_cast<int64_t>(left);
    const auto signedRight = static_cast<int64_t>(right);
    switch (code) {
    case DW_OP_and: return left & right;
    case DW_OP_or: return left | right;
    case DW_OP_xor: return left ^ right;
    case DW_OP_plus: return left + right;
    case DW_OP_minus: return left - right;
    case DW_OP_mul: return left * right;
    case DW_OP_div:
        if (right == 0)
            return std::nullopt;
        return signedRight == -1 ? -left : static_cast<uint64_t>(signedLeft / signedRight);
    case DW_OP_mod: return right == 0 ? Value() : left % right;
    case DW_OP_shl: return right < 64 ? left << right : 0;
    case DW_OP_shr: return right < 64 ? left >> right : 0;
    case DW_OP_shra: {
        const uint64_t sign = signedLeft < 0 ? UINT64_MAX : 0;
        return right < 64 ? ((left ^ sign) >> right) ^ sign : sign;
    }
    case DW_OP_eq: return left == right;
    case DW_OP_ne: return left != right;
    case DW_OP_lt: return signedLeft < signedRight;
    case DW_OP_le: return signedLeft <= signedRight;
    case DW_OP_gt: return signedLeft > signedRight;
    case DW_OP_ge: return signedLeft >= signedRight;
    default: return std::nullopt;
    }
}

/// After any fault it goes on with zeros, and has no result.
class Machine {
public:
    explicit Machine(FrameContext& context) : context_(context) {}

    Value run(const Expression& expression)
    {
        size_t steps = 0;
        for (auto next = expression.begin(); ok_ && next != expression.end(); ok_ = ok_ && ++steps < mostSteps) {
            const Operation& operation = *next++;
            if (operation.code != DW_OP_skip && operation.code != DW_OP_bra) {
                apply(operation);
            } else if (operation.code == DW_OP_skip || pop() != 0) {
                const uint64_t target =
                    operation.offset + jumpSize + static_cast<uint64_t>(static_cast<int16_t>(operation.first));
                next = std::ranges::find(expression, target, &Operation::offset);
                ok_ = ok_ && (next != expression.end() || target > expression.back().offset);
            }
        }
        const uint64_t result = pop();
        return ok_ ? Value(result) : std::nullopt;
    }

private:
    void push(Value value)
    {
        ok_ = ok_ && value && depth_ < values_.size();
        if (ok_)
            values_[depth_++] = *value;
    }

    uint64_t pop()
    {
        ok_ = ok_ && depth_ > 0;
        return ok_ ? values_[--depth_] : 0;
    }

    void pick(uint64_t index) { push(index < depth_ ? Value(values_[depth_ - 1 - index]) : std::nullopt); }

    /// Moves the top value below the next `count` - 1.
    void sink(size_t count)
    {
        ok_ = ok_ && depth_ >= count;
        for (size_t index = 1; ok_ && index < count; ++index)
            std::swap(values_[depth_ - index], values_[depth_ - index - 1]);
    }

    void pushRegister(uint64_t number, uint64_t offset)
    {
        const Value value = context_.registers.get(number);
        push(value ? Value(*value + offset) : std::nullopt);
    }

    void apply(const Operation& operation)
    {
        const uint8_t code = operation.code;
        if (code >= DW_OP_lit0 && code <= DW_OP_lit31)
            push(code - DW_OP_lit0);
        else if (code >= DW_OP_const1u && code <= DW_OP_consts)
            push(operation.first);
        else if (code >= DW_OP_breg0 && code <= DW_OP_breg31)
            pushRegister(code - DW_OP_breg0, operation.first);
        else
            applyOther(operation);
    }

    void applyOther(const Operation& operation)
    {
        switch (operation.code) {
        case DW_OP_nop:
        case DW_OP_stack_value: break;
        case DW_OP_bregx: pushRegister(operation.first, operation.second); break;
        case DW_OP_call_frame_cfa: push(context_.cfa); break;
        case DW_OP_dup: pick(0); break;
        case DW_OP_over: pick(1); break;
        case DW_OP_pick: pick(operation.first); break;
        case DW_OP_drop: pop(); break;
        case DW_OP_swap: sink(2); break;
        case DW_OP_rot: sink(3); break;
        case DW_OP_deref: push(context_.read(pop())); break;
        case DW_OP_deref_size: push(operation.first - 1 < 8 ? context_.read(pop(), operation.first) : Value()); break;
        case DW_OP_plus_uconst: push(pop() + operation.first); break;
        case DW_OP_neg: push(-pop()); break;
        case DW_OP_not: push(~pop()); break;
        case DW_OP_abs: {
            const uint64_t value = pop();
            push(std::min(value, -value));
            break;
        }
        default: {
            const uint64_t right = pop();
            push(combine(operation.code, pop(), right));
        }
        }
    }

    FrameContext& context_;
    std::array<uint64_t, 32> values_{};
    size_t depth_ = 0;
    bool ok_ = true;
};

} // namespace

std::optional<uint64_t> evaluate(const Expression& expression, FrameContext& context)
{
    return Machine(context).run(expression);
}

} // namespace pclens::symbols
