#include "core/present/stacks/tally.h"

#include "core/model/capabilities.h"
#include "core/query/term_tests.h"

#include <bit>
#include <cmath>

namespace pclens {
namespace {

constexpr DiagnosticKind estimatedStacks{
    "estimated-stacks-written", Severity::Warning,
    PCLENS_TEXT("The input holds calls but no stacks. The stacks written are estimates, and the file cannot say so."),
    PCLENS_TEXT("Save a session to keep that mark.")};

constexpr DiagnosticKind nothingSelected{"nothing-written", Severity::Warning,
                                         PCLENS_TEXT("No sample passes the filters, so the file holds none."), ""};

void requireSums(const Profile& profile, const std::vector<Metric>& metrics)
{
    if (!capabilitiesOf(profile).names)
        throw Error(PCLENS_TEXT("%1: holds counts without stacks, so it can only be saved as a session"),
                    {profile.info.source});
    if (metrics.empty())
        throw Error(PCLENS_TEXT("There is no metric to write"));
    for (const Metric& metric : metrics) {
        if (!metric.additive) {
            throw Error(PCLENS_TEXT("The metric %1 does not add up over stacks, and other tools would add it up. Write "
                                    "the metrics that it is made of, or save a session."),
                        {metric.name});
        }
        const std::vector<double> ones(metric.sums.size(), 1);
        if (!metric.hasValue() || std::isnan(evaluate(metric.formula, {ones, ones})))
            throw Error(PCLENS_TEXT("The metric %1 has no value in this profile"), {metric.name});
    }
}

/// Equal for periods that are within a half of each other. Taking those as equal loses at most 4% of their variance.
uint32_t bandOf(double period)
{
    return static_cast<uint32_t>(std::bit_cast<uint64_t>(period) >> 51U);
}

} // namespace

class Tally::Scan {
public:
    Scan(Tally& tally, const Profile& profile, const Query& query, Detail detail)
        : tally_(tally), profile_(profile), query_(query), detail_(detail), terms_(query)
    {
    }

    void add(EventId id, Progress& progress)
    {
        const Event& event = profile_.events[id];
        const bool moved = query_.scope.deskid && event.hasSkid;
        const StackKinds stacks = sortStacks(tally_.views_[moved ? 1 : 0], terms_.ofStacks);
        const ContextKinds contexts(tally_.views_[0].dataset(), terms_.ofContexts);
        const bool detailed = detail_ == Detail::Samples;
        const bool varies = detailed && event.sampled && event.minPeriod != event.maxPeriod;
        const EventId apart = detailed && isSummedWithOthers(id) ? id : EventId();

        FlatMap<std::tuple<uint32_t, size_t>, std::vector<double>> factors;
        for (size_t i = 0; i < event.samples.size(); ++i) {
            if (i % 4096 == 0)
                progress.advance(static_cast<double>(i) / static_cast<double>(event.samples.size()));
            const Sample sample = event.samples[i];
            const uint32_t stack = stacks.kindOf[sample.stack];
            const size_t context = contexts.kindOf(event.samples, i);
            const auto [known, isNew] = factors.try_emplace({stack, context});
            if (isNew)
                known.value() = factorsFor(id, stacks.table[stack], contexts.passes(context));
            if (known->second.empty())
                continue;
            const size_t entry = entryFor({sample.stack, detailed ? sample.thread : ThreadId(), moved}, apart,
                                          varies ? bandOf(sample.weight / static_cast<double>(sample.count)) : 0);
            charge(entry, sample, known->second);
        }
    }

private:
    [[nodiscard]] bool isSummedWithOthers(EventId event) const
    {
        return std::ranges::any_of(query_.metrics, [&](const Metric& metric) {
            const MetricSet events = metric.events();
            return events.size() > 1 && std::ranges::count(events, event) > 0;
        });
    }

    /// What each metric makes of a sample of weight 1; empty if none counts it. An additive formula is linear.
    [[nodiscard]] std::vector<double> factorsFor(EventId event, const TermMask& ofStack,
                                                 const TermMask& ofContext) const
    {
        const auto passes = [&](const PcFilter& filter) { return terms_.passes(filter, ofStack, ofContext); };
        if (!passes(query_.scope.where))
            return {};
        std::vector<double> factors;
        for (const Metric& metric : query_.metrics) {
            std::vector<double> sums;
            for (const std::vector<Source>& sources : metric.sums) {
                double& sum = sums.emplace_back();
                for (const Source& source : sources)
                    sum += source.event == event && passes(source.filter) ? source.coefficient : 0;
            }
            factors.push_back(evaluate(metric.formula, {sums, sums}));
        }
        if (std::ranges::all_of(factors, [](double factor) { return factor == 0; }))
            return {};
        return factors;
    }

    size_t entryFor(const Entry& entry, EventId apart, uint32_t band)
    {
        const auto [known, isNew] =
            entries_.try_emplace({entry.stack, entry.thread, apart, band * 2 + (entry.moved ? 1 : 0)},
                                 static_cast<uint32_t>(tally_.entries_.size()));
        if (isNew) {
            tally_.entries_.push_back(entry);
            for (Column& column : tally_.columns_) {
                column.values.push_back(0);
                column.counts.push_back(0);
            }
        }
        return known->second;
    }

    void charge(size_t entry, const Sample& sample, const std::vector<double>& factors)
    {
        for (size_t metric = 0; metric < factors.size(); ++metric) {
            if (factors[metric] != 0) {
                tally_.columns_[metric].values[entry] += factors[metric] * sample.weight;
                tally_.columns_[metric].counts[entry] += sample.count;
            }
        }
    }

    Tally& tally_;
    const Profile& profile_;
    const Query& query_;
    Detail detail_;
    SplitTerms terms_;
    FlatMap<std::tuple<StackId, ThreadId, EventId, uint32_t>, uint32_t> entries_;
};

Tally::Tally(const Dataset& dataset, const std::vector<Metric>& metrics, const Scope& scope, Detail detail,
             Progress& progress)
    : views_{StackView(dataset, scope, false), StackView(dataset, scope, true)}, columns_(metrics.size())
{
    const Profile& profile = *dataset.profile;
    requireSums(profile, metrics);
    IdVector<EventId, bool> used(profile.events.size());
    for (size_t metric = 0; metric < metrics.size(); ++metric) {
        for (const EventId event : metrics[metric].events()) {
            used[event] = true;
            columns_[metric].sampled = columns_[metric].sampled && profile.events[event].sampled;
        }
    }

    progress.begin(PCLENS_TEXT("Adding up samples"));
    const Query query{metrics, scope};
    Scan scan(*this, profile, query, detail);
    for (const EventId event : used.ids()) {
        if (used[event])
            scan.add(event, progress);
    }
    for (size_t metric = 0; metric < metrics.size(); ++metric) {
        if (!std::ranges::all_of(columns_[metric].values, [](double value) { return std::abs(value) <= 1e100; }))
            throw Error(PCLENS_TEXT("The values of the metric %1 are too large to write"), {metrics[metric].name});
    }
    if (entries_.empty())
        diagnostics_.add(nothingSelected);
    else if (profile.stacksAreEstimated)
        diagnostics_.add(estimatedStacks);
}

} // namespace pclens
