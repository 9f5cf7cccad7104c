#pragma once

#include "core/metrics/lexer.h"
#include "core/model/instruction_class.h"

#include <algorithm>
#include <array>
#include <vector>

namespace pclens {

/// One test of a sample.
struct Term {
    enum class Kind : uint8_t {
        Class,
        Kernel,
        User,
        Function,
        Module,
        File,
        Under,
        Thread,
        Process,
        Source,
        Label,
        Address,
        Line,
        Cpu,
        Time
    };

    Kind kind = Kind::Class;
    ClassSet classes{}; ///< Class: passes with any of these.
    std::string glob{};
    /// Address, Line, Cpu and Time: both ends are inside. Time is in nanoseconds from the first sample.
    uint64_t low = 0;
    uint64_t high = 0;

    /// Whether it looks at a sample's thread, CPU or time rather than at its stack.
    [[nodiscard]] bool testsContext() const;
    [[nodiscard]] bool covers(uint64_t value) const { return low <= value && value <= high; }
    [[nodiscard]] std::string text() const;
    bool operator==(const Term&) const = default;
};

/// A word of the filter language that is no instruction class.
struct TermWord {
    enum class Value : uint8_t { None, Glob, Range };

    std::string_view word;
    Term::Kind kind;
    Value value;
};

inline constexpr std::array<TermWord, 14> termWords{{
    {"kernel", Term::Kind::Kernel, TermWord::Value::None},
    {"user", Term::Kind::User, TermWord::Value::None},
    {"function", Term::Kind::Function, TermWord::Value::Glob},
    {"module", Term::Kind::Module, TermWord::Value::Glob},
    {"file", Term::Kind::File, TermWord::Value::Glob},
    {"under", Term::Kind::Under, TermWord::Value::Glob},
    {"thread", Term::Kind::Thread, TermWord::Value::Glob},
    {"process", Term::Kind::Process, TermWord::Value::Glob},
    {"source", Term::Kind::Source, TermWord::Value::Glob},
    {"label", Term::Kind::Label, TermWord::Value::Glob},
    {"address", Term::Kind::Address, TermWord::Value::Range},
    {"line", Term::Kind::Line, TermWord::Value::Range},
    {"cpu", Term::Kind::Cpu, TermWord::Value::Range},
    {"time", Term::Kind::Time, TermWord::Value::Range},
}};

/// The instruction classes and "memory".
[[nodiscard]] std::vector<std::string> classWords();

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
/// The term of a kind that takes a glob, with the one that matches `name` and nothing else.
[[nodiscard]] PcFilter named(Term::Kind kind, std::string_view name);

/// These throw SyntaxError. The first reads as far as the filter goes; the second reads all of `text`.
[[nodiscard]] PcFilter parsePcFilter(Lexer& lexer, size_t depth);
[[nodiscard]] PcFilter parsePcFilter(std::string_view text);

} // namespace pclens
