#pragma once

#include "core/present/flame.h"
#include "widgets/views/view.h"

namespace pclens {

class MetricChoice;
class PlotView;

/// A flame graph whose width is the current metric and whose colour can be another. A click or Return zooms to a
/// frame, and End goes to the tip of the widest path.
class FlameView : public View {
    Q_OBJECT

public:
    explicit FlameView(Controller& controller);

    [[nodiscard]] std::optional<Picture> picture() const override;
    [[nodiscard]] bool canSearch() const override { return true; }
    /// Null until the first is shown.
    [[nodiscard]] const FlameGraph* flame() const { return flame_.get(); }

protected:
    void refresh() override;
    void showSelection() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// With `isFiner`, the figures are those on screen and only more of their rows are wanted.
    void query(bool isFiner);
    void present(const std::shared_ptr<const FlameGraph>& flame, bool isFiner);
    /// Returns whether the table lacks rows that would be in sight.
    bool askForRowsInSight();
    void zoomTo(RowId row);
    void followZoom();
    void highlightSelection();
    void select(RowId row);
    [[nodiscard]] std::vector<FlameBox> boxesInSight() const;

    PlotView* plot_;
    QComboBox* direction_;
    MetricChoice* colour_;
    std::shared_ptr<const FlameGraph> flame_;
    std::optional<FunctionSet> selected_;
    TreeDetail detail_ = flameDetail(0);
    bool isOutdated_ = true; ///< Other figures than those on screen are on their way.
    bool isClick_ = false;   ///< The last input came from the left button.
};

} // namespace pclens
