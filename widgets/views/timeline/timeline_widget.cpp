#include "widgets/views/timeline/timeline_widget.h"

#include "core/query/row_label.h"
#include "widgets/common/colours.h"
#include "widgets/common/keyboard.h"
#include "widgets/common/run_words.h"
#include "widgets/common/selection_actions.h"
#include "widgets/common/words.h"
#include "widgets/plot/chart_text.h"

#include <QHelpEvent>
#include <QLocale>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace pclens {
namespace {

constexpr int rightMargin = 6;

Term rangeOf(uint64_t from, uint64_t to)
{
    return {Term::Kind::Time, {}, "", std::min(from, to), std::max(from, to)};
}

/// The smallest of 1, 2 and 5 times a power of ten that is at least `least`.
uint64_t roundStep(double least)
{
    const double power = std::pow(10.0, std::floor(std::log10(std::max(least, 1.0))));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= least)
            return static_cast<uint64_t>(factor * power);
    }
    return static_cast<uint64_t>(10 * power);
}

} // namespace

TimelineWidget::TimelineWidget(Controller& controller, QWidget* parent)
    : QAbstractScrollArea(parent), controller_(controller)
{
    setAccessibleName(tr("Timeline"));
    setAccessibleDescription(tr("+ and - narrow and widen the time range, Left and Right move it, and Home removes it. "
                                "Up and Down select a track, and Return filters to it."));
    setFocusPolicy(Qt::StrongFocus);
    showFocusOn(this);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&controller, &Controller::changed, viewport(), qOverload<>(&QWidget::update));
}

void TimelineWidget::setTimeline(std::shared_ptr<const Timeline> timeline)
{
    timeline_ = std::move(timeline);
    fitScrollBar();
    viewport()->update();
}

int TimelineWidget::trackHeight() const
{
    const int line = fontMetrics().height();
    const auto count = static_cast<int>(std::max<size_t>(timeline_->tracks.size(), 1));
    return std::clamp((viewport()->height() - rulerHeight()) / count, line + 2, 4 * line);
}

void TimelineWidget::fitScrollBar()
{
    if (!timeline_)
        return;
    const int room = viewport()->height() - rulerHeight();
    verticalScrollBar()->setRange(0, std::max(0, static_cast<int>(timeline_->tracks.size()) * trackHeight() - room));
    verticalScrollBar()->setPageStep(room);
    verticalScrollBar()->setSingleStep(trackHeight());
}

void TimelineWidget::resizeEvent(QResizeEvent* /*event*/)
{
    fitScrollBar();
}

double TimelineWidget::xOf(uint64_t time) const
{
    const TimeGrid& grid = timeline_->table.query.grid;
    const double part = (static_cast<double>(time) - static_cast<double>(grid.start)) /
                        std::max(1.0, static_cast<double>(grid.startOf(grid.count) - grid.start));
    return nameWidth() + std::clamp(part, -1.0, 2.0) * (viewport()->width() - nameWidth() - rightMargin);
}

uint64_t TimelineWidget::timeAt(double x) const
{
    const TimeGrid& grid = timeline_->table.query.grid;
    const double part =
        std::clamp((x - nameWidth()) / std::max(1, viewport()->width() - nameWidth() - rightMargin), 0.0, 1.0);
    return grid.start + static_cast<uint64_t>(part * static_cast<double>(grid.startOf(grid.count) - grid.start));
}

const Track* TimelineWidget::trackAt(int y) const
{
    if (!timeline_ || y < rulerHeight())
        return nullptr;
    const auto index = static_cast<size_t>((y - rulerHeight() + verticalScrollBar()->value()) / trackHeight());
    return index < timeline_->tracks.size() ? &timeline_->tracks[index] : nullptr;
}

void TimelineWidget::paintTrack(QPainter& painter, const Track& track, const QRectF& band) const
{
    const Table& table = timeline_->table;
    if (controller_.selection().is(table, track.row))
        painter.fillRect(band, blended(palette().color(QPalette::Base), palette().color(QPalette::Highlight), 0.2));
    painter.fillRect(QRectF(band.bottomLeft() - QPointF(0, 1), band.bottomRight()),
                     blended(palette().color(QPalette::Base), palette().color(QPalette::Text), 0.12));
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(QRectF(4, band.top(), nameWidth() - 8, band.height()), Qt::AlignVCenter,
                     fontMetrics().elidedText(barLabel(table, track.row), Qt::ElideMiddle, nameWidth() - 8));

    const QColor colour = seriesColour(0, palette().color(QPalette::Base));
    const double start = xOf(table.query.grid.start);
    const double step = (xOf(table.query.grid.startOf(table.query.grid.count)) - start) /
                        static_cast<double>(std::max<size_t>(track.heights.size(), 1));
    const auto edge = [&](size_t slice) { return static_cast<int>(start + step * static_cast<double>(slice)); };
    const int floor = qRound(band.bottom()) - 1;
    for (size_t slice = 0; slice < track.heights.size(); ++slice) {
        if (track.heights[slice] <= 0)
            continue;
        const int height = std::max(1, qRound(track.heights[slice] * (band.height() - 3)));
        painter.fillRect(edge(slice), floor - height, std::max(1, edge(slice + 1) - edge(slice)), height, colour);
    }
    for (const uint64_t time : track.losses) {
        if (xOf(time) >= nameWidth())
            painter.fillRect(QRectF(xOf(time) - 1, band.top(), 2, band.height()), seriesColour(1));
    }
}

void TimelineWidget::paintRuler(QPainter& painter) const
{
    painter.fillRect(0, 0, viewport()->width(), rulerHeight(), palette().color(QPalette::Window));
    const uint64_t first = timeAt(0);
    const uint64_t last = timeAt(viewport()->width());
    const uint64_t step = roundStep(static_cast<double>(timeAt(nameWidth() + 6 * fontMetrics().height()) - first));
    const int decimals = std::max(0, 9 - static_cast<int>(std::log10(static_cast<double>(step)) + 1e-9));
    painter.setPen(palette().color(QPalette::WindowText));
    for (uint64_t time = (first + step - 1) / step * step; time <= last && time >= first; time += step) {
        const QString text = tr("%1 s").arg(locale().toString(static_cast<double>(time) / 1e9, 'f', decimals));
        painter.fillRect(QRectF(xOf(time), 2, 1, rulerHeight() - 2), dimColour(palette()));
        if (xOf(time) + fontMetrics().horizontalAdvance(text) + 4 < viewport()->width())
            painter.drawText(QPointF(xOf(time) + 4, fontMetrics().ascent() + 1), text);
    }
    for (const Note& note : controller_.workspace().notes) {
        if (const std::optional<Term> time = timeRangeOf(note.subject.filter); time && time->high >= first) {
            const double left = xOf(std::max(time->low, first));
            painter.fillRect(QRectF(left, rulerHeight() - 3, std::max(3.0, xOf(time->high) - left), 3),
                             seriesColour(2));
        }
    }
    for (const uint64_t time : timeline_->losses) {
        if (time >= first)
            painter.fillRect(QRectF(xOf(time) - 1, rulerHeight() / 2.0, 2, rulerHeight() / 2.0), seriesColour(1));
    }
    if (!timeline_->losses.empty()) {
        painter.fillRect(QRectF(4, 3, 2, rulerHeight() - 6), seriesColour(1));
        painter.drawText(QPointF(10, fontMetrics().ascent() + 1), tr("lost samples"));
    }
}

void TimelineWidget::paintRange(QPainter& painter) const
{
    const std::optional<Term> range = draggedRange() ? draggedRange() : controller_.timeRange();
    if (!range)
        return;
    QColor veil = palette().color(QPalette::Window);
    veil.setAlpha(185);
    const QRectF tracks(nameWidth(), rulerHeight(), viewport()->width() - nameWidth(), viewport()->height());
    painter.setClipRect(tracks);
    painter.fillRect(QRectF(QPointF(0, 0), QPointF(xOf(range->low), tracks.bottom())), veil);
    painter.fillRect(QRectF(xOf(range->high), 0, tracks.right(), tracks.bottom()), veil);
    for (const uint64_t end : {range->low, range->high})
        painter.fillRect(QRectF(xOf(end), 0, 1, tracks.bottom()), palette().color(QPalette::Text));
}

void TimelineWidget::paintEvent(QPaintEvent* /*event*/)
{
    if (!timeline_)
        return;
    QPainter painter(viewport());
    const int height = trackHeight();
    const int scrolled = verticalScrollBar()->value();
    for (int index = scrolled / height; index < std::ssize(timeline_->tracks); ++index) {
        const QRectF band(0, rulerHeight() + index * height - scrolled, viewport()->width(), height);
        if (band.top() > viewport()->height())
            break;
        paintTrack(painter, timeline_->tracks[static_cast<size_t>(index)], band);
    }
    paintRuler(painter);
    paintRange(painter);
}

QString TimelineWidget::tipAt(QPoint point) const
{
    const Table& table = timeline_->table;
    const Track* track = trackAt(point.y());
    const uint64_t time = timeAt(point.x());
    if (track == nullptr) {
        QStringList lines;
        for (const Note& note : controller_.workspace().notes) {
            if (const std::optional<Term> range = timeRangeOf(note.subject.filter); range && range->covers(time))
                lines << timeRangeLabel(*range) + ' ' + shownLines(note.text);
        }
        return plainTip(lines.isEmpty() ? tr("Drag to filter every view; double-click to show the whole run again.")
                                        : lines.join('\n'));
    }
    QString heading = barLabel(table, track->row);
    RowId row = track->row;
    if (const size_t slice = (time - table.query.grid.start) / table.query.grid.width;
        point.x() >= nameWidth() && slice < track->slices.size()) {
        heading += ", " + timeRangeLabel(table.query.grid.filter(slice, slice).term);
        row = track->slices[slice];
    }
    return "<p>" + heading.toHtmlEscaped() + "</p>" +
           (row ? figureTip(table.metrics()[0].name, figureOf(table, row, 0)) : tr("No samples"));
}

bool TimelineWidget::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !timeline_)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), tipAt(help->pos()), viewport());
    return true;
}

std::optional<Term> TimelineWidget::draggedRange() const
{
    if (!drag_ || std::abs(drag_->first - drag_->second) < 3)
        return std::nullopt;
    return rangeOf(timeAt(drag_->first), timeAt(drag_->second));
}

void TimelineWidget::mousePressEvent(QMouseEvent* event)
{
    const Track* track = trackAt(event->pos().y());
    if (track != nullptr && (event->pos().x() < nameWidth() || event->button() == Qt::RightButton))
        controller_.select(selectionOf(timeline_->table, track->row));
    else if (timeline_ && event->button() == Qt::LeftButton)
        drag_.emplace(event->pos().x(), event->pos().x());
}

void TimelineWidget::mouseMoveEvent(QMouseEvent* event)
{
    if (!drag_)
        return;
    drag_->second = event->pos().x();
    if (const std::optional<Term> range = draggedRange())
        QToolTip::showText(event->globalPosition().toPoint(), timeRangeLabel(*range), viewport());
    viewport()->update();
}

void TimelineWidget::mouseReleaseEvent(QMouseEvent* event)
{
    if (drag_)
        drag_->second = event->pos().x();
    const std::optional<Term> range = draggedRange();
    drag_.reset();
    if (range)
        controller_.setTimeRange(range);
    viewport()->update();
}

void TimelineWidget::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Track* track = trackAt(event->pos().y());
    if (track != nullptr && event->pos().x() < nameWidth())
        controller_.addFilter(selectionOf(timeline_->table, track->row).only());
    else
        controller_.setTimeRange(std::nullopt);
}

void TimelineWidget::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu* menu = selectionMenu(controller_, this);
    if (const std::optional<Term> range = controller_.timeRange()) {
        menu->addSeparator();
        menu->addAction(tr("Write a Note on %1…").arg(timeRangeLabel(*range)), this,
                        [this, range] { editNote(controller_, selectionOf(*range)); });
        menu->addAction(tr("Show the Whole &Run"), this, [this] { controller_.setTimeRange(std::nullopt); });
    }
    menu->popup(event->globalPos());
}

void TimelineWidget::selectNextTrack(bool down)
{
    const std::vector<Track>& tracks = timeline_->tracks;
    const auto current = std::ranges::find_if(
        tracks, [&](const Track& track) { return controller_.selection().is(timeline_->table, track.row); });
    const auto index = current == tracks.end() ? 0 : static_cast<int>(current - tracks.begin()) + (down ? 1 : -1);
    if (index < 0 || index >= std::ssize(tracks))
        return;
    QScrollBar& bar = *verticalScrollBar();
    bar.setValue(std::min(index * trackHeight(), std::max(bar.value(), (index + 1) * trackHeight() - bar.pageStep())));
    controller_.select(selectionOf(timeline_->table, tracks[static_cast<size_t>(index)].row));
}

bool TimelineWidget::changeRange(int key, Qt::KeyboardModifiers modifiers)
{
    const uint64_t end = controller_.profile().lastTime - controller_.profile().firstTime;
    const Term range = controller_.timeRange().value_or(rangeOf(0, end));
    uint64_t low = range.low;
    uint64_t high = range.high;
    // Shift moves only the end and Ctrl only the start, both in finer steps.
    const bool movesStart = !modifiers.testFlag(Qt::ShiftModifier);
    const bool movesEnd = !modifiers.testFlag(Qt::ControlModifier);
    const bool isFine = (key == Qt::Key_Left || key == Qt::Key_Right) && movesStart != movesEnd;
    const uint64_t step = (high - low) / (isFine ? 20 : 2);
    const uint64_t back = isFine && movesEnd ? step : std::min(step, low);
    const uint64_t ahead = isFine && movesStart ? step : std::min(step, end - std::min(end, high));
    if (isPlus(key)) {
        low += step / 2;
        high -= step / 2;
    } else if (key == Qt::Key_Minus) {
        low -= back;
        high += ahead;
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const auto moved = [&](uint64_t time) { return key == Qt::Key_Left ? time - back : time + ahead; };
        low = movesStart ? moved(low) : low;
        high = movesEnd ? moved(high) : high;
    } else if (key != Qt::Key_Home) {
        return false;
    }
    const bool isWhole = key == Qt::Key_Home || (low == 0 && high >= end);
    controller_.setTimeRange(isWhole ? std::nullopt : std::optional(rangeOf(low, high)));
    return true;
}

void TimelineWidget::keyPressEvent(QKeyEvent* event)
{
    const int key = timeline_ ? event->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        selectNextTrack(key == Qt::Key_Down);
    else if (isEnter(key) && controller_.selection() && isContextKey(controller_.selection().key))
        controller_.addFilter(controller_.selection().only());
    else if (key == 0 || !changeRange(key, event->modifiers()))
        QAbstractScrollArea::keyPressEvent(event);
}

} // namespace pclens
