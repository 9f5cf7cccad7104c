#include "core/analysis/timeline.h"

#include "core/model/tasks.h"

namespace pclens {
namespace {

/// A ratio of fewer samples is too wild to set the scale for all the others.
constexpr uint64_t samplesForScale = 10;

bool isOnTrack(const Loss& loss, const Row& track, const IdVector<ThreadId, uint32_t>& tasks)
{
    if (track.key == Key::Cpu)
        return loss.cpu != noCpu && track.index == static_cast<uint32_t>(loss.cpu) + 1;
    return isTaskKey(track.key) && loss.thread && tasks[loss.thread] == track.index;
}

} // namespace

Timeline makeTimeline(const Dataset& dataset, const Metric& metric, const Scope& scope, Key by, Progress& progress,
                      ScanCache* cache)
{
    const Profile& profile = *dataset.profile;
    const uint32_t slices = 3 * sliceTime(profile, scope.where, {metric}).count;
    Timeline timeline{runQuery(
        dataset, {{metric}, scope, {by, Key::Slice}, Shape::Self, sliceTime(profile, scope.where, {metric}, slices)},
        progress, cache)};
    const Table& table = timeline.table;

    double wildPeak = 0;
    for (const RowId row : table.topRows()) {
        progress.throwIfCancelled();
        timeline.tracks.push_back({row});
        for (const RowId slice : table.rows[row].children) {
            const double value = table.rows[slice].index > 0 ? table.value(slice, 0).value_or(0) : 0;
            double& peak = metric.additive || table.samples(slice, 0) >= samplesForScale ? timeline.peak : wildPeak;
            peak = std::max(peak, value);
        }
    }
    timeline.peak = timeline.peak > 0 ? timeline.peak : wildPeak;

    const IdVector<ThreadId, uint32_t> tasks = rowIndices(profile, by);
    for (const Loss& loss : profile.losses) {
        progress.throwIfCancelled();
        if (loss.time == noTime)
            continue;
        timeline.losses.push_back(std::clamp(loss.time, profile.firstTime, profile.lastTime) - profile.firstTime);
        for (Track& track : timeline.tracks) {
            if (isOnTrack(loss, table.rows[track.row], tasks))
                track.losses.push_back(timeline.losses.back());
        }
    }
    return timeline;
}

} // namespace pclens
