#include "core/counters/sample_sieve.h"

namespace pclens {
namespace {

std::vector<Term> termsOf(const Query& query, bool ofContext)
{
    std::vector<Term> terms = query.terms();
    std::erase_if(terms, [&](const Term& term) { return term.testsContext() != ofContext; });
    return terms;
}

} // namespace

SampleSieve::SampleSieve(const StackView& view, const Query& query)
    : stackTerms_(termsOf(query, false)), contextTerms_(termsOf(query, true)), stacks_(sortStacks(view, stackTerms_)),
      contexts_(view.profile(), contextTerms_), edited_(view.isEdited())
{
}

bool SampleSieve::lookUp(const PcFilter& filter, const Samples& samples, size_t index)
{
    const uint32_t stack = stacks_.kindOf[samples.stack[index]];
    const size_t context = contexts_.kindOf(samples.thread[index], samples.cpu[index], samples.time[index]);
    const auto [entry, isNew] = answers_[&filter].try_emplace({stack, context});
    if (!isNew)
        return entry->second;

    const Passes& ofStack = stacks_.table[stack];
    const Passes ofContext = contexts_.passes(context);
    const auto holds = [&](const Term& term) {
        const std::vector<Term>& terms = term.testsContext() ? contextTerms_ : stackTerms_;
        const auto place = static_cast<size_t>(std::ranges::find(terms, term) - terms.begin());
        return (term.testsContext() ? ofContext : ofStack)[place] == '1';
    };
    return entry.value() = ofStack.back() != '1' && filter.passes(holds);
}

} // namespace pclens
