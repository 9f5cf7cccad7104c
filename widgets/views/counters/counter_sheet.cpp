#include "widgets/views/counters/counter_sheet.h"

#include "core/present/series/axis.h"
#include "widgets/common/colours.h"
#include "widgets/common/words.h"

#include <QPainter>

#include <cmath>

namespace pclens {
namespace {

using Kind = CounterCharts::Kind;

int columnsFor(const CounterCharts& charts, double width)
{
    const double wanted = std::ceil(static_cast<double>(charts.size()) / (charts.kind == Kind::Scatter ? 1.7 : 4));
    return static_cast<int>(std::clamp(std::floor(width / 330), 1.0, std::clamp(wanted, 1.0, 3.0)));
}

int rowsFor(const CounterCharts& charts, double width)
{
    const int columns = columnsFor(charts, width);
    return std::max(1, (static_cast<int>(charts.size()) + columns - 1) / columns);
}

} // namespace

QString valueText(const Series& series, std::optional<double> value)
{
    return number(Figure{value, {}, {}, 0, series.overall.unit}.valueText());
}

bool CounterSheet::showsCombined(const Series& series)
{
    return !series.metric.additive || series.isCombined();
}

Point CounterSheet::worstOf(std::span<const std::vector<Point>> rows, size_t first, size_t end, bool higherIsBetter)
{
    Point worst;
    for (const std::vector<Point>& points : rows) {
        for (const Point& point : std::span(points).subspan(first, end - first)) {
            if (point.value ? !worst.value || (*point.value < *worst.value) == higherIsBetter
                            : !worst.value && point.isGap)
                worst = point;
        }
    }
    return worst;
}

CounterSheet::CounterSheet(const CounterCharts& charts, const QRectF& area, const QFont& font, const QPalette& palette)
    : charts_(charts), set_(charts.set), font_(font), metrics_(font), line_(metrics_.height()), ofRuns_(set_.ofRuns()),
      ink_(palette.color(QPalette::Text)), paper_(palette.color(QPalette::Base)), dim_(dimColour(palette)),
      gap_(blended(paper_, ink_, 0.13)), warning_(errorColour(palette))
{
    const QRectF inside = area.adjusted(8, 4, -8, -4);
    const double words = metrics_.boundingRect(inside, Qt::TextWordWrap, legend()).height();
    legend_ = inside.adjusted(
        0, inside.height() - words - (charts.kind == Kind::Lines && !set_.places.empty() ? line_ : 0), 0, 0);
    const auto columns = static_cast<size_t>(columnsFor(charts, area.width()));
    const QSizeF cell(inside.width() / static_cast<double>(columns),
                      std::min((legend_.top() - inside.top()) / rowsFor(charts, area.width()), 0.7 * inside.width()));
    const double margin = metrics_.horizontalAdvance("888.8 ms") + 8;
    double names = margin;
    for (const std::string& place : charts.kind == Kind::HeatMap ? set_.places : std::vector<std::string>())
        names = std::clamp(metrics_.horizontalAdvance(shown(place)) + 10, names, std::max(names, cell.width() / 3));

    for (size_t i = 0; i < charts.size(); ++i) {
        const size_t row = i / columns;
        const QRectF box(inside.topLeft() + QPointF(cell.width() * static_cast<double>(i % columns),
                                                    cell.height() * static_cast<double>(row)),
                         cell);
        const double labels = charts.kind == Kind::Scatter ? line_ : 0;
        QRectF plot = box.adjusted(names, 1.6 * line_ + labels, charts.kind == Kind::HeatMap ? -margin - 22 : -14,
                                   -1.6 * line_ - labels);
        plot.setSize(plot.size().expandedTo({1, 1}));
        panels_.push_back({{box.left(), box.top(), box.width() - 14, 1.2 * line_}, plot});
        chooseScales(i);
    }
}

int CounterSheet::heightFor(const CounterCharts& charts, int width)
{
    const int places =
        charts.kind == Kind::HeatMap ? static_cast<int>(std::min<size_t>(charts.set.places.size(), 64)) : 0;
    return 50 + rowsFor(charts, width) * (charts.kind == Kind::Scatter ? 240 : std::max(120, 60 + 3 * places));
}

double CounterSheet::edgeOf(size_t slice) const
{
    return ofRuns_ ? static_cast<double>(slice) : static_cast<double>(set_.grid.startOf(slice)) / 1e9;
}

QRectF CounterSheet::stripOf(const Panel& panel, size_t first, size_t end) const
{
    const double left = panel.xOf(edgeOf(first));
    return {left, panel.plot.top(), std::max(1.0, panel.xOf(edgeOf(end)) - left), panel.plot.height()};
}

void CounterSheet::paint(QPainter& painter) const
{
    painter.setFont(font_);
    for (size_t i = 0; i < panels_.size(); ++i) {
        const Series& series = charts_.series(i);
        const bool warns = series.warnsOf(series.overall.value);
        const QString overall = number(series.overall.valueText());
        paintHeading(painter, i,
                     (warns ? QStringLiteral("⚠ ") : QString()) +
                         (series.metric.additive ? tr("total %1") : tr("overall %1")).arg(overall),
                     warns);
        if (charts_.kind == Kind::Scatter)
            paintScatter(painter, panels_[i], charts_.scatters[i]);
        else if (charts_.kind == Kind::HeatMap)
            paintHeatMap(painter, panels_[i], series);
        else
            paintLines(painter, panels_[i], series);
    }
    paintLegend(painter);
}

void CounterSheet::paintCursor(QPainter& painter, const SheetSpot& first, const SheetSpot& last) const
{
    painter.setFont(font_);
    painter.setBrush(Qt::NoBrush);
    if (charts_.kind == Kind::Scatter) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(ink_, 1.5));
        painter.drawEllipse(boundsOf(last));
        return;
    }
    QColor veil = ink_;
    veil.setAlpha(25);
    for (size_t i = 0; i < panels_.size(); ++i) {
        const QRectF strip =
            stripOf(panels_[i], std::min(first.index, last.index), std::max(first.index, last.index) + 1);
        painter.fillRect(strip, veil);
        painter.setPen(dim_);
        painter.drawRect(strip);
        const Series& series = set_.series[i];
        const bool ofPlace = last.place && !series.isCombined();
        const Point& point = (ofPlace ? series.byPlace[*last.place] : series.combined)[last.index];
        const Figure figure{point.value, point.interval, {}, 0, series.overall.unit};
        QString where = showsCombined(series) ? QString() : tr("total");
        if (ofPlace)
            where = shown(set_.places[*last.place]);
        const QString when = ofRuns_ ? tr("run %1").arg(number(set_.intervalOf(last.index) + 1))
                                     : tr("at %1 s").arg(number(tickText(edgeOf(last.index), "", 4)));
        const QString value = number(figure.valueText());
        paintHeading(painter, i,
                     where.isEmpty() ? tr("%1: %2").arg(when, value)
                                     : tr("%1, %2: %3", "where, when: value").arg(where, when, value),
                     series.warnsOf(point.value));
    }
}

QRectF CounterSheet::boundsOf(const SheetSpot& spot) const
{
    const Panel& panel = panels_[spot.panel];
    if (charts_.kind != Kind::Scatter)
        return stripOf(panel, spot.index, spot.index + 1);
    const Scatter::Dot& dot = charts_.scatters[spot.panel].dots[spot.index];
    return {panel.xOf(dot.denominator) - 7, panel.yOf(dot.numerator) - 7, 14, 14};
}

std::optional<SheetSpot> CounterSheet::spotAt(QPointF point) const
{
    const auto panel =
        std::ranges::find_if(panels_, [&](const Panel& p) { return p.plot.adjusted(-12, -6, 12, 6).contains(point); });
    if (panel == panels_.end())
        return std::nullopt;
    SheetSpot spot{static_cast<size_t>(panel - panels_.begin())};
    if (charts_.kind == Kind::Scatter) {
        const auto dots = std::views::iota(size_t{0}, charts_.scatters[spot.panel].dots.size());
        const auto distance = [&](size_t dot) { return QLineF(boundsOf({spot.panel, dot}).center(), point).length(); };
        const auto nearest = std::ranges::min_element(dots, {}, distance);
        return nearest != dots.end() && distance(*nearest) < 12 ? std::optional(SheetSpot{spot.panel, *nearest})
                                                                : std::nullopt;
    }
    while (spot.index + 1 < set_.grid.count && panel->xOf(edgeOf(spot.index + 1)) <= point.x())
        ++spot.index;
    if (const auto rows = static_cast<double>(set_.places.size()); charts_.kind == Kind::HeatMap && rows > 0)
        spot.place = static_cast<size_t>(
            std::clamp((point.y() - panel->plot.top()) / panel->plot.height() * rows, 0.0, rows - 1));
    return spot;
}

} // namespace pclens
