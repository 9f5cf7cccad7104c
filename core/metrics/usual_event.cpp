#include "core/metrics/usual_event.h"

namespace pclens {

EventId usualEvent(const Profile& profile)
{
    if (profile.defaultEvent && profile.events[profile.defaultEvent].samples.size() > 0)
        return profile.defaultEvent;
    for (const EventId id : profile.events.ids()) {
        if (profile.events[id].samples.size() > 0)
            return id;
    }
    return {};
}

std::optional<size_t> placeOfDefault(const Profile& profile, std::span<const Metric> metrics)
{
    for (size_t place = 0; profile.defaultEvent && place < metrics.size(); ++place) {
        if (metrics[place].expression.empty() && metrics[place].events() == MetricSet{usualEvent(profile)})
            return place;
    }
    return std::nullopt;
}

} // namespace pclens
