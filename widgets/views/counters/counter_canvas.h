#pragma once

#include "widgets/common/picture.h"
#include "widgets/plot/sheet_canvas.h"
#include "widgets/views/counters/counter_sheet.h"

namespace pclens {

/// The sheet under its title and provenance, for export.
[[nodiscard]] Picture pictureOf(const std::shared_ptr<const CounterCharts>& charts);

/// A sheet to explore. One cursor, moved by the mouse or the arrow keys, runs through all its charts.
class CounterCanvas : public SheetCanvas {
    Q_OBJECT

public:
    CounterCanvas();

    void setCharts(std::shared_ptr<const CounterCharts> charts);
    [[nodiscard]] const std::shared_ptr<const CounterCharts>& charts() const { return charts_; }
    /// There must be charts.
    [[nodiscard]] const CounterSheet& sheet() const { return *sheet_; }
    /// Rich text.
    [[nodiscard]] QString tipFor(const SheetSpot& spot) const;
    /// Where the cursor rests while the mouse is elsewhere.
    void setMark(std::optional<SheetSpot> spot);

    [[nodiscard]] int heightForWidth(int width) const override;

signals:
    void picked(const pclens::SheetSpot& spot);
    /// The user dragged over these slices.
    void rangePicked(size_t first, size_t last);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut() override;
    void paintSheet(QPainter& painter) const override;
    void paintPointer(QPainter& painter) const override;
    void forgetPointer() override { cursor_.reset(); }
    /// The spot that an arrow key leads to from the mark, if there is any.
    [[nodiscard]] std::optional<SheetSpot> neighbour(int key) const;

    std::shared_ptr<const CounterCharts> charts_;
    std::optional<CounterSheet> sheet_;
    std::optional<SheetSpot> cursor_;
    std::optional<SheetSpot> pressed_;
    std::optional<SheetSpot> mark_;
    std::optional<SheetSpot> anchor_; ///< Where the mark was when Shift began to stretch it.
};

} // namespace pclens
