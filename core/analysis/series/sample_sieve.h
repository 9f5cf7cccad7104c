#pragma once

#include "core/query/term_tests.h"

#include <map>

namespace pclens {

/// Says whether single samples pass a query's filters, for those who need the samples themselves rather than sums.
class SampleSieve {
public:
    SampleSieve(const StackView& view, const Query& query);

    /// `filter` is one of the query's own. Samples that the query's edits leave out pass none.
    [[nodiscard]] bool passes(const PcFilter& filter, const Samples& samples, size_t index)
    {
        return (filter.passesAll() && !edited_) || lookUp(filter, samples, index);
    }

private:
    bool lookUp(const PcFilter& filter, const Samples& samples, size_t index);

    SplitTerms terms_;
    StackKinds stacks_;
    ContextKinds contexts_;
    bool edited_;
    /// For each filter, by kind of stack and of context.
    std::map<const PcFilter*, FlatMap<std::tuple<uint32_t, size_t>, bool>> answers_;
};

} // namespace pclens
