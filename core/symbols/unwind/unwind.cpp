#include "core/symbols/unwind/unwind.h"

#include <algorithm>

namespace pclens::symbols {
namespace {

using Value = std::optional<uint64_t>;

/// More than fit in the largest dump.
constexpr size_t mostFrames = 8200;
/// What lies further above the dump is taken to be no part of this stack.
constexpr uint64_t largestFrame = uint64_t{8} << 20U;

class Walk {
public:
    Walk(Architecture architecture, const Registers& registers, const StackDump& stack, const RuleFinder& ruleAt)
        : arm_(architecture == Architecture::AArch64), roles_(rolesOf(architecture)), registers_(registers),
          context_{registers_, stack}, ruleAt_(ruleAt)
    {
    }

    StackEnd run(std::vector<UnwoundFrame>& frames)
    {
        frames.assign(1, {registers_.get(roles_.pc).value_or(0)});
        const FrameRule* rule = ruleAt_(frames.back().address);
        while (rule && frames.size() < mostFrames) {
            if (rule->kind == FrameRule::Kind::Outermost)
                return StackEnd::Complete;
            if (rule->kind == FrameRule::Kind::NoBinary)
                return StackEnd::NoBinary;
            if (!step(*rule, frames.back().returnAddress))
                return failure(*rule);
            const Value caller = registers_.get(rule->returnColumn);
            if (!caller)
                return failure(*rule);
            if (*caller == 0 && rule->kind == FrameRule::Kind::Call)
                return StackEnd::Complete;
            UnwoundFrame& frame = frames.emplace_back();
            frame.address = *caller;
            frame.returnAddress = rule->kind != FrameRule::Kind::Signal;
            const FrameRule* next = locate(frame);
            if (!next) {
                frames.pop_back();
                return failure(*rule);
            }
            // No call comes before the code that a signal handler returns to.
            if (next->kind == FrameRule::Kind::Signal)
                frame.returnAddress = false;
            registers_.set(roles_.pc, frame.address);
            rule = next;
        }
        return StackEnd::Unreadable;
    }

private:
    [[nodiscard]] StackEnd failure(const FrameRule& rule) const
    {
        const StackDump& stack = context_.stack;
        if (stack.full && context_.missed - stack.start < largestFrame)
            return StackEnd::DumpTooSmall;
        const bool guessed = rule.kind == FrameRule::Kind::FramePointer && !stack.bytes.empty();
        return guessed ? StackEnd::NoRules : StackEnd::Unreadable;
    }

    /// Finds a caller's rule, at the call instruction: what follows a call may be another function.
    const FrameRule* locate(UnwoundFrame& frame) const
    {
        const uint64_t back = frame.returnAddress ? 1 : 0;
        if (!arm_)
            return ruleAt_(frame.address - back);
        const uint64_t signedAddress = frame.address;
        for (const unsigned width : armAddressWidths) {
            frame.address = signedAddress & ((uint64_t{1} << width) - 1);
            if (const FrameRule* rule = ruleAt_(frame.address - back))
                return rule;
        }
        return nullptr;
    }

    /// For the rules that are not simply a register plus an offset.
    [[gnu::noinline]] Value unusualCfa(const FrameRule& rule)
    {
        if (rule.cfaIsExpression)
            return evaluate(rule.expressions.front(), context_);
        // The frame pointer points to where this function saved its caller's.
        const auto saved = std::ranges::find(rule.saved, roles_.framePointer, &RegisterRule::number);
        const Value pointer = registers_.get(roles_.framePointer);
        if (saved == rule.saved.end() || saved->kind != RegisterRule::Kind::AtOffset || !pointer ||
            rule.kind == FrameRule::Kind::Signal)
            return std::nullopt;
        return *pointer - static_cast<uint64_t>(saved->operand);
    }

    bool findCfa(const FrameRule& rule, uint64_t& cfa)
    {
        if (rule.cfaIsExpression || (roughStackPointer_ && rule.cfaRegister == roles_.stackPointer)) {
            context_.cfa = std::nullopt;
            const Value found = unusualCfa(rule);
            cfa = found.value_or(0);
            return found.has_value();
        }
        const Value base = registers_.get(rule.cfaRegister);
        cfa = base.value_or(0) + static_cast<uint64_t>(rule.cfaOffset);
        return base.has_value();
    }

    void load(uint8_t number, uint64_t address, Registers& caller)
    {
        // In an epilogue the rules still name the slots that have been popped, which lie just below the dump.
        constexpr uint64_t reach = 512;
        if (const Value value = context_.read(address)) [[likely]]
            caller.set(number, *value);
        else if (context_.stack.start - address - 1 >= reach || number == roles_.pc)
            caller.forget(number);
    }

    /// For rules that read registers, none of which may change before all are known.
    [[gnu::noinline]] void restoreInGeneral(const FrameRule& rule, uint64_t cfa)
    {
        using enum RegisterRule::Kind;
        context_.cfa = cfa;
        Registers caller = registers_;
        caller.set(roles_.stackPointer, cfa);
        for (const auto [number, kind, signedOperand] : rule.saved) {
            const auto operand = static_cast<uint64_t>(signedOperand);
            Value value = cfa + operand;
            if (kind != AtOffset)
                value = kind == InRegister ? registers_.get(operand) : evaluate(rule.expressions[operand], context_);
            if (!value)
                caller.forget(number);
            else if (kind == AtOffset || kind == AtExpression)
                load(number, *value, caller);
            else
                caller.set(number, *value);
        }
        registers_ = caller;
    }

    /// Turns the registers into the caller's. `called` says that this frame has made a call.
    bool step(const FrameRule& rule, bool called)
    {
        const uint64_t stackPointer = registers_.get(roles_.stackPointer).value_or(UINT64_MAX);
        const bool guessed = rule.kind == FrameRule::Kind::FramePointer;
        context_.missed = 0;
        uint64_t cfa = 0;
        if (!findCfa(rule, cfa) || (guessed && (cfa % 8 != 0 || cfa - 16 < stackPointer)))
            return false;

        if (rule.onlyOffsets) [[likely]] {
            // Its own call has overwritten the link register.
            if (called || !arm_)
                registers_.forget(roles_.returnAddress);
            registers_.set(roles_.stackPointer, cfa);
            for (const RegisterRule& saved : rule.saved)
                load(saved.number, cfa + static_cast<uint64_t>(saved.operand), registers_);
        } else {
            restoreInGeneral(rule, cfa);
        }
        // An AArch64 frame record may lie anywhere in its frame.
        roughStackPointer_ = guessed && arm_;

        // The stack must shrink, which rules out loops. Only a leaf can do without a frame.
        const uint64_t callers = registers_.get(roles_.stackPointer).value_or(0);
        return rule.kind == FrameRule::Kind::Signal || callers > stackPointer || (callers == stackPointer && !called);
    }

    bool arm_;
    RegisterRoles roles_;
    Registers registers_;
    FrameContext context_;
    const RuleFinder& ruleAt_;
    bool roughStackPointer_ = false;
};

} // namespace

StackEnd unwind(Architecture architecture, const Registers& registers, const StackDump& stack, const RuleFinder& ruleAt,
                std::vector<UnwoundFrame>& frames)
{
    return Walk(architecture, registers, stack, ruleAt).run(frames);
}

} // namespace pclens::symbols
