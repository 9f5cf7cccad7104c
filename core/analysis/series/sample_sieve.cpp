#include "core/analysis/series/sample_sieve.h"

namespace pclens {

SampleSieve::SampleSieve(const StackView& view, const Query& query)
    : terms_(query), stacks_(sortStacks(view, terms_.ofStacks)), contexts_(view.dataset(), terms_.ofContexts),
      edited_(view.isEdited())
{
}

bool SampleSieve::lookUp(const PcFilter& filter, const Samples& samples, size_t index)
{
    const uint32_t stack = stacks_.kindOf[samples.stack[index]];
    const size_t context = contexts_.kindOf(samples, index);
    const auto [entry, isNew] = answers_[&filter].try_emplace({stack, context});
    if (isNew)
        entry.value() = terms_.passes(filter, stacks_.table[stack], contexts_.passes(context));
    return entry->second;
}

} // namespace pclens
