#include "core/analysis/compare/metric_choice.h"

#include "core/analysis/compare/operations.h"
#include "core/pmu/event_name.h"

namespace pclens {

std::string usualMetricOf(const std::vector<LabelledRun>& runs)
{
    const Profile& baseline = *runs.front().dataset.profile;
    if (baseline.sampleCount() == 0)
        return "";
    const bool byColumn =
        capabilitiesOf(baseline).singleValues && std::ranges::all_of(runs, lacksNames, &LabelledRun::dataset);
    const bool hasSeveral = byColumn && std::ranges::any_of(runs, [](const LabelledRun& run) {
                                return measuredEvents(*run.dataset.profile).size() > 1;
                            });
    return hasSeveral ? "" : baseline.events[firstEvent(baseline)].name;
}

std::string nameInBaseline(const std::vector<LabelledRun>& runs, const Profile& profile, const Metric& metric)
{
    const Profile& baseline = *runs.front().dataset.profile;
    if (!metric.expression.empty() || std::ranges::count(baseline.events, metric.name, &Event::name) > 0)
        return metric.name;
    // A table's only column is the same one whatever its heading, and an event whatever its modifiers.
    if (capabilitiesOf(profile).singleValues && capabilitiesOf(baseline).singleValues)
        return measuredEvents(profile) == metric.events() && measuredEvents(baseline).size() == 1
                   ? baseline.events[firstEvent(baseline)].name
                   : "";
    const auto found = std::ranges::find(baseline.events, pmu::baseEventName(metric.name),
                                         [](const Event& event) { return pmu::baseEventName(event.name); });
    return found == baseline.events.end() ? "" : found->name;
}

} // namespace pclens
