#include "widgets/plot/plot_view.h"

#include "widgets/common/colours.h"
#include "widgets/common/keyboard.h"
#include "widgets/common/words.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace pclens {
namespace {

constexpr double zoomStep = 1.25;

QPoint directionOf(int key)
{
    switch (key) {
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    case Qt::Key_Up: return {0, -1};
    case Qt::Key_Down: return {0, 1};
    default: return {};
    }
}

/// How far a stretch must move to come into sight. One that is partly there stays, unless it is wanted `whole`.
double shiftInto(double low, double high, double first, double last, bool whole)
{
    if ((!whole || high - low > last - first) && high > first && low < last)
        return 0;
    return low < first ? first - low : std::min(0.0, last - high);
}

QStringList linesOn(const Plot& plot, PlotItem item)
{
    QStringList lines;
    if (item != noItem && plot.describe) {
        for (const Message& line : plot.describe(item))
            lines << translated(line).left(1000);
    }
    return lines;
}

} // namespace

Picture pictureOf(Plot plot)
{
    return pictureOf(std::make_shared<const Plot>(std::move(plot)));
}

Picture pictureOf(const std::shared_ptr<const Plot>& plot, const std::vector<PanelZoom>& zoom)
{
    QFont font = QApplication::font();
    font.setPixelSize(13);
    font.setHintingPreference(QFont::PreferNoHinting); // so that text is as wide at any scale
    const auto paint = [plot, zoom, font](QPaintDevice& device, QSize size, double scale, bool vector) {
        PlotCanvas canvas;
        canvas.layOut(
            *plot,
            {.size = size, .font = font, .palette = paperPalette(), .heading = PlotPage::Heading::All, .zoom = zoom});
        canvas.paint(device, scale, vector);
    };
    // The title, the legend and the axis take some lines, and any other text may wrap.
    const int around = 7 + 2 * static_cast<int>(plot->subtitles.size() + plot->notes.size());
    return {translated(plot->title), paint,
            plot->leastLines > 0 ? (plot->leastLines + around) * plotLineHeight(font) : 0};
}

PlotView::PlotView(QWidget* parent) : QAbstractScrollArea(parent)
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    showFocusOn(this);
    setKeyHelp(tr("The arrow keys select, and Return opens. + and - zoom, Shift with an arrow key pans, and "
                  "0 shows all again."));
}

void PlotView::setPlot(Plot plot, Zoom zoom)
{
    setPlot(std::make_shared<const Plot>(std::move(plot)), zoom);
}

void PlotView::setPlot(std::shared_ptr<const Plot> plot, Zoom zoom)
{
    zoom_.resize(plot->panels.size());
    for (size_t i = 0; i < zoom_.size(); ++i) {
        const bool keeps = zoom == Zoom::Keep && i < plot_->panels.size();
        if (!keeps || !areAlike(plot_->panels[i].x, plot->panels[i].x))
            zoom_[i].x.reset();
        if (!keeps || !areAlike(plot_->panels[i].y, plot->panels[i].y))
            zoom_[i].y.reset();
    }
    plot_ = std::move(plot);
    scrolled_ = zoom == Zoom::Keep ? scrolled_ : 0;
    panel_ = panel_ < zoom_.size() ? panel_ : 0;
    highlighted_.clear();
    current_ = noItem;
    if (drag_ && drag_->panel >= zoom_.size())
        drag_.reset();
    if (!plot_->title.pattern.empty())
        setAccessibleName(translated(plot_->title));
    describeForReaders();
    invalidate();
}

void PlotView::setShowsTitle(bool shows)
{
    showsTitle_ = shows;
    invalidate();
}

void PlotView::setNameWidth(int pixels)
{
    nameWidth_ = pixels;
    invalidate();
}

void PlotView::invalidate()
{
    laidOut_ = false;
    backdrop_ = {};
    viewport()->update();
}

const std::vector<PanelLayout>& PlotView::panels() const
{
    if (std::exchange(laidOut_, true))
        return canvas_.panels();
    QPalette colours = palette();
    colours.setColor(QPalette::Base, colours.color(viewport()->backgroundRole()));
    canvas_.layOut(*plot_, {.size = viewport()->size(),
                            .font = font(),
                            .palette = colours,
                            .heading = showsTitle_ ? PlotPage::Heading::Title : PlotPage::Heading::None,
                            .zoom = zoom_,
                            .scrolled = scrolled_,
                            .scrolls = true,
                            .nameWidth = nameWidth_});
    return canvas_.panels();
}

void PlotView::fitScrollBar()
{
    const int overflow = panels().empty() ? 0 : canvas_.overflow();
    const int scrolled = std::min(scrolled_, overflow);
    QScrollBar& bar = *verticalScrollBar();
    bar.setRange(0, overflow);
    bar.setPageStep(viewport()->height());
    bar.setSingleStep(plotLineHeight(font()));
    bar.setValue(canvas_.growsUpwards() ? overflow - scrolled : scrolled);
    scrolled_ = scrolled;
}

void PlotView::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    const QScrollBar& bar = *verticalScrollBar();
    const bool upwards = !panels().empty() && canvas_.growsUpwards();
    scrolled_ = upwards ? bar.maximum() - bar.value() : bar.value();
    invalidate();
}

void PlotView::highlight(std::vector<PlotItem> items)
{
    highlighted_ = std::move(items);
    std::ranges::sort(highlighted_);
    viewport()->update();
}

std::optional<ItemPlace> PlotView::find(PlotItem item, size_t panel) const
{
    const std::vector<ItemPlace> items = panels()[panel].items();
    const auto found = std::ranges::find(items, item, &ItemPlace::item);
    return found == items.end() ? std::nullopt : std::optional(*found);
}

QRectF PlotView::placeOf(PlotItem item) const
{
    for (size_t i = 0; i < panels().size(); ++i) {
        if (const std::optional<ItemPlace> found = find(item, (panel_ + i) % panels().size()))
            return found->place.normalized();
    }
    return {};
}

void PlotView::setCurrentItem(PlotItem item)
{
    current_ = item;
    describeForReaders();
    viewport()->update();
    for (size_t i = 0; i < panels().size() && item != noItem; ++i) {
        const size_t panel = (panel_ + i) % panels().size();
        if (const std::optional<ItemPlace> found = find(item, panel)) {
            panel_ = panel;
            const QRectF place = found->place.normalized();
            const QRectF area = panels()[panel].area;
            const QRectF sight = panels().size() > 1 && !zoom_[panel].y ? QRectF(viewport()->rect()) : area;
            const QSignalBlocker quiet(this);
            panBy({found->isName ? 0 : shiftInto(place.left(), place.right(), area.left(), area.right(), false),
                   shiftInto(place.top(), place.bottom(), sight.top(), sight.bottom(), true)});
            return;
        }
    }
}

void PlotView::pick(PlotItem item)
{
    if (item == noItem)
        return;
    setCurrentItem(item);
    emit itemPicked(item);
}

void PlotView::step(QPoint direction)
{
    std::optional<ItemPlace> start = find(current_, panel_);
    if (!start && !highlighted_.empty())
        start = find(highlighted_.front(), panel_);
    PlotItem next = start ? panels()[panel_].neighbourOf(*start, direction) : noItem;
    if (next == noItem && start) {
        const size_t beyond = direction.x() + direction.y() > 0 ? panel_ + 1 : panel_ - 1;
        if (beyond >= panels().size() || (direction.x() != 0) != (plot_->columns > 1))
            return;
        panel_ = beyond;
        next = find(start->item, panel_) ? start->item : noItem;
    }
    if (const std::vector<ItemPlace> items = panels()[panel_].items(); next == noItem && !items.empty())
        next = items.front().item;
    pick(next);
}

void PlotView::describeForReaders()
{
    QStringList lines = linesOn(*plot_, current_);
    for (size_t i = 0; i < plot_->panels.size() && current_ == noItem; ++i) {
        lines << translated(plot_->panels[i].title);
        for (const Mark& mark : plot_->panels[i].marks)
            lines << translated(mark.name);
    }
    lines.removeAll({});
    setAccessibleDescription((lines << keyHelp_).join('\n'));
}

void PlotView::setKeyHelp(const QString& text)
{
    keyHelp_ = text;
    describeForReaders();
}

void PlotView::showReadably(PlotItem item)
{
    constexpr double leastScale = 0.8;
    const std::optional<ItemPlace> found = find(item, panel_);
    const PanelLayout& layout = panels()[panel_];
    const double factor = leastScale * plotLineHeight(font()) / (layout.x.pixelOf(1) - layout.x.pixelOf(0));
    if (!found || factor < 1.1)
        return;
    const auto around = [&](const PixelScale& along, double pixel) {
        const double half = (along.to - along.from) / factor / 2;
        return along.between(pixel - half, pixel + half);
    };
    zoom_[panel_].y = around(layout.y, found->place.center().y()).value_or(layout.y.whole);
    setXRange(around(layout.x, found->place.center().x()), panel_);
}

void PlotView::setXRange(std::optional<Interval> range, size_t panel)
{
    if (panel >= zoom_.size())
        return;
    const Scale& scale = plot_->panels[panel].x;
    const bool isValid =
        range && range->low < range->high && (range->low > 0 || scale.kind != Scale::Kind::Logarithmic);
    if (!isValid)
        range.reset();
    for (size_t i = 0; i < zoom_.size(); ++i) {
        if (areAlike(plot_->panels[i].x, scale))
            zoom_[i].x = range;
    }
    invalidate();
}

bool PlotView::isZoomed() const
{
    return std::ranges::any_of(zoom_, [](const PanelZoom& zoom) { return zoom.x || zoom.y; });
}

void PlotView::resetZoom()
{
    std::ranges::fill(zoom_, PanelZoom{});
    invalidate();
    emit zoomChanged();
}

void PlotView::zoomBy(double factor, std::optional<QPointF> centre)
{
    if (panels().empty())
        return;
    const PanelLayout& layout = panels()[panel_];
    const std::optional<ItemPlace> current = centre ? std::nullopt : find(current_, panel_);
    const bool seesCurrent = current && layout.area.contains(current->place.center());
    const QPointF fixed = centre.value_or(seesCurrent ? current->place.center() : layout.area.center());
    const auto around = [&](const PixelScale& along, double pixel) {
        return along.between(std::lerp(pixel, along.from, 1 / factor), std::lerp(pixel, along.to, 1 / factor));
    };
    if (layout.panel->zoomsY) {
        // Unzoomed, a tall plot shows only its first rows.
        const std::optional<Interval> y = around(layout.y, fixed.y());
        zoom_[panel_].y = y || plot_->leastLines == 0 ? y : layout.y.whole;
    }
    setXRange(around(layout.x, fixed.x()), panel_);
    emit zoomChanged();
}

void PlotView::panBy(QPointF pixels)
{
    fitScrollBar();
    const PanelLayout& layout = panels()[panel_];
    const auto moved = [](const PixelScale& along, double by) { return along.between(along.from - by, along.to - by); };
    const std::optional<Interval> x = moved(layout.x, pixels.x());
    const bool movesX = zoom_[panel_].x && pixels.x() != 0;
    const bool movesY = zoom_[panel_].y && pixels.y() != 0;
    if (movesY)
        zoom_[panel_].y = moved(layout.y, pixels.y()).value_or(layout.y.whole);
    else
        verticalScrollBar()->setValue(verticalScrollBar()->value() - qRound(pixels.y()));
    if (movesX || movesY) {
        setXRange(movesX ? x : zoom_[panel_].x, panel_);
        emit zoomChanged();
    }
}

void PlotView::showStretch(std::optional<Interval> stretch)
{
    stretch_ = stretch;
    viewport()->update();
}

std::optional<Interval> PlotView::draggedStretch() const
{
    if (!drag_ || !drag_->picksStretch || !drag_->moved)
        return std::nullopt;
    const PixelScale& x = panels()[drag_->panel].x;
    const double one = std::clamp(x.valueAt(drag_->start.x()), x.range.low, x.range.high);
    const double other = std::clamp(x.valueAt(drag_->last.x()), x.range.low, x.range.high);
    return one == other ? std::nullopt : std::optional(Interval{std::min(one, other), std::max(one, other)});
}

size_t PlotView::panelAt(QPointF point) const
{
    const auto nearest = std::ranges::min_element(panels(), {}, [&](const PanelLayout& layout) {
        return std::max({layout.left - point.x(), point.x() - layout.area.right(), layout.area.top() - point.y(),
                         point.y() - layout.area.bottom()});
    });
    return static_cast<size_t>(nearest - panels().begin());
}

PlotItem PlotView::itemAt(QPointF point) const
{
    return panels().empty() ? noItem : panels()[panelAt(point)].itemAt(point);
}

QString PlotView::tipOf(PlotItem item) const
{
    QStringList lines = linesOn(*plot_, item);
    if (lines.isEmpty())
        return {};
    // Qt would wrap even short lines.
    const bool wraps = std::ranges::any_of(lines, [](const QString& line) { return line.size() > 90; });
    for (QString& line : lines)
        line = line.toHtmlEscaped();
    lines.front() = "<b>" + lines.front() + "</b>";
    return (wraps ? "<p>" : "<p style='white-space:pre'>") + lines.join("<br>") + "</p>";
}

bool PlotView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), tipOf(itemAt(help->pos())), viewport(),
                       QRect(help->pos(), QSize(1, 1)).adjusted(-3, -3, 3, 3));
    return true;
}

void PlotView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        invalidate();
    QAbstractScrollArea::changeEvent(event);
}

void PlotView::resizeEvent(QResizeEvent* /*event*/)
{
    invalidate();
}

void PlotView::paintSelection(QPainter& painter, const PanelLayout& layout) const
{
    QColor shade = palette().color(QPalette::Highlight);
    shade.setAlpha(50);
    const QRectF area = layout.area;
    for (const ItemPlace& spot :
         current_ == noItem && highlighted_.empty() ? std::vector<ItemPlace>() : layout.items()) {
        const bool isCurrent = spot.item == current_;
        if (!isCurrent && !std::ranges::binary_search(highlighted_, spot.item))
            continue;
        const QRectF place = spot.place;
        painter.setClipRect(QRectF(QPointF(spot.isName ? layout.left : area.left(), area.top()), area.bottomRight()));
        painter.setPen(QPen(palette().color(QPalette::Text), isCurrent ? 2 : 1));
        painter.setRenderHint(QPainter::Antialiasing, spot.shape != Mark::Shape::Boxes);
        // A bar may be too small to see, so its row or column is shaded as well.
        if (spot.isName || (layout.isSideways() && layout.panel->y.items.empty()))
            painter.fillRect(QRectF(0, place.top(), area.right(), place.height()), shade);
        else if (!layout.hasRows())
            painter.fillRect(QRectF(place.left(), area.top(), place.width(), area.height()), shade);
        if (spot.shape == Mark::Shape::Arrows)
            painter.drawPolyline(spot.path);
        else if (spot.shape == Mark::Shape::Rules)
            painter.drawLine(place.topLeft(), place.bottomRight());
        else if (spot.shape != Mark::Shape::Boxes)
            painter.drawEllipse(place.center(), 5, 5);
        else if (!spot.isName)
            painter.drawRect(place.adjusted(1, 1, -1, 0) & area);
    }

    if (const std::optional<Interval> stretch = draggedStretch() ? draggedStretch() : stretch_) {
        QColor veil = palette().color(QPalette::Window);
        veil.setAlpha(185);
        painter.setClipRect(area);
        for (const auto& [end, edge] : {std::pair(stretch->low, layout.x.from), {stretch->high, layout.x.to}}) {
            const double x = std::clamp(layout.x.pixelOf(end), area.left() - 1, area.right() + 1);
            painter.fillRect(QRectF(QPointF(edge, area.top()), QPointF(x, area.bottom())).normalized(), veil);
            painter.fillRect(QRectF(x, area.top(), 1, area.height()), palette().color(QPalette::Text));
        }
    }
}

void PlotView::paintEvent(QPaintEvent* /*event*/)
{
    if (backdrop_.isNull() || backdrop_.devicePixelRatio() != devicePixelRatioF()) {
        fitScrollBar();
        backdrop_ = QPixmap(viewport()->size() * devicePixelRatioF());
        backdrop_.setDevicePixelRatio(devicePixelRatioF());
        backdrop_.fill(palette().color(QPalette::Base));
        if (!panels().empty())
            canvas_.paint(backdrop_, 1, false);
    }
    QPainter painter(viewport());
    painter.drawPixmap(0, 0, backdrop_);
    if (panels().empty())
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, translated(plot_->title));
    for (const PanelLayout& layout : panels())
        paintSelection(painter, layout);
}

void PlotView::wheelEvent(QWheelEvent* event)
{
    if (panels().empty())
        return;
    panel_ = panelAt(event->position());
    const QPointF turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ShiftModifier) || !panels()[panel_].area.contains(event->position()))
        panBy({0, (turn.x() + turn.y()) / 2});
    else if (std::abs(turn.x()) > std::abs(turn.y()))
        panBy({turn.x() / 2, 0});
    else
        zoomBy(std::pow(zoomStep, turn.y() / int{QWheelEvent::DefaultDeltasPerStep}), event->position());
}

void PlotView::mousePressEvent(QMouseEvent* event)
{
    if (panels().empty())
        return;
    const QPointF point = event->position();
    panel_ = panelAt(point);
    if (event->button() == Qt::RightButton) {
        // For the context menu. An item may stand for several things, of which one is selected already.
        if (const PlotItem item = itemAt(point); item != current_ || highlighted_.empty())
            pick(item);
        return;
    }
    const bool picks =
        picksStretches_ && event->button() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ShiftModifier);
    drag_ = {.panel = panel_, .start = point, .last = point, .picksStretch = picks};
}

void PlotView::mouseMoveEvent(QMouseEvent* event)
{
    if (!drag_ || (!drag_->moved && (event->position() - drag_->start).manhattanLength() < 4))
        return;
    drag_->moved = true;
    const QPointF shift = event->position() - std::exchange(drag_->last, event->position());
    if (!drag_->picksStretch) {
        panBy(shift);
    } else if (const std::optional<Interval> x = draggedStretch()) {
        const auto text = [&](double end) {
            return number(tickLabel(end, (x->high - x->low) / 10, plot_->panels[drag_->panel].x.unit));
        };
        QToolTip::showText(event->globalPosition().toPoint(), plainTip(text(x->low) + " – " + text(x->high)), this);
    }
    viewport()->update();
}

void PlotView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!drag_)
        return;
    mouseMoveEvent(event);
    const std::optional<Interval> stretch = draggedStretch();
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (stretch)
        emit stretchPicked(*stretch, drag->panel);
    const bool isClick = drag && !drag->moved && event->button() == Qt::LeftButton;
    if (const PlotItem item = isClick ? itemAt(event->position()) : noItem; item != noItem) {
        pick(item);
        emit itemClicked(item);
    }
}

void PlotView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    if (const PlotItem item = itemAt(event->position()); item != noItem) {
        emit itemActivated(item);
    } else {
        resetZoom();
        emit backgroundActivated();
    }
}

void PlotView::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu* menu = makeMenu_ ? makeMenu_() : new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addSeparator();
    menu->addAction(tr("Zoom In") + "\t+", this, [this] { zoomBy(2); });
    menu->addAction(tr("Zoom Out") + "\t-", this, [this] { zoomBy(0.5); });
    menu->addAction(tr("Reset Zoom") + "\t0", this, &PlotView::resetZoom)->setEnabled(isZoomed());
    menu->popup(event->globalPos());
}

void PlotView::keyPressEvent(QKeyEvent* event)
{
    const bool isPlain = !(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    const int key = isPlain && !panels().empty() ? event->key() : 0;
    const QPoint direction = directionOf(key);
    if (!direction.isNull() && event->modifiers().testFlag(Qt::ShiftModifier)) {
        const QSizeF size = panels()[panel_].area.size();
        panBy(-0.15 * QPointF(direction.x() * size.width(), direction.y() * size.height()));
    } else if (!direction.isNull()) {
        step(direction);
    } else if (isPlus(key) || key == Qt::Key_Minus) {
        zoomBy(isPlus(key) ? zoomStep : 1 / zoomStep);
    } else if (key == Qt::Key_0 || key == Qt::Key_Home) {
        resetZoom();
    } else if (key == Qt::Key_Space) {
        pick(current_);
    } else if (isEnter(key) && current_ != noItem) {
        emit itemActivated(current_);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace pclens
