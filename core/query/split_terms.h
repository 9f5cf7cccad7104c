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
    }

    /// Whether samples of one kind of stack and of context pass `filter`, which is one of the query's own. Stacks that
    /// its edits leave out pass none.
    [[nodiscard]] bool passes(const PcFilter& filter, const Passes& stack, const Passes& context) const
    {
        return stack.back() != '1' && filter.passes([&](const Term& term) {
            const std::vector<Term>& terms = term.testsContext() ? ofContexts : ofStacks;
            const auto index = static_cast<size_t>(std::ranges::find(terms, term) - terms.begin());
            return (term.testsContext() ? context : stack)[index] == '1';
        });
    }

    std::vector<Term> ofStacks;
    std::vector<Term> ofContexts;
};

} // namespace pclens
