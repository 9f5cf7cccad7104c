#pragma once

#include "core/present/threads/flame_chart.h"
#include "widgets/views/view.h"

class QPushButton;

namespace pclens {

class PlotView;

/// What each thread did when: the number of running threads, a track for each thread or pool, and the flame chart of
/// one thread, which zoom together. A click on a wait draws the arrow from its waker.
class StatesView : public View {
    Q_OBJECT

public:
    explicit StatesView(Controller& controller);

    [[nodiscard]] std::optional<Picture> picture() const override;

protected:
    void refresh() override;
    void showSelection() override;

private:
    void showTracks();
    void pick(TrackItem item);
    void activate(TrackItem item);
    void followWaker();
    void showChain();
    void chart(uint32_t life);
    void pickFrame(PlotItem item);
    void zoomAll(std::optional<Interval> x);

    PlotView* running_;
    PlotView* tracks_;
    PlotView* flame_;
    QComboBox* pools_;
    QPushButton* follow_;
    QLabel* hint_;
    SharedTracks threads_;
    SharedTracks baseline_;
    std::vector<StretchRef> chain_; ///< The wait that was picked, and those that held it up.
    std::shared_ptr<const FlameChart> chart_;
    std::shared_ptr<const FlameChart> latestChart_; ///< Also when it is no longer shown.
    std::optional<uint32_t> charted_;               ///< The life of `chart_`, or of the one that is being made.
    BackgroundJob charting_;
    std::optional<Interval> zoom_;
};

} // namespace pclens
