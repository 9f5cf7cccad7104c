#include "widgets/views/distribution/distribution_sheet.h"

#include "widgets/common/colours.h"
#include "widgets/common/words.h"

#include <QPainter>

#include <cmath>

namespace pclens {
namespace {

using Kind = DistributionStyle::Kind;

constexpr double signWidth = 18; ///< The room for a swatch or a glyph before its text.
constexpr double laneWidth = 10; ///< Each series' markers have a lane beside the plot.
constexpr size_t mostLanes = 4;

size_t columnsFor(const DistributionChart& chart)
{
    return chart.overlays.size() > 3 ? 2 : 1;
}

size_t rowsFor(const DistributionChart& chart)
{
    return std::max<size_t>(1, (chart.overlays.size() + columnsFor(chart) - 1) / columnsFor(chart));
}

} // namespace

DistributionSheet::DistributionSheet(const DistributionChart& chart, std::span<const Viewport> viewports,
                                     const QRectF& area, const QFont& font, const QPalette& palette)
    : chart_(chart), viewports_(viewports), inOrder_(chart.style.kind == Kind::Order), font_(font), metrics_(font),
      line_(std::ceil(metrics_.height())), ink_(palette.color(QPalette::Text)), paper_(palette.color(QPalette::Base)),
      dim_(dimColour(palette)), note_(noteOn(chart, viewports))
{
    const QRectF inside = area.adjusted(8, 4, -8, -4);
    if (inOrder_ && std::ranges::any_of(viewports, [&](const Viewport& viewport) {
            return viewport.x.high - viewport.x.low > inside.width() / 3;
        }))
        note_ = (note_ + ' ' + tr("Where values crowd, a band spans them and the line is their mean.")).trimmed();
    // There is always room for a line, so that the plot does not jump when zooming adds a note.
    const double height = std::max(line_, metrics_.boundingRect(inside, Qt::TextWordWrap, note_).height());
    noteBox_ = inside.adjusted(0, inside.height() - height, 0, 0);

    const size_t columns = columnsFor(chart);
    const QSizeF cell(inside.width() / static_cast<double>(columns),
                      (noteBox_.top() - inside.top()) / static_cast<double>(rowsFor(chart)));
    for (size_t i = 0; i < chart.overlays.size(); ++i) {
        const size_t row = i / columns;
        const QPointF offset(cell.width() * static_cast<double>(i % columns), cell.height() * static_cast<double>(row));
        panels_.push_back({{inside.topLeft() + offset, cell}});
        layOut(i);
    }
}

int DistributionSheet::heightFor(const DistributionChart& chart)
{
    return static_cast<int>(20 + 170 * rowsFor(chart) + (chart.layerCount() > 2 ? 10 * chart.layerCount() : 0));
}

bool DistributionSheet::showsMarker(size_t panel, Marker marker) const
{
    const Overlay& overlay = chart_.overlays[panel];
    // The expected count is that of the bins of the whole.
    const bool fits = chart_.style.kind == Kind::Bars && viewports_[panel].x == overlay.whole.x;
    return chart_.style.shows(marker) && overlay.whole.bins.count > 0 && (marker != Marker::ExpectedCount || fits);
}

std::vector<DistributionSheet::Entry> DistributionSheet::legendOf(size_t panel) const
{
    const std::vector<Layer>& layers = chart_.overlays[panel].layers;
    std::vector<Entry> legend;
    legend.reserve(layers.size() + allMarkers.size());
    for (const Layer& layer : layers)
        legend.push_back({shown(layer.summary.name), {}, layer.number});
    for (const Marker marker : allMarkers) {
        if (!showsMarker(panel, marker))
            continue;
        const Layer& only = layers.front();
        const QString value = marker == Marker::ExpectedCount ? number(only.expectedCount)
                                                              : number(only.summary.text(only.valueOf(marker)));
        legend.push_back({layers.size() == 1 ? nameOf(marker) + ' ' + value : nameOf(marker), marker});
    }
    return legend;
}

void DistributionSheet::layOut(size_t index)
{
    Panel& panel = panels_[index];
    const size_t layers = chart_.overlays[index].layers.size();
    panel.legend = legendOf(index);
    QPointF at = panel.cell.topLeft();
    for (Entry& entry : panel.legend) {
        const double most = layers > 4 ? panel.cell.width() / 2 - 14 : panel.cell.width();
        const double width = std::min(signWidth + metrics_.horizontalAdvance(entry.text) + 1, most);
        if (at.x() > panel.cell.left() && at.x() + width > panel.cell.right())
            at = {panel.cell.left(), at.y() + line_};
        entry.box = {at, QSizeF(width, line_)};
        at.rx() += width + 12;
    }

    double labels = metrics_.horizontalAdvance(inOrder_ ? "888.8 ms" : "888 k");
    for (const auto& [value, label] : ticksOf(index, true, 12))
        labels = std::max(labels, metrics_.horizontalAdvance(label));
    const double lanes = laneWidth * static_cast<double>(std::min(layers, mostLanes)) + 4;
    QRectF box = panel.cell.adjusted(line_ + labels + 10, 0, inOrder_ ? -lanes - 8 : -12,
                                     -2 * line_ - (rowsFor(chart_) > 1 ? 14 : 6));
    box.setTop(at.y() + line_ + (inOrder_ ? 8 : lanes));
    box.setSize(box.size().expandedTo({10, 10}));
    panel.area = {box.toRect(), &viewports_[index]};
}

std::vector<std::pair<double, QString>> DistributionSheet::ticksOf(size_t panel, bool upright, double most) const
{
    const Overlay& overlay = chart_.overlays[panel];
    const Axis& axis = upright ? viewports_[panel].y : viewports_[panel].x;
    const bool ofValues = upright == inOrder_;
    const bool ofShares = !ofValues && !inOrder_ && (overlay.inShares || chart_.style.kind == Kind::Cumulative);
    const std::vector<double> values = axis.ticks(most);
    const bool areEven = values.size() > 1 && (!axis.logarithmic || axis.high < 10 * axis.low);
    std::vector<std::pair<double, QString>> ticks;
    for (const double value : values) {
        const int digits = digitsFor(value, areEven ? values[1] - values[0] : 0);
        if (ofShares || (ofValues && overlay.unit() == "%"))
            ticks.emplace_back(value, number(tickText(100 * value, "", digits)) + '%');
        else if (ofValues)
            ticks.emplace_back(value, number(tickText(value, overlay.unit(), digits)));
        else if (value >= 0 && value == std::round(value))
            ticks.emplace_back(value, inOrder_ ? number(static_cast<uint64_t>(value)) : number(tickText(value, "")));
    }
    return ticks;
}

void DistributionSheet::text(QPainter& painter, const QRectF& box, int alignment, const QString& words,
                             const QColor& colour) const
{
    painter.setPen(colour);
    painter.drawText(box, alignment | Qt::AlignVCenter | Qt::TextDontClip,
                     metrics_.elidedText(words, Qt::ElideMiddle, box.width() + 1));
}

void DistributionSheet::paintLegend(QPainter& painter, const Panel& panel) const
{
    for (const Entry& entry : panel.legend) {
        const QPointF sign(entry.box.left() + 7, entry.box.center().y());
        if (entry.marker)
            paintGlyph(painter, sign, *entry.marker, ink_);
        else
            paintSwatch(painter, {sign - QPointF(5, 5), QSizeF(10, 10)}, entry.number);
        text(painter, entry.box.adjusted(signWidth, 0, 0, 0), Qt::AlignLeft, entry.text, ink_);
    }
}

void DistributionSheet::paintAxes(QPainter& painter, size_t panel) const
{
    const PlotArea& area = areaOf(panel);
    const QRectF& box = area.box;
    const QRectF& cell = panels_[panel].cell;
    for (const auto& [value, label] : ticksOf(panel, true, box.height() / (1.8 * line_))) {
        const double y = area.yOf(value);
        painter.setPen(blended(paper_, ink_, 0.1));
        painter.drawLine(QPointF(box.left(), y), QPointF(box.right(), y));
        text(painter, {box.left() - 205, y - line_ / 2, 200, line_}, Qt::AlignRight, label, dim_);
    }
    painter.setPen(dim_);
    painter.drawLine(box.bottomLeft(), box.bottomRight());
    double taken = cell.left();
    for (const auto& [value, label] : ticksOf(panel, false, box.width() / (4.5 * line_))) {
        const double x = area.xOf(value);
        const double width = metrics_.horizontalAdvance(label);
        painter.drawLine(QPointF(x, box.bottom()), QPointF(x, box.bottom() + 3));
        if (const QRectF place(x - width / 2, box.bottom() + 4, width, line_);
            place.left() >= taken && place.right() <= cell.right() + 8) {
            text(painter, place, Qt::AlignHCenter, label, dim_);
            taken = place.right() + 6;
        }
    }

    const QString values = valueAxisTitle(chart_.overlays[panel], chart_.style);
    const QString other = otherAxisTitle(chart_.overlays[panel], chart_.style);
    text(painter, {box.left(), box.bottom() + line_ + 4, box.width(), line_}, Qt::AlignHCenter,
         inOrder_ ? other : values, dim_);
    painter.save();
    painter.translate(cell.left(), box.center().y());
    painter.rotate(-90);
    text(painter, {-box.height() / 2 - line_, 0, box.height() + 2 * line_, line_}, Qt::AlignHCenter,
         inOrder_ ? values : other, dim_);
    painter.restore();
}

void DistributionSheet::paintMarkers(QPainter& painter, size_t panel, size_t layer) const
{
    const Overlay& overlay = chart_.overlays[panel];
    const Layer& source = overlay.layers[layer];
    const PlotArea& area = areaOf(panel);
    const QRectF& box = area.box;
    const bool alone = overlay.layers.size() == 1;
    const QColor colour = alone ? ink_ : seriesColour(source.number);
    const double lane = laneWidth * (static_cast<double>(layer % mostLanes) + 0.6);
    for (const Marker marker : allMarkers) {
        const std::optional<double> value = source.valueOf(marker);
        if (!value || !showsMarker(panel, marker))
            continue;
        if (marker == Marker::ExpectedCount) {
            const double y = area.yOf(overlay.heightOf(source, source.expectedCount));
            painter.setPen(QPen(colour, 1, Qt::DashLine));
            if (y < box.bottom())
                painter.drawLine(QPointF(box.left(), y), QPointF(box.right(), y));
            continue;
        }
        if (!(inOrder_ ? area.viewport->y : area.viewport->x).contains(*value))
            continue;
        const QLineF rule = inOrder_ ? QLineF(box.left(), area.yOf(*value), box.right(), area.yOf(*value))
                                     : QLineF(area.xOf(*value), box.bottom(), area.xOf(*value), box.top());
        // Four rules for each of several series would hide them.
        painter.setPen(QPen(colour, 1, Qt::DotLine));
        if (alone || marker == Marker::Median)
            painter.drawLine(rule);
        paintGlyph(painter, rule.p2() + (inOrder_ ? QPointF(lane, 0) : QPointF(0, -lane)), marker, colour);
    }
}

void DistributionSheet::paint(QPainter& painter) const
{
    painter.setFont(font_);
    for (size_t panel = 0; panel < panels_.size(); ++panel) {
        const Overlay& overlay = chart_.overlays[panel];
        paintLegend(painter, panels_[panel]);
        if (overlay.whole.bins.count == 0) {
            text(painter, areaOf(panel).box, Qt::AlignHCenter, tr("No values to draw"), dim_);
            continue;
        }
        paintAxes(painter, panel);
        for (size_t layer = 0; layer < overlay.layers.size(); ++layer)
            paintLayer(painter, areaOf(panel), overlay, layer, chart_.style);
        for (size_t layer = 0; layer < overlay.layers.size(); ++layer)
            paintMarkers(painter, panel, layer);
    }
    painter.setPen(dim_);
    painter.drawText(noteBox_, Qt::TextWordWrap | Qt::AlignBottom, note_);
}

std::optional<size_t> DistributionSheet::panelAt(QPointF point) const
{
    const auto panel = std::ranges::find_if(panels_, [&](const Panel& one) { return one.area.box.contains(point); });
    return panel == panels_.end() ? std::nullopt : std::optional(static_cast<size_t>(panel - panels_.begin()));
}

std::optional<ReadOut> DistributionSheet::readOutAt(QPointF point) const
{
    const std::optional<size_t> panel = panelAt(point);
    if (!panel)
        return std::nullopt;
    const PlotArea& area = areaOf(*panel);
    return readOutOf(chart_.overlays[*panel], *area.viewport, chart_.style, area.valueAt(point.x()),
                     area.valueAt(point.x() + 1));
}

void DistributionSheet::paintReadOut(QPainter& painter, QPointF point) const
{
    const std::optional<ReadOut> readOut = readOutAt(point);
    if (!readOut)
        return;
    const size_t panel = *panelAt(point);
    const PlotArea& area = areaOf(panel);
    const double left = area.xOf(readOut->from);
    QColor veil = ink_;
    veil.setAlpha(readOut->from == readOut->to ? 120 : 35);
    painter.fillRect(
        QRectF(left, area.box.top(), std::max(1.0, area.xOf(readOut->to) - left), area.box.height()) & area.box, veil);

    double width = metrics_.horizontalAdvance(readOut->heading);
    for (const QString& value : readOut->values)
        width = std::max(width, signWidth + metrics_.horizontalAdvance(value));
    QRectF box(point.x() + 14, area.box.top(), width + 12, line_ * static_cast<double>(readOut->values.size() + 1) + 6);
    if (box.right() > panels_[panel].cell.right())
        box.moveRight(point.x() - 14);
    box.moveLeft(std::max(box.left(), panels_[panel].cell.left()));
    box.moveBottom(std::min(box.bottom(), noteBox_.bottom()));
    painter.setFont(font_);
    painter.setPen(dim_);
    painter.setBrush(paper_);
    painter.drawRect(box);
    QRectF line(box.left() + 6, box.top() + 3, width, line_);
    text(painter, line, Qt::AlignLeft, readOut->heading, dim_);
    for (qsizetype i = 0; i < readOut->values.size(); ++i) {
        line.translate(0, line_);
        paintSwatch(painter, {line.left(), line.center().y() - 5, 10, 10},
                    chart_.overlays[panel].layers[static_cast<size_t>(i)].number);
        text(painter, line.adjusted(signWidth, 0, 0, 0), Qt::AlignLeft, readOut->values[i], ink_);
    }
}

} // namespace pclens
