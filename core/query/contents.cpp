#include "core/query/contents.h"

namespace pclens {
namespace {

constexpr const char* forSamples = PCLENS_TEXT("A profile from perf record has them.");

constexpr DiagnosticKind noStacks{"no-stacks", Severity::Warning,
                                  PCLENS_TEXT("The samples have no call stacks, so callers get no cost."),
                                  PCLENS_TEXT("Record with perf record -g or --call-graph dwarf.")};
constexpr DiagnosticKind noCalls{"no-stacks", Severity::Warning,
                                 PCLENS_TEXT("The input does not say who called what, so callers get no cost."),
                                 PCLENS_TEXT("Callgrind does, and so does perf record -g.")};
constexpr DiagnosticKind timingsOnly{
    "no-code", Severity::Warning,
    PCLENS_TEXT("Measurements have names and values, but no call stacks, lines or instructions."), forSamples};
constexpr DiagnosticKind readingsOnly{"no-code", Severity::Warning,
                                      PCLENS_TEXT("A counter file has no functions, stacks, lines or instructions."),
                                      forSamples};

Diagnostic once(const DiagnosticKind& kind)
{
    return {kind.id, kind.severity, kind.text, kind.remedy, {}, 1};
}

} // namespace

bool Contents::has(Key key) const
{
    return presences.contains(key) && presences.at(key).has;
}

Contents contentsOf(const Dataset& dataset)
{
    const Profile& profile = *dataset.profile;
    Contents contents{capabilitiesOf(profile), profile.hasCallers()};
    for (const Dimension& dimension : dimensions())
        contents.presences[dimension.key] = dimension.presence != nullptr ? dimension.presence(dataset) : Presence();
    return contents;
}

Diagnostic lackOf(const Contents& contents, Key key)
{
    if (!contents.code && !isContextKey(key))
        return lackOfStacks(contents);
    return once(*contents.presences.at(key).lack);
}

Diagnostic lackOfStacks(const Contents& contents)
{
    if (!contents.code)
        return once(contents.names ? timingsOnly : readingsOnly);
    return once(contents.sampled ? noStacks : noCalls);
}

bool hasRowsOf(const Profile& profile, const Metric& metric, Key key)
{
    return dimensionOf(key).basis != Dimension::Basis::Column || columnValues(profile, key).size() == 1 ||
           std::ranges::any_of(metric.events(), [&](EventId id) {
               // Sessions and merging give every event every column.
               const auto& columns = profile.events[id].samples.columns;
               const auto ids = columns.find(wordOf(key));
               return ids != columns.end() && (!ids->second.isConstant() || ids->second[0] != 0);
           });
}

bool hasNegativeSamples(const Profile& profile, const Metric& metric)
{
    return !capabilitiesOf(profile).singleValues &&
           std::ranges::any_of(metric.events(), [&](EventId id) { return profile.events[id].minPeriod < 0; });
}

} // namespace pclens
