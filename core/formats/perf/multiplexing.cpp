#include "core/formats/perf/multiplexing.h"

#include "core/formats/perf/events.h"
#include "core/formats/perf/problems.h"
#include "core/pmu/crowding.h"
#include "core/support/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace pclens::perf {
namespace {

/// For each turn, the time since the one before in which no counter ran.
std::vector<double> gapsBefore(std::span<const Turn> turns)
{
    std::vector<double> gaps;
    double ran = 0;
    for (const Turn& turn : turns) {
        ran += static_cast<double>(turn.ran);
        gaps.push_back(std::max(0.0, static_cast<double>(turn.enabled) - ran));
    }
    // What a counter on another CPU has run shows only in its next sample, whereas time that was missed stays missed.
    for (size_t index = gaps.size(); index > 1; --index)
        gaps[index - 2] = std::min(gaps[index - 2], gaps[index - 1]);
    std::adjacent_difference(gaps.begin(), gaps.end(), gaps.begin());
    for (size_t index = 0; index < turns.size(); ++index)
        gaps[index] = turns[index].baseline ? 0 : gaps[index];
    return gaps;
}

/// Nothing shows for how long a thread ran on a CPU after its last sample there, or on others before its first sample.
/// The gaps that hold such time are believed only as far as they are like the rest.
void discountUnseenRuns(std::span<const Turn> turns, std::vector<double>& gaps)
{
    std::map<uint32_t, size_t> lastTurns;
    for (size_t index = 0; index < turns.size(); ++index)
        lastTurns[turns[index].counter] = index;
    const auto isDoubtful = [&](size_t index) {
        return index == 0 || lastTurns[turns[index - 1].counter] == index - 1;
    };

    double missed = 0;
    double ran = 0;
    for (size_t index = 0; index < turns.size(); ++index) {
        if (!isDoubtful(index) && !turns[index].baseline) {
            missed += gaps[index];
            ran += static_cast<double>(turns[index].ran);
        }
    }
    // Each counter may be a sample behind.
    const bool proven =
        ran > 0 && missed * static_cast<double>(turns.size()) > ran * static_cast<double>(lastTurns.size());
    for (size_t index = 0; index < turns.size(); ++index) {
        if (!proven)
            gaps[index] = 0;
        else if (isDoubtful(index))
            gaps[index] = std::min(gaps[index], missed / ran * static_cast<double>(turns[index].ran));
    }
}

/// The type of the PMU, if it is one of several kinds of core; otherwise 0.
uint32_t kindOfCore(const Attr& attr, const Features& features)
{
    if (attr.type == pmu::hardware || attr.type == pmu::cache)
        return static_cast<uint32_t>(attr.config >> 32U);
    const auto isCores = [](const auto& entry) {
        return entry.second.starts_with("cpu_") || entry.second.starts_with("armv");
    };
    const auto own = features.pmus.find(attr.type);
    const bool isOne = own != features.pmus.end() && isCores(*own);
    return isOne && std::ranges::count_if(features.pmus, isCores) > 1 ? attr.type : 0;
}

} // namespace

std::vector<double> scaleFactors(std::span<const Turn> turns, bool shared)
{
    std::vector<double> gaps = gapsBefore(turns);
    if (shared)
        discountUnseenRuns(turns, gaps);

    // The samples after a gap stand in for it: up to the next gap, and for no longer than it lasted.
    std::vector<double> factors;
    for (size_t first = 0; first < turns.size(); first = factors.size()) {
        auto ran = static_cast<double>(turns[first].ran);
        size_t end = first + 1;
        for (; end < turns.size() && gaps[end] == 0 && !turns[end].baseline && ran < gaps[first]; ++end)
            ran += static_cast<double>(turns[end].ran);
        factors.resize(end, ran > 0 ? 1 + gaps[first] / ran : 1);
    }
    return factors;
}

Multiplexing::Multiplexing(const Survey& survey, const std::vector<Event>& events)
    : survey_(survey), totals_(events.size())
{
    std::set<int32_t> groups;
    for (size_t attr = 0; attr < events.size(); ++attr) {
        names_.push_back(events[attr].name);
        kinds_.push_back(kindOfCore(survey.attrs[attr], survey.features));
        competes_.push_back(!isCountedByKernel(survey.attrs[attr], survey.features));
        if (competes_.back() && events[attr].group >= 0)
            groups.insert(events[attr].group);
    }
    for (size_t attr = 0; attr < events.size(); ++attr)
        competes_[attr] = competes_[attr] || groups.contains(events[attr].group);
    findTeams();
}

/// perf opens the same list of events on each kind of core.
void Multiplexing::findTeams()
{
    std::map<uint32_t, std::vector<size_t>> byKind;
    for (size_t attr = 0; attr < kinds_.size(); ++attr) {
        teams_.push_back(isHybrid(attr) ? AttrId() : AttrId(attr));
        if (isHybrid(attr) && survey_.attrs[attr].period != 0)
            byKind[kinds_[attr]].push_back(attr);
    }
    if (byKind.size() < 2)
        return;
    const std::vector<size_t>& first = byKind.begin()->second;
    if (std::ranges::any_of(byKind, [&](const auto& kind) { return kind.second.size() != first.size(); }))
        return;
    for (const auto& [kind, attrs] : byKind) {
        for (size_t index = 0; index < attrs.size(); ++index)
            teams_[attrs[index]] = AttrId(first[index]);
    }
}

void Multiplexing::note(size_t attr, double enabled, double running)
{
    totals_[attr].first += enabled;
    totals_[attr].second += running;
}

void Multiplexing::scaleByThread(std::vector<Event>& events, const Profile& profile)
{
    std::map<AttrId, std::map<int32_t, CounterTimes>> byTeam;
    for (const auto& [key, times] : survey_.finalTimes) {
        const AttrId attr = survey_.attrs.withId(key.first);
        if (!attr || !team(attr.index()))
            continue;
        CounterTimes& sum = byTeam[team(attr.index())][key.second];
        sum = {std::max(sum.enabled, times.enabled), sum.running + times.running};
    }

    for (size_t attr = 0; attr < events.size(); ++attr) {
        if (!competes(attr) || survey_.attrs[attr].has(field::read) || !byTeam.contains(team(attr)))
            continue;
        FlatMap<int32_t, double> factors;
        for (const auto& [tid, times] : byTeam[team(attr)]) {
            const auto running = static_cast<double>(times.running);
            const double enabled = std::max(static_cast<double>(times.enabled), running);
            note(attr, enabled, running);
            factors[tid] = running > 0 ? enabled / running : 1;
        }
        // The kernel gives no times for the first thread, or for one that outlives the recording.
        const auto [enabled, running] = totals_[attr];
        Samples& samples = events[attr].samples;
        std::vector<double> weights(samples.size());
        for (size_t index = 0; index < weights.size(); ++index) {
            const int32_t tid = profile.threads[samples.thread[index]].tid;
            const double factor = factors.try_emplace(tid, running > 0 ? enabled / running : 1).first->second;
            weights[index] = samples.weight[index] * factor;
        }
        samples.weight = Column(std::move(weights));
    }
}

void Multiplexing::report(Profile& profile) const
{
    constexpr double noticeable = 0.999;
    std::vector<std::string> scaled;
    double least = 1;
    bool anyTimes = false;
    for (size_t attr = 0; attr < totals_.size(); ++attr) {
        const auto [enabled, running] = totals_[attr];
        anyTimes = anyTimes || enabled > 0;
        if (running >= enabled * noticeable)
            continue;
        least = std::min(least, running / enabled);
        if (const std::string name = printable(names_[attr]);
            std::ranges::count(scaled, name) == 0 && scaled.size() < 8)
            scaled.push_back(name);
    }
    if (!scaled.empty())
        profile.diagnostics.add(problem::scaled, {join(scaled, ", "), fmt::format("{:.3g}%", 100 * least)});
    if (!anyTimes)
        pclens::pmu::warnOfCrowding(profile);
}

} // namespace pclens::perf
