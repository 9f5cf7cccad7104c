#pragma once

#include "core/query/query.h"
#include "core/query/term_tests.h"

#include <algorithm>

namespace pclens {

/// A query's terms, as sortStacks() and ContextKinds take them.
struct SplitTerms {
    explicit SplitTerms(const Query& query)
    {
        for (const Term& term : query.terms())
            (term.testsContext() ? ofContexts : ofStacks).push_back(term);
        if (std::ranges::count(ofStacks, Term::Kind::Class, &Term::kind) > 0)
            unknownCode.collectTerms(ofStacks);
    }

    /// Whether samples of one kind of stack and of context pass `filter`, which is one of the query's own. Stacks that
    /// its edits leave out pass none. `guess` stands in for the classes of their instruction.
    [[nodiscard]] bool passes(const PcFilter& filter, const Passes& stack, const Passes& context,
                              std::optional<ClassSet> guess = std::nullopt) const
    {
        return stack.back() != '1' && filter.passes([&](const Term& term) {
            if (guess && term.kind == Term::Kind::Class)
                return guess->intersects(term.classes);
            const std::vector<Term>& terms = term.testsContext() ? ofContexts : ofStacks;
            const auto index = static_cast<size_t>(std::ranges::find(terms, term) - terms.begin());
            return (term.testsContext() ? context : stack)[index] == '1';
        });
    }

    /// It counts as one of the query's own filters if any of those tests a class.
    PcFilter unknownCode{PcFilter::Op::Term, {Term::Kind::Class, {InstructionClass::Unknown}}};
    std::vector<Term> ofStacks;
    std::vector<Term> ofContexts;
};

} // namespace pclens
