#include "widgets/views/counters/counter_canvas.h"

#include "widgets/common/colours.h"
#include "widgets/common/keyboard.h"
#include "widgets/common/selection.h"
#include "widgets/common/words.h"
#include "widgets/plot/page_heading.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace pclens {
namespace {

using Kind = CounterCharts::Kind;

constexpr size_t placesInATip = 8;

QString titleOf(const CounterCharts& charts)
{
    if (charts.kind == Kind::Scatter)
        return CounterCanvas::tr("Numerators against denominators");
    if (charts.kind == Kind::HeatMap)
        return CounterCanvas::tr("Heat map of CPUs over time");
    return charts.set.ofRuns() ? CounterCanvas::tr("Counters per run") : CounterCanvas::tr("Counters over time");
}

QString describe(const QString& name, const Series& series, const Point& point)
{
    if (!point.value)
        return CounterCanvas::tr("%1: no value").arg(name);
    QStringList parts{CounterCanvas::tr("%1: %2").arg(name, valueText(series, point.value))};
    if (point.interval && point.interval->isBounded())
        parts << CounterCanvas::tr("95%: %1 … %2")
                     .arg(valueText(series, point.interval->low), valueText(series, point.interval->high));
    if (point.running < 1)
        parts << CounterCanvas::tr("counted for %1 of the time").arg(number(formatShare(point.running)));
    if (series.warnsOf(point.value))
        parts << CounterCanvas::tr("past the warning level of %1").arg(valueText(series, series.builtin.warningLevel));
    return parts.join(QStringLiteral(" · "));
}

} // namespace

Picture pictureOf(const std::shared_ptr<const CounterCharts>& charts)
{
    return pictureOfSheet(titleOf(*charts),
                          subtitlesOf(charts->set.dataset, charts->set.scope, charts->set.diagnostics),
                          [charts](QPainter& painter, const QRect& room, const QFont& font) {
                              CounterSheet(*charts, room, font, paperPalette()).paint(painter);
                          });
}

CounterCanvas::CounterCanvas()
{
    setAccessibleDescription(tr("The arrow keys move the cursor, Shift stretches it, and Return filters to its time."));
    QSizePolicy policy = sizePolicy();
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void CounterCanvas::setCharts(std::shared_ptr<const CounterCharts> charts)
{
    sheet_.reset();
    charts_ = std::move(charts);
    cursor_ = pressed_ = mark_ = anchor_ = std::nullopt;
    setAccessibleName(titleOf(*charts_));
    redraw();
}

void CounterCanvas::setMark(std::optional<SheetSpot> spot)
{
    mark_ = spot;
    anchor_.reset();
    update();
}

int CounterCanvas::heightForWidth(int width) const
{
    return charts_ ? CounterSheet::heightFor(*charts_, width) : 0;
}

void CounterCanvas::layOut()
{
    if (!charts_)
        return;
    setMinimumHeight(heightForWidth(width()));
    sheet_.emplace(*charts_, rect(), font(), palette());
}

QString CounterCanvas::tipFor(const SheetSpot& spot) const
{
    const Series& series = charts_->series(spot.panel);
    const SeriesSet& set = charts_->set;
    QStringList lines;
    if (charts_->kind == Kind::Scatter) {
        const Scatter& scatter = charts_->scatters[spot.panel];
        const Scatter::Dot& dot = scatter.dots[spot.index];
        lines << shown(dot.name) << describe(shown(series.metric.name), series, dot.ratio);
        for (const auto& [side, value] :
             {std::pair(scatter.numerator, dot.numerator), {scatter.denominator, dot.denominator}})
            lines << tr("%1: %2").arg(shown(side.name), number(formatValue(value, side.unit)));
        return plainTip(lines.join('\n'));
    }

    lines << (set.ofRuns() ? tr("Run %1").arg(number(set.intervalOf(spot.index) + 1))
                           : timeRangeLabel(set.grid.filter(spot.index, spot.index).term));
    if (set.dataset.profile->hasReadings())
        lines << shown(set.dataset.profile->intervals[set.intervalOf(spot.index)].command);
    lines << describe(shown(series.metric.name), series, series.combined[spot.index]);
    for (size_t place = 0; place < set.places.size(); ++place) {
        const Point& point = series.byPlace[place][spot.index];
        if ((spot.place ? spot.place == place : set.places.size() <= placesInATip) && (point.value || point.isGap))
            lines << describe(shown(set.places[place]), series, point);
    }
    lines << (set.grid.count > 1 ? tr("Drag to filter by time.") : QString());
    lines.removeAll({});
    return plainTip(lines.join('\n'));
}

bool CounterCanvas::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !sheet_)
        return SheetCanvas::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<SheetSpot> spot = sheet_->spotAt(help->pos());
    QToolTip::showText(help->globalPos(), spot ? tipFor(*spot) : QString(), this);
    return true;
}

void CounterCanvas::paintSheet(QPainter& painter) const
{
    if (sheet_)
        sheet_->paint(painter);
}

void CounterCanvas::paintPointer(QPainter& painter) const
{
    if (cursor_)
        sheet_->paintCursor(painter, pressed_.value_or(*cursor_), *cursor_);
    else if (mark_)
        sheet_->paintCursor(painter, anchor_.value_or(*mark_), *mark_);
}

void CounterCanvas::mousePressEvent(QMouseEvent* event)
{
    if (!sheet_)
        return;
    cursor_ = sheet_->spotAt(event->position());
    if (event->button() == Qt::LeftButton)
        pressed_ = cursor_;
    else if (cursor_)
        emit picked(SheetSpot(*cursor_)); // for the context menu
}

void CounterCanvas::mouseMoveEvent(QMouseEvent* event)
{
    // A drag that leaves the chart keeps its last slice.
    const std::optional<SheetSpot> spot = sheet_ ? sheet_->spotAt(event->position()) : std::nullopt;
    if (spot != cursor_ && (spot || !pressed_)) {
        cursor_ = spot;
        update();
    }
}

void CounterCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    const std::optional<SheetSpot> from = std::exchange(pressed_, std::nullopt);
    if (!from || !cursor_)
        return;
    update();
    if (charts_->kind == Kind::Scatter || from->index == cursor_->index)
        emit picked(*from);
    else
        emit rangePicked(std::min(from->index, cursor_->index), std::max(from->index, cursor_->index));
}

std::optional<SheetSpot> CounterCanvas::neighbour(int key) const
{
    const auto stepped = [&](size_t from, size_t count) {
        return key == Qt::Key_Right || key == Qt::Key_Down ? std::min(from + 1, count - 1)
                                                           : std::max<size_t>(from, 1) - 1;
    };
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    SheetSpot spot = mark_.value_or(SheetSpot());
    if (!sideways && charts_->kind == Kind::Scatter)
        spot = {stepped(spot.panel, charts_->size())};
    else if (!sideways && !charts_->set.places.empty())
        spot.place = spot.place ? stepped(*spot.place, charts_->set.places.size()) : 0;
    else if (!sideways)
        return std::nullopt;
    const size_t count =
        charts_->kind == Kind::Scatter ? charts_->scatters[spot.panel].dots.size() : charts_->set.grid.count;
    if (sideways && mark_)
        spot.index = stepped(spot.index, count);
    return count > 0 ? std::optional(spot) : std::nullopt;
}

void CounterCanvas::keyPressEvent(QKeyEvent* event)
{
    const int key = charts_ ? event->key() : 0;
    const std::optional<SheetSpot> spot = key >= Qt::Key_Left && key <= Qt::Key_Down ? neighbour(key) : std::nullopt;
    if (isEnter(key) && mark_ && charts_->kind != Kind::Scatter) {
        const size_t other = anchor_.value_or(*mark_).index;
        emit rangePicked(std::min(other, mark_->index), std::max(other, mark_->index));
    } else if (spot) {
        const std::optional<SheetSpot> start = anchor_ ? anchor_ : mark_;
        cursor_.reset();
        emit picked(*spot);
        setMark(spot);
        if (event->modifiers().testFlag(Qt::ShiftModifier))
            anchor_ = start;
        if (charts_->kind == Kind::Scatter)
            QToolTip::showText(mapToGlobal(sheet_->boundsOf(*spot).center().toPoint()), tipFor(*spot), this);
    } else {
        SheetCanvas::keyPressEvent(event);
    }
}

} // namespace pclens
