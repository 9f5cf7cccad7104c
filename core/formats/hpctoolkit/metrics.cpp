#include "core/formats/hpctoolkit/metrics.h"

#include <algorithm>
#include <cmath>

namespace pclens::hpctoolkit {
namespace {

constexpr DiagnosticKind unreadMetrics{
    "unread-metrics", Severity::Serious,
    PCLENS_TEXT("Metrics that have no inclusive values were left out: %1, starting with %2."),
    PCLENS_TEXT("Use hpcviewer for those.")};

constexpr DiagnosticKind emptyMetrics{"empty-metrics", Severity::Note,
                                      PCLENS_TEXT("Metrics that are zero everywhere are not listed: %1."), ""};

constexpr DiagnosticKind unknownSamples{
    "unknown-sample-counts", Severity::Note,
    PCLENS_TEXT("The database holds sums without the number of samples behind them, so there are no intervals. Small "
                "values may rest on a single sample."),
    ""};

constexpr size_t numberCount = size_t{1} << 16U;
constexpr uint8_t executionScope = 2;

std::string unitOf(std::string_view name)
{
    if (name.ends_with("(sec)") || name.ends_with("(s)"))
        return "s";
    if (name.ends_with("(B)"))
        return "bytes";
    return name.ends_with("cpu-clock") || name.ends_with("task-clock") ? "ns" : "";
}

double totalOf(const Samples& samples)
{
    double total = 0;
    for (size_t i = 0; i < samples.size(); ++i)
        total += samples.weight[i];
    return total;
}

/// GPU PC sampling is the one source that says how many samples it took. Each adds the same period to GINS and to the
/// metric of its stall. Returns 0 if there is no such period.
double gpuPeriod(const Profile& profile)
{
    const auto instructions = std::ranges::find(profile.events, "GINS", &Event::name);
    const auto samples = std::ranges::find(profile.events, "GSAMP:TOT", &Event::name);
    if (instructions == profile.events.end() || samples == profile.events.end())
        return 0;
    const double period = totalOf(instructions->samples) / totalOf(samples->samples);
    int exponent = 0;
    return period >= 1 && std::frexp(period, &exponent) == 0.5 ? period : 0;
}

void countSamples(Event& event, double period)
{
    std::vector<uint64_t> counts;
    for (size_t i = 0; i < event.samples.size(); ++i) {
        const double count = event.samples.weight[i] / period;
        if (count < 1 || count > 1e15 || count != std::floor(count))
            return;
        counts.push_back(static_cast<uint64_t>(count));
    }
    event.samples.count = Column(std::move(counts));
    event.sampled = true;
}

} // namespace

std::vector<EventId> addEvents(const Region& meta, Profile& profile)
{
    const uint64_t header = startOf(meta, MetaSection::Metrics);
    const Array metrics =
        meta.array({meta.at<uint64_t>(header), meta.at<uint32_t>(header + 8), meta.at<uint8_t>(header + 12)}, 0x1C);
    std::vector<EventId> events(numberCount);
    std::vector<bool> isTaken(numberCount);
    std::string firstUnread;
    for (uint64_t i = 0; i < metrics.count; ++i) {
        const std::string name(meta.stringAt(metrics[i]));
        const Array scopes = meta.array(
            {meta.at<uint64_t>(metrics[i] + 8), meta.at<uint16_t>(metrics[i] + 0x18), meta.at<uint8_t>(header + 13)},
            10);
        EventId event;
        for (uint64_t j = 0; j < scopes.count; ++j) {
            const auto number = meta.at<uint16_t>(scopes[j] + 8);
            if (isTaken[number])
                throw meta.damage(scopes[j],
                                  PCLENS_TEXT("is damaged: the metric at byte %1 has the number of another"));
            isTaken[number] = true;
            const auto scope = meta.at<uint64_t>(scopes[j]);
            meta.require(scope, 10);
            if (!event && meta.at<uint8_t>(scope + 8) == executionScope)
                events[number] = event = profile.events.add({.name = name, .unit = unitOf(name), .sampled = false});
        }
        if (!event && firstUnread.empty())
            firstUnread = name;
    }
    if (profile.events.size() < metrics.count)
        profile.diagnostics.add(unreadMetrics, {firstUnread}, metrics.count - profile.events.size());
    return events;
}

void finishEvents(Profile& profile)
{
    // A GPU run declares about a hundred metrics, of which it uses a few.
    const auto hasValues = [](const Event& event) { return event.samples.size() > 0; };
    const auto used = static_cast<size_t>(std::ranges::count_if(profile.events, hasValues));
    if (used > 0 && used < profile.events.size()) {
        profile.diagnostics.add(emptyMetrics, {}, profile.events.size() - used);
        std::ranges::stable_partition(profile.events, hasValues);
        profile.events.resize(used);
    }

    const double period = gpuPeriod(profile);
    bool lacksCounts = false;
    for (Event& event : profile.events) {
        // A unit or libpfm's prefix would keep a formula from naming the event by a bare word.
        if (event.name.starts_with("perf::"))
            event.genericName = event.name.substr(6);
        else if (const size_t unit = event.name.rfind(" ("); unit != std::string::npos)
            event.genericName = event.name.substr(0, unit);
        if (period > 0 && (event.name == "GINS" || event.name.starts_with("GINS:STL_")))
            countSamples(event, period);
        // The other GPU metrics are measured for each operation.
        const bool isExact = event.name.starts_with('G') && !event.name.starts_with("GINS");
        lacksCounts = lacksCounts || (!event.sampled && !isExact);
    }
    if (lacksCounts)
        profile.diagnostics.add(unknownSamples);
}

} // namespace pclens::hpctoolkit
