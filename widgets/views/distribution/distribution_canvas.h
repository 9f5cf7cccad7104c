#pragma once

#include "widgets/plot/sheet_canvas.h"
#include "widgets/views/distribution/distribution_sheet.h"

namespace pclens {

/// A chart of distributions to explore: the wheel zooms, dragging pans, and a double click shows all again.
class DistributionCanvas : public SheetCanvas {
    Q_OBJECT

public:
    DistributionCanvas();

    /// The zoom stays where the horizontal axis is as before.
    void setChart(std::shared_ptr<const DistributionChart> chart);
    [[nodiscard]] const std::shared_ptr<const DistributionChart>& chart() const { return chart_; }
    [[nodiscard]] const std::vector<Viewport>& viewports() const { return viewports_; }
    [[nodiscard]] const DistributionSheet& sheet() const { return *sheet_; }

    /// Narrows every panel by `factor` about its middle.
    void zoom(double factor);
    void resetZoom();

signals:
    void viewportsChanged();

protected:
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { dragged_.reset(); }
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Shows what now lies between two parts of the panel's width, as far as there is anything to show.
    void showPart(size_t panel, double from, double to);
    /// Moves the read-out by a bin, or else by a hundredth, and on to the next panel at the edge.
    void stepPointer(bool forwards);

    void layOut() override;
    void paintSheet(QPainter& painter) const override;
    void paintPointer(QPainter& painter) const override;
    void forgetPointer() override { pointer_.reset(); }

    std::shared_ptr<const DistributionChart> chart_;
    std::vector<Viewport> viewports_;
    std::optional<DistributionSheet> sheet_;
    std::optional<QPointF> pointer_;
    std::optional<size_t> dragged_; ///< The panel.
};

} // namespace pclens
