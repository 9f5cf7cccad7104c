#include "core/model/capabilities.h"

#include <algorithm>

namespace pclens {
namespace {

constexpr Capabilities samples{.entries = PCLENS_TEXT("samples"),
                               .advice =
                                   PCLENS_TEXT("Point at a figure for its 95% interval, which covers the sampling and "
                                               "not how runs vary. Dimmed ones rest on few samples.")};
constexpr Capabilities counts{
    .sampled = false, .advice = PCLENS_TEXT("The input holds sums rather than samples, so there are no intervals.")};
constexpr Capabilities timings{.code = false,
                               .sampled = false,
                               .singleValues = true,
                               .entries = PCLENS_TEXT("values"),
                               .advice =
                                   PCLENS_TEXT("Each value was measured, not sampled. Charts shows how they vary.")};
constexpr Capabilities readings{.code = false,
                                .names = false,
                                .sampled = false,
                                .fixedIntervals = true,
                                .absentIsZero = false,
                                .entries = PCLENS_TEXT("readings"),
                                .advice = PCLENS_TEXT("These are counts, not samples. Charts shows them over time.")};

} // namespace

const Capabilities& capabilitiesOf(const Profile& profile)
{
    if (profile.hasReadings())
        return readings;
    if (profile.holdsTimings)
        return timings;
    return profile.events.empty() || std::ranges::any_of(profile.events, &Event::sampled) ? samples : counts;
}

} // namespace pclens
