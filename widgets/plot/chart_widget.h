#pragma once

#include "widgets/common/picture.h"
#include "widgets/common/selection.h"
#include "widgets/plot/chart_drawing.h"
#include "widgets/plot/chart_text.h"

#include <QWidget>

class QCPItemRect;

namespace pclens {

/// The picture of a whole chart, for export.
[[nodiscard]] Picture pictureOf(const std::shared_ptr<const Chart>& chart);

/// A chart to explore: the wheel zooms, dragging pans, a double click shows all again, and a click picks a row.
class ChartWidget : public QWidget {
    Q_OBJECT

public:
    explicit ChartWidget(QWidget* parent = nullptr);

    void setChart(std::shared_ptr<const Chart> chart);
    [[nodiscard]] const std::shared_ptr<const Chart>& chart() const { return chart_; }
    void highlight(const Selection& selection);
    void resetZoom();

    /// As it is zoomed now.
    [[nodiscard]] Picture picture() const;

    /// What is at a point of this widget, and the reverse.
    [[nodiscard]] std::optional<ChartSpot> spotAt(QPoint point) const;
    [[nodiscard]] QPoint pointOf(const ChartSpot& spot) const;

signals:
    void rowPicked(pclens::RowId row);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void redraw(bool keepZoom);
    void pick(const ChartSpot& spot);
    void step(bool forwards);
    [[nodiscard]] size_t spotCount(size_t panel) const;
    [[nodiscard]] std::vector<RowId> rowsAt(size_t panel, size_t index) const;
    [[nodiscard]] std::optional<size_t> selectedIndex(size_t panel) const;
    [[nodiscard]] std::vector<std::pair<double, double>> zoom() const;

    QCustomPlot* plot_;
    std::shared_ptr<const Chart> chart_;
    std::vector<ChartAxes> panels_;
    std::vector<QCPItemRect*> highlights_;
    Selection selection_;
    QPoint pressedAt_;
};

} // namespace pclens
