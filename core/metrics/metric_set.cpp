#include "core/metrics/metric_set.h"

#include "core/metrics/lexer.h"
#include "core/pmu/event_name.h"
#include "core/support/glob.h"
#include "core/support/text.h"

#include <algorithm>
#include <array>

namespace pclens {

MetricSet select(const Profile& profile, std::string_view glob)
{
    const Glob pattern(glob, Glob::Case::Any);
    MetricSet set;
    for (const EventId id : profile.events.ids()) {
        if (std::ranges::any_of(pmu::namesOf(profile.events[id]),
                                [&](const auto& name) { return pattern.matches(name); }))
            set.push_back(id);
    }
    return set;
}

bool overlap(const Event& first, const Event& second)
{
    const auto share = [&](std::string_view levels) {
        return std::ranges::any_of(levels, [&](char level) {
            return first.modes.find(level) != std::string::npos && second.modes.find(level) != std::string::npos;
        });
    };
    return !first.encoding.empty() && first.encoding == second.encoding && first.modes != second.modes && share("uk") &&
           share("GH");
}

std::vector<MetricSet> byCopies(const Profile& profile, const MetricSet& set)
{
    std::vector<MetricSet> families;
    for (const EventId id : set) {
        const auto family = std::ranges::find_if(families, [&](const MetricSet& copies) {
            return areCopies(profile.events[copies.front()], profile.events[id]);
        });
        (family == families.end() ? families.emplace_back() : *family).push_back(id);
    }
    return families;
}

std::string nativeName(const Profile& profile, const MetricSet& set)
{
    std::vector<std::string> parts;
    for (const MetricSet& copies : byCopies(profile, set)) {
        std::vector<std::string> names;
        for (const EventId id : copies)
            names.push_back("[" + profile.events[id].name + "]");
        parts.push_back(names.size() == 1 ? names.front() : "mean(" + join(names, ", ") + ")");
    }
    return parts.empty() ? "[no-matching-metrics]" : join(parts, "+");
}

std::string referenceTo(const Profile& profile, EventId event)
{
    const std::string& name = profile.events[event].name;
    std::string base = pmu::baseEventName(name);
    if (isName(base) && byCopies(profile, select(profile, base)).size() == 1)
        return base;
    return isName(name) ? name : Glob::quoted(name);
}

std::string_view PeriodCheck::word() const
{
    constexpr std::array<std::string_view, 5> words{PCLENS_TEXT("uniform"), PCLENS_TEXT("mixed"),
                                                    PCLENS_TEXT("variable"), PCLENS_TEXT("empty"), PCLENS_TEXT("none")};
    return words[static_cast<size_t>(result)];
}

PeriodCheck checkPeriods(const Profile& profile, const MetricSet& set)
{
    // The period that an event was configured with only matters when there is no sample to look at.
    const auto hasSamples = [&](EventId id) { return profile.events[id].samples.size() > 0; };
    const bool anySamples = std::ranges::any_of(set, hasSamples);

    PeriodCheck check{set.empty() ? PeriodCheck::Result::Empty : PeriodCheck::Result::None};
    bool varies = false;
    for (const EventId id : set) {
        const Event& event = profile.events[id];
        if (!event.sampled || (anySamples && !hasSamples(id)))
            continue;
        const bool first = check.result == PeriodCheck::Result::None;
        check.min = first ? event.minPeriod : std::min(check.min, event.minPeriod);
        check.max = first ? event.maxPeriod : std::max(check.max, event.maxPeriod);
        check.result = check.min == check.max ? PeriodCheck::Result::Uniform : PeriodCheck::Result::Mixed;
        varies = varies || event.minPeriod != event.maxPeriod || event.maxPeriod == 0;
    }
    if (varies)
        check.result = PeriodCheck::Result::Variable;
    return check;
}

} // namespace pclens
