#include "core/align/runs.h"

#include "core/model/capabilities.h"

#include <set>

namespace pclens {
namespace {

constexpr DiagnosticKind sameFile{"run-given-twice", Severity::Warning,
                                  PCLENS_TEXT("%2 is given more than once under %3, which makes noise look too small."),
                                  PCLENS_TEXT("Record each repeat anew.")};

/// Exact profiles and sampled ones are told apart later, by the metric that is compared.
bool areAlike(const Capabilities& first, const Capabilities& second)
{
    return first.code == second.code && first.names == second.names;
}

} // namespace

Runs::Runs(const std::vector<LabelledRun>& given)
{
    std::set<std::pair<std::string, std::string>> seen;
    for (const auto& [label, dataset, work, usage] : given) {
        const Profile& profile = *dataset.profile;
        const Profile& baseline = *given.front().dataset.profile;
        if (!areAlike(capabilitiesOf(profile), capabilitiesOf(baseline)))
            refuseOtherKind(baseline, profile);
        const auto index = static_cast<size_t>(std::ranges::find(labels, label) - labels.begin());
        if (index == labels.size())
            labels.push_back(label);
        if (!profile.info.source.empty() && !seen.emplace(label, profile.info.source).second)
            diagnostics.add(sameFile, {profile.info.source, label});
        all.push_back({index, capabilitiesOf(profile).code ? withPlainFunctions(dataset) : dataset, work, usage});
    }
    if (labels.size() < 2)
        throw Error(PCLENS_TEXT("A comparison needs runs under two labels or more."));
    std::ranges::stable_sort(all, {}, &Run::label);

    std::vector<Dataset> datasets(all.size());
    std::vector<size_t> labelOf(all.size());
    std::ranges::transform(all, datasets.begin(), &Run::dataset);
    std::ranges::transform(all, labelOf.begin(), &Run::label);
    const std::vector<ModuleNames> names = commonModuleNames(datasets);
    functions = CommonFunctions(datasets, labelOf, names);
    for (size_t run = 0; run < all.size(); ++run)
        all[run].modules = names[run];
}

PcFilter Runs::filterFor(const PcFilter& filter, size_t run, size_t author) const
{
    if (filter.passesAll() || !capabilitiesOf(*all[run].dataset.profile).code)
        return filter;
    std::vector<ModuleNames> names(all.size());
    std::ranges::transform(all, names.begin(), &Run::modules);
    return functions.filterForRun(filterForRun(filter, names, run), run, author);
}

Scope Runs::scopeFor(Scope scope, size_t run, size_t author) const
{
    scope.where = filterFor(scope.where, run, author);
    for (StackEdit& edit : scope.edits)
        edit.function = filterFor(edit.function, run, author);
    return scope;
}

Metric Runs::metricFor(Metric metric, size_t run, size_t author) const
{
    for (SetUse& set : metric.sets)
        set.filter = filterFor(set.filter, run, author);
    for (std::vector<Source>& sum : metric.sums) {
        for (Source& source : sum)
            source.filter = filterFor(source.filter, run, author);
    }
    return metric;
}

void refuseOtherKind(const Profile& baseline, const Profile& other)
{
    throw Error(PCLENS_TEXT("%1 (%t2) and %3 (%t4) do not compare: runs must all be sampled profiles, all exact "
                            "profiles, all counter files or all timings."),
                {baseline.info.source, baseline.info.format, other.info.source, other.info.format});
}

bool holdsAcrossRuns(const PcFilter& filter)
{
    std::vector<Term> terms;
    filter.collectTerms(terms);
    return std::ranges::all_of(terms, [](const Term& term) {
        const Dimension& dimension = dimensionOf(term.kind);
        return dimension.comparable && (!term.testsContext() || dimension.basis == Dimension::Basis::Column);
    });
}

} // namespace pclens
