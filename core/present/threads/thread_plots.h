#pragma once

// The pictures of what threads did. Their x scales are alike, so they zoom together.

#include "core/analysis/threads/thread_tracks.h"
#include "core/present/plot.h"

namespace pclens {

using SharedTracks = std::shared_ptr<const ThreadTracks>;

/// A PCLENS_TEXT phrase.
[[nodiscard]] const char* stateName(ThreadState state);
[[nodiscard]] Ink stateInk(ThreadState state);
/// Like "lock (queue.cpp:24)", or "" for a site without a frame.
[[nodiscard]] std::string siteText(const Dataset& dataset, Site site);
/// The lines of a tooltip on a stretch of `life` that ends at `end`: its state and length, its waker and its stack.
[[nodiscard]] std::vector<Message> describeStretch(const ThreadStates& states, uint32_t life, const Stretch& stretch,
                                                   uint64_t end);
/// A plot of one empty panel over the tracks' time.
[[nodiscard]] Plot plotAlong(const ThreadTracks& tracks, Message title);

/// How many threads ran, spun or waited for a CPU, over time. `baseline` may be null; its running threads are a line.
[[nodiscard]] Plot runningPlot(const SharedTracks& tracks, const SharedTracks& baseline = {});

/// What an item of tracksPlot() stands for.
struct TrackItem {
    uint32_t track = 0;
    uint32_t stretch = name; ///< Of a track of one thread, or one of these two.

    static constexpr uint32_t name = Stretch::none;
    static constexpr uint32_t pool = Stretch::none - 1;

    [[nodiscard]] static TrackItem of(PlotItem item)
    {
        return {static_cast<uint32_t>(item >> 32U), static_cast<uint32_t>(item)};
    }
    [[nodiscard]] PlotItem item() const { return PlotItem{track} << 32U | stretch; }
};

/// A row for each track, coloured by state, with an arrow from the waker of each wait in `chain`.
[[nodiscard]] Plot tracksPlot(const SharedTracks& tracks, std::vector<StretchRef> chain = {});

/// The panels of several of these plots as one picture, under the first one's title.
[[nodiscard]] Plot stacked(std::vector<Plot> plots);

} // namespace pclens
