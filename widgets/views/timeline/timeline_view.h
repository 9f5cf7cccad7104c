#pragma once

#include "core/analysis/timeline.h"
#include "widgets/views/view.h"

class QMenu;

namespace pclens {

class PlotView;

/// The current metric over time, with a track for each thread, process or CPU. Dragging sets the controller's time
/// range, and a click on a name selects its track. As a low strip it has its choices only in its context menu.
class TimelineView : public View {
    Q_OBJECT

public:
    explicit TimelineView(Controller& controller);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] std::optional<Picture> picture() const override;

protected:
    void refresh() override;
    void showSelection() override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showPlot();
    [[nodiscard]] QMenu* newMenu();
    /// The track of a name or a bar; none for any other item.
    [[nodiscard]] RowId trackOf(uint64_t item) const;
    /// Their number if none is selected.
    [[nodiscard]] size_t selectedTrack() const;
    void selectNextTrack(bool down);
    /// Returns whether `key` is one that changes the time range.
    bool changeRange(int key, Qt::KeyboardModifiers modifiers);

    PlotView* plot_;
    QComboBox* by_;
    QComboBox* span_;
    QLabel* summary_;
    QWidgetList choices_;
    std::shared_ptr<const Timeline> timeline_;
    bool hasOtherFigures_ = false; ///< More than the scope has changed since it was made.
};

} // namespace pclens
