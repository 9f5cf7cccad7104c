#pragma once

#include "core/present/threads/thread_plots.h"

namespace pclens {

/// One thread's stacks in the order of time. Unlike a flame graph it joins only neighbours. A wait has the stack at
/// which it began, without the kernel's frames, and then a box for its kind.
class FlameChart {
public:
    /// Takes the boxes of an `earlier` chart if only the filter differs, which does not change them.
    FlameChart(SharedTracks tracks, uint32_t life, Progress& progress, const FlameChart* earlier = nullptr);

    [[nodiscard]] uint32_t life() const { return life_; }
    /// The site of an item of the plot. That of a wait's own box has no frame.
    [[nodiscard]] Site siteOf(PlotItem item) const { return boxOf(item).site; }
    [[nodiscard]] Interval timeOf(PlotItem item) const;

    friend Plot flameChartPlot(const std::shared_ptr<const FlameChart>& chart);

private:
    struct Box {
        uint32_t first = 0; ///< Among the stretches.
        uint32_t end = 0;
        Site site{};
    };
    struct Layout {
        std::vector<Stretch> stretches{};
        std::vector<std::vector<Box>> levels{}; ///< From the outermost, each in the order of time.
    };

    [[nodiscard]] const Box& boxOf(PlotItem item) const
    {
        return layout_->levels[item >> 32U][static_cast<uint32_t>(item)];
    }
    void addBoxes(Progress& progress);
    void addBox(size_t depth, Box box);
    void addMarks(size_t depth, Interval x, double pixel, Mark& boxes) const;
    [[nodiscard]] Message nameOf(PlotItem item, size_t letters) const;
    [[nodiscard]] std::vector<Message> describe(PlotItem item) const;

    SharedTracks tracks_;
    uint32_t life_;
    std::shared_ptr<Layout> layout_; ///< Unchanged once it is made.
};

[[nodiscard]] Plot flameChartPlot(const std::shared_ptr<const FlameChart>& chart);

} // namespace pclens
