#pragma once

#include "widgets/common/picture.h"
#include "widgets/plot/plot_canvas.h"

#include <QAbstractScrollArea>

class QMenu;

namespace pclens {

/// The picture of a plot for export, with its title and subtitles.
[[nodiscard]] Picture pictureOf(Plot plot);
[[nodiscard]] Picture pictureOf(const std::shared_ptr<const Plot>& plot, const std::vector<PanelZoom>& zoom = {});

/// Shows any Plot. The wheel, + and - zoom; dragging and Shift with an arrow key pan; 0 and Home show all again. A
/// click or an arrow key picks an item, and a double click or Return activates it. Points are those of the viewport.
class PlotView : public QAbstractScrollArea {
    Q_OBJECT

public:
    enum class Zoom : uint8_t {
        Reset,
        Keep, ///< In the panels whose scales are like those of the plot before.
    };

    explicit PlotView(QWidget* parent = nullptr);

    /// Of a plot without panels it shows the title, which can say why there are none.
    /// It forgets the highlighted and current items, since they belong to one plot.
    void setPlot(Plot plot, Zoom zoom = Zoom::Reset);
    void setPlot(std::shared_ptr<const Plot> plot, Zoom zoom = Zoom::Reset);
    /// It has no panels until one is set.
    [[nodiscard]] const Plot& plot() const { return *plot_; }
    /// As it is zoomed now.
    [[nodiscard]] Picture picture() const { return pictureOf(plot_, zoom_); }
    void setShowsTitle(bool shows);
    /// See PlotPage::nameWidth.
    void setNameWidth(int pixels);
    /// `make` returns a new context menu, to which the view adds its entries for zooming, and which it deletes.
    void setMenu(std::function<QMenu*()> make) { makeMenu_ = std::move(make); }

    /// What screen readers say of the keys, for an owner that gives them other jobs.
    void setKeyHelp(const QString& text);

    void highlight(std::vector<PlotItem> items);
    /// The item that the keys act on. Setting it brings it into sight, and emits nothing.
    void setCurrentItem(PlotItem item);
    [[nodiscard]] PlotItem currentItem() const { return current_; }

    /// Shows a stretch of x, or all of it, in `panel` and those that zoom with it. It emits nothing.
    void setXRange(std::optional<Interval> range, size_t panel = 0);
    [[nodiscard]] Interval xRange(size_t panel = 0) const { return panels().at(panel).x.range; }
    [[nodiscard]] bool isZoomed() const;
    void resetZoom();
    /// For a panel that is to scale: zooms in on `item` until labels can be read. It emits nothing.
    void showReadably(PlotItem item);

    /// Makes dragging pick a stretch of x. Dragging with Shift or the middle button still pans.
    void setPicksStretches(bool picks) { picksStretches_ = picks; }
    /// Veils what lies outside a stretch of x.
    void showStretch(std::optional<Interval> stretch);

    [[nodiscard]] PlotItem itemAt(QPointF point) const;
    /// Null if the plot has no such item.
    [[nodiscard]] QRectF placeOf(PlotItem item) const;
    /// The rich text of an item's tooltip.
    [[nodiscard]] QString tipOf(PlotItem item) const;
    /// Where everything is now.
    [[nodiscard]] const std::vector<PanelLayout>& panels() const;

signals:
    void itemPicked(pclens::PlotItem item);
    /// Follows itemPicked() where the left button picked it.
    void itemClicked(pclens::PlotItem item);
    void itemActivated(pclens::PlotItem item);
    /// A double click that hit no item. It has also reset the zoom.
    void backgroundActivated();
    void stretchPicked(pclens::Interval x, size_t panel);
    /// The user has zoomed or panned, or the zoom was reset.
    void zoomChanged();

protected:
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        size_t panel = 0;
        QPointF start{};
        QPointF last{};
        bool picksStretch = false;
        bool moved = false;
    };

    void invalidate();
    void fitScrollBar();
    [[nodiscard]] size_t panelAt(QPointF point) const;
    [[nodiscard]] std::optional<ItemPlace> find(PlotItem item, size_t panel) const;
    void zoomBy(double factor, std::optional<QPointF> centre = std::nullopt);
    void panBy(QPointF pixels);
    void pick(PlotItem item);
    void step(QPoint direction);
    void describeForReaders();
    [[nodiscard]] std::optional<Interval> draggedStretch() const;
    void paintSelection(QPainter& painter, const PanelLayout& layout) const;

    std::shared_ptr<const Plot> plot_ = std::make_shared<const Plot>();
    std::vector<PanelZoom> zoom_;
    int scrolled_ = 0;
    int nameWidth_ = 0;
    bool showsTitle_ = false;
    bool picksStretches_ = false;
    std::function<QMenu*()> makeMenu_;
    QString keyHelp_;

    std::vector<PlotItem> highlighted_; ///< Sorted.
    PlotItem current_ = noItem;
    size_t panel_ = 0; ///< The one that the keys act on.
    std::optional<Interval> stretch_;
    std::optional<Drag> drag_;

    mutable PlotCanvas canvas_;
    mutable bool laidOut_ = false;
    QPixmap backdrop_; ///< All but the selection.
};

} // namespace pclens
