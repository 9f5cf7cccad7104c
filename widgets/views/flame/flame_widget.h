#pragma once

#include "widgets/common/selection.h"
#include "widgets/views/flame/flame_drawing.h"

#include <QAbstractScrollArea>

namespace pclens {

/// A flame graph to explore: a click or Return zooms into a box, the arrow keys walk, End goes to the tip of the widest
/// path, and Home shows all again.
class FlameWidget : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit FlameWidget(QWidget* parent = nullptr);

    /// `zoomPath` is as zoomPath() gave it, perhaps for another table.
    void setDrawing(std::shared_ptr<const FlameDrawing> drawing, const std::string& zoomPath);
    [[nodiscard]] const std::shared_ptr<const FlameDrawing>& drawing() const { return drawing_; }
    /// Outlines every box of this function.
    void highlight(const Selection& selection);

    void zoomTo(RowId row);
    [[nodiscard]] RowId zoomed() const { return zoomed_; }
    /// The names from the root to the zoomed box, a line each.
    [[nodiscard]] std::string zoomPath() const;

    /// In the viewport. The place is null if the row has no box.
    [[nodiscard]] RowId rowAt(QPoint point) const;
    [[nodiscard]] QRectF placeOf(RowId row) const;

signals:
    void rowPicked(pclens::RowId row);
    void rowActivated();
    void zoomChanged();

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    [[nodiscard]] RowId neighbour(int key) const;
    [[nodiscard]] QRectF placeOf(const FlameBox& box) const;
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 5; }
    [[nodiscard]] int graphHeight() const { return viewport()->height() - legendHeight_ - 6; }

    std::shared_ptr<const FlameDrawing> drawing_;
    std::vector<FlameBox> boxes_;
    int legendHeight_ = 0;
    RowId zoomed_ = totalRow;
    RowId current_ = totalRow;
    IdVector<FunctionId, bool> selected_;
};

} // namespace pclens
