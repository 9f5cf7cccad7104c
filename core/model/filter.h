#pragma once

#include "core/model/dimension.h"

#include <algorithm>

namespace pclens {

/// What the term "memory" passes.
inline constexpr ClassSet memoryClasses{InstructionClass::Load, InstructionClass::Store};

/// One test of a sample, by one key.
struct Term {
    Key kind = Key::Class;
    ClassSet classes{}; ///< Class: passes with any of these.
    std::string glob{};
    /// Of a range: both ends are inside. Time is in nanoseconds from the first sample.
    uint64_t low = 0;
    uint64_t high = 0;

    /// See isContextKey().
    [[nodiscard]] bool testsContext() const { return isContextKey(kind); }
    [[nodiscard]] bool covers(uint64_t value) const { return low <= value && value <= high; }
    /// Like "6..8".
    [[nodiscard]] std::string range() const;
    [[nodiscard]] std::string text() const;
    bool operator==(const Term&) const = default;
};

/// Says which samples count. The default one passes them all.
struct PcFilter {
    enum class Op : uint8_t { And, Or, Not, Term };

    Op op = Op::And;
    Term term{};
    std::vector<PcFilter> operands{};

    [[nodiscard]] bool passesAll() const { return op == Op::And && operands.empty(); }
    [[nodiscard]] std::string text() const;
    /// Appends the terms that `terms` does not hold yet.
    void collectTerms(std::vector<Term>& terms) const;
    bool operator==(const PcFilter&) const = default;

    /// `holds` says whether the sample passes a Term.
    template <class Predicate>
    [[nodiscard]] bool passes(const Predicate& holds) const
    {
        const auto operandPasses = [&](const PcFilter& operand) { return operand.passes(holds); };
        switch (op) {
        case Op::And: return std::ranges::all_of(operands, operandPasses);
        case Op::Or: return std::ranges::any_of(operands, operandPasses);
        case Op::Not: return !operandPasses(operands.front());
        case Op::Term: break;
        }
        return holds(term);
    }
};

/// The filter that passes what both pass.
[[nodiscard]] PcFilter both(const PcFilter& first, const PcFilter& second);

[[nodiscard]] PcFilter negated(PcFilter filter);
/// The term of a key that takes a glob, with the one that matches `name` and nothing else.
[[nodiscard]] PcFilter named(Key key, std::string_view name);
/// The term of a key that takes a range.
[[nodiscard]] PcFilter within(Key key, uint64_t low, uint64_t high);

} // namespace pclens
