#pragma once

#include "core/analysis/timeline.h"
#include "widgets/common/controller.h"

#include <QAbstractScrollArea>

namespace pclens {

/// Tracks under a ruler. Dragging sets the controller's time range, and a click on a name selects its track. Only the
/// tracks in sight are painted.
class TimelineWidget : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TimelineWidget(Controller& controller, QWidget* parent = nullptr);

    void setTimeline(std::shared_ptr<const Timeline> timeline);
    [[nodiscard]] const std::shared_ptr<const Timeline>& timeline() const { return timeline_; }

    /// Between nanoseconds from the first sample and the viewport's x.
    [[nodiscard]] double xOf(uint64_t time) const;
    [[nodiscard]] uint64_t timeAt(double x) const;

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintTrack(QPainter& painter, const Track& track, const QRectF& band) const;
    void paintRuler(QPainter& painter) const;
    void paintRange(QPainter& painter) const;
    void fitScrollBar();
    void selectNextTrack(bool down);
    /// Returns whether `key` is one that changes the time range.
    bool changeRange(int key, Qt::KeyboardModifiers modifiers);
    [[nodiscard]] QString tipAt(QPoint point) const;
    [[nodiscard]] const Track* trackAt(int y) const;
    [[nodiscard]] std::optional<Term> draggedRange() const;
    [[nodiscard]] int nameWidth() const { return std::min(10 * fontMetrics().height(), viewport()->width() / 3); }
    [[nodiscard]] int rulerHeight() const { return fontMetrics().height() + 4; }
    [[nodiscard]] int trackHeight() const;

    Controller& controller_;
    std::shared_ptr<const Timeline> timeline_;
    std::optional<std::pair<int, int>> drag_;
};

} // namespace pclens
