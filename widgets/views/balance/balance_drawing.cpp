#include "widgets/views/balance/balance_drawing.h"

#include "core/present/report.h"
#include "core/query/row_label.h"
#include "core/query/short_name.h"
#include "widgets/common/colours.h"
#include "widgets/common/words.h"
#include "widgets/views/balance/balance_model.h"

#include <QPainter>

namespace pclens {
namespace {

struct Plots {
    QRectF bars;
    QRectF histogram;
};

double gutterOf(const QFontMetricsF& metrics)
{
    return metrics.horizontalAdvance("-888.8 ms") + 6;
}

Plots plotsIn(const QRectF& area, const QFontMetricsF& metrics)
{
    const QRectF inside = area.adjusted(gutterOf(metrics), 1.5 * metrics.height(), -8, -metrics.height() - 4);
    Plots plots{inside, inside};
    plots.bars.setWidth(0.62 * inside.width());
    plots.histogram.setLeft(plots.bars.right() + metrics.horizontalAdvance("888888") + 8);
    return plots;
}

/// A line of text in the stretch from `left` to `right`, with its top at `y`.
void write(QPainter& painter, double left, double right, double y, Qt::Alignment side, const QString& text)
{
    const QFontMetricsF metrics(painter.font());
    painter.drawText(QRectF(left, y, right - left, metrics.height()), static_cast<int>(side | Qt::AlignVCenter),
                     metrics.elidedText(text, Qt::ElideMiddle, right - left));
}

void writeTick(QPainter& painter, const QRectF& plot, double y, const QString& text)
{
    const QFontMetricsF metrics(painter.font());
    write(painter, plot.left() - gutterOf(metrics), plot.left() - 4, y - metrics.height() / 2, Qt::AlignRight, text);
}

size_t slotAt(double x, const QRectF& plot, size_t count)
{
    return std::min(count - 1, static_cast<size_t>((x - plot.left()) / plot.width() * static_cast<double>(count)));
}

/// The part of a plot's width that one of `count` bars fills.
QRectF slotOf(size_t index, size_t count, const QRectF& plot, double gap)
{
    const double width = plot.width() / static_cast<double>(count);
    const double side = width > 4 ? std::max(0.5, gap * width) : 0;
    return {plot.left() + static_cast<double>(index) * width + side, plot.top(), width - 2 * side, plot.height()};
}

} // namespace

BalanceDrawing::BalanceDrawing(std::shared_ptr<const Balance> balance, RowId row)
    : balance_(std::move(balance)), row_(row), values_(balance_->valuesOf(row, 0))
{
    std::vector<double> known;
    for (const std::optional<double>& value : values_) {
        if (value)
            known.push_back(*value);
    }
    if (!known.empty())
        histogram_ = histogramOf(known);
}

QString BalanceDrawing::valueText(double value) const
{
    return number(formatValue(value, displayUnit(balance_->table.metrics()[0])));
}

QString BalanceDrawing::title() const
{
    const Table& table = balance_->table;
    const QString name = shown(table.metrics()[0].name);
    const QString members = counted(balance_->over, values_.size());
    if (row_ == totalRow)
        return BalanceModel::tr("All %1, over %2").arg(name, members);
    return (table.mainCost() == Cost::Inclusive ? BalanceModel::tr("Inclusive %1 of %2, over %3")
                                                : BalanceModel::tr("%1 of %2, over %3"))
        .arg(name, shown(labelOf(table, row_).shortTitle(table.rows[row_].key, 50)), members);
}

QString BalanceDrawing::summary() const
{
    if (spread().count == 0)
        return BalanceModel::tr("None has a value.");
    QStringList parts;
    if (spread().max == spread().min)
        parts << BalanceModel::tr("Each has %1.").arg(valueText(spread().max));
    else if (spread().imbalance())
        parts << BalanceModel::tr("%1 is %2 above the mean.")
                     .arg(shown(balance_->members[spread().maxMember].name), number(imbalanceText(spread())));
    if (spread().max > spread().min)
        parts << verdictOn(spread());
    if (spread().count < values_.size())
        parts << BalanceModel::tr("Left out for having no value: %1.").arg(number(values_.size() - spread().count));
    return parts.join(' ');
}

size_t BalanceDrawing::barCount(const QRectF& plot) const
{
    return std::clamp<size_t>(static_cast<size_t>(std::max(plot.width(), 1.0)), 1, values_.size());
}

size_t BalanceDrawing::largestIn(size_t bar, size_t bars) const
{
    const auto own = std::views::iota(bar * values_.size() / bars, (bar + 1) * values_.size() / bars);
    return *std::ranges::max_element(own, {}, [&](size_t member) { return values_[member]; });
}

void BalanceDrawing::paintBars(QPainter& painter, const QRectF& plot, const QPalette& palette,
                               std::optional<size_t> marked) const
{
    const double low = std::min(0.0, spread().min);
    const double high = spread().max > low ? std::max(0.0, spread().max) : low + 1;
    const auto yOf = [&](double value) { return plot.bottom() - (value - low) / (high - low) * plot.height(); };
    const size_t bars = barCount(plot);
    const QColor usual = seriesColour(0, palette.color(QPalette::Base));
    for (size_t bar = 0; bar < bars; ++bar) {
        const size_t first = bar * values_.size() / bars;
        const size_t end = (bar + 1) * values_.size() / bars;
        const size_t largest = largestIn(bar, bars);
        const QRectF slot = slotOf(bar, bars, plot, 0.12);
        const auto fill = [&](std::optional<double> value, const QColor& colour) {
            if (value)
                painter.fillRect(QRectF(slot.left(), yOf(0), slot.width(), yOf(*value) - yOf(0)).normalized(), colour);
        };
        if (marked >= first && marked < end)
            painter.fillRect(QRectF(slot.left() - 2, plot.bottom() + 1, slot.width() + 4, 3), palette.text());
        // Where members share a bar, neither the largest nor the smallest may get lost.
        const bool isMax = largest == spread().maxMember && spread().max > spread().min;
        fill(values_[largest], isMax ? seriesColour(1) : blended(usual, palette.color(QPalette::Base), 0.5));
        if (!isMax)
            fill(std::ranges::min(std::span(values_).subspan(first, end - first)), usual);
    }

    const double line = QFontMetricsF(painter.font()).height();
    painter.setPen(dimColour(palette));
    painter.drawLine(QPointF(plot.left(), yOf(0)), QPointF(plot.right(), yOf(0)));
    for (const double value : {low, std::max(0.0, spread().max)}) {
        if (std::abs(yOf(value) - yOf(spread().mean)) >= line)
            writeTick(painter, plot, yOf(value), valueText(value));
    }
    write(painter, plot.left(), plot.right(), plot.top() - 1.3 * line, Qt::AlignLeft,
          bars < values_.size() ? BalanceModel::tr("Least and most of neighbours; dashed: the mean")
                                : BalanceModel::tr("Each one; dashed: the mean"));
    paintNames(painter, plot);
    painter.setPen(QPen(palette.color(QPalette::Text), 1, Qt::DashLine));
    painter.drawLine(QPointF(plot.left(), yOf(spread().mean)), QPointF(plot.right(), yOf(spread().mean)));
    writeTick(painter, plot, yOf(spread().mean), valueText(spread().mean));
}

void BalanceDrawing::paintNames(QPainter& painter, const QRectF& plot) const
{
    const std::vector<Member>& members = balance_->members;
    const double y = plot.bottom() + 2;
    if (plot.width() / static_cast<double>(members.size()) < 8 * QFontMetricsF(painter.font()).averageCharWidth()) {
        write(painter, plot.left(), plot.center().x() - 4, y, Qt::AlignLeft, shown(members.front().name));
        write(painter, plot.center().x() + 4, plot.right(), y, Qt::AlignRight, shown(members.back().name));
        return;
    }
    for (size_t i = 0; i < members.size(); ++i) {
        const QRectF slot = slotOf(i, members.size(), plot, 0.02);
        write(painter, slot.left(), slot.right(), y, Qt::AlignHCenter, shown(members[i].name));
    }
}

void BalanceDrawing::paintHistogram(QPainter& painter, const QRectF& plot, const QPalette& palette) const
{
    const std::vector<size_t>& counts = histogram_.counts;
    const size_t most = std::ranges::max(counts);
    for (size_t bin = 0; bin < counts.size(); ++bin) {
        QRectF bar = slotOf(bin, counts.size(), plot, 0);
        // One straggler among a thousand must still show.
        const double height = plot.height() * static_cast<double>(counts[bin]) / static_cast<double>(most);
        bar.setTop(plot.bottom() - (counts[bin] > 0 ? std::max(height, 2.0) : 0));
        painter.fillRect(bar, seriesColour(2));
    }
    painter.setPen(dimColour(palette));
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    writeTick(painter, plot, plot.top(), number(most));
    writeTick(painter, plot, plot.bottom(), number(uint64_t{0}));
    write(painter, plot.left(), plot.right(), plot.top() - 1.3 * QFontMetricsF(painter.font()).height(), Qt::AlignLeft,
          BalanceModel::tr("How many have each value"));
    write(painter, plot.left(), plot.center().x(), plot.bottom() + 2, Qt::AlignLeft, valueText(histogram_.start));
    if (spread().max > spread().min)
        write(painter, plot.center().x(), plot.right(), plot.bottom() + 2, Qt::AlignRight,
              valueText(histogram_.lowerEdge(counts.size())));
}

void BalanceDrawing::paint(QPainter& painter, const QRectF& area, const QPalette& palette,
                           std::optional<size_t> marked) const
{
    const Plots plots = plotsIn(area, QFontMetricsF(painter.font()));
    if (histogram_.counts.empty() || !plots.histogram.isValid())
        return;
    paintBars(painter, plots.bars, palette, marked);
    paintHistogram(painter, plots.histogram, palette);
}

std::optional<size_t> BalanceDrawing::memberAt(QPointF point, const QRectF& area, const QFontMetricsF& metrics) const
{
    const QRectF plot = plotsIn(area, metrics).bars;
    if (values_.empty() || !plot.isValid() || !plot.adjusted(0, 0, 0, metrics.height()).contains(point))
        return std::nullopt;
    return largestIn(slotAt(point.x(), plot, barCount(plot)), barCount(plot));
}

QString BalanceDrawing::tipAt(QPointF point, const QRectF& area, const QFontMetricsF& metrics) const
{
    if (const std::optional<size_t> member = memberAt(point, area, metrics)) {
        const std::optional<double> value = values_[*member];
        return plainTip(shown(balance_->members[*member].name) + ": " +
                        (value ? valueText(*value) : BalanceModel::tr("no value")));
    }
    const QRectF plot = plotsIn(area, metrics).histogram;
    if (histogram_.counts.empty() || !plot.isValid() || !plot.contains(point))
        return {};
    const size_t bin = slotAt(point.x(), plot, histogram_.counts.size());
    return plainTip(BalanceModel::tr("%1 from %2 to %3")
                        .arg(counted(balance_->over, histogram_.counts[bin]), valueText(histogram_.lowerEdge(bin)),
                             valueText(histogram_.lowerEdge(bin + 1))));
}

Picture BalanceDrawing::picture() const
{
    return {title(), [drawing = *this](QPaintDevice& device, QSize size, double scale, bool /*vector*/) {
                const QPalette paper = paperPalette();
                QPainter painter(&device);
                painter.scale(scale, scale);
                painter.fillRect(QRect({}, size), paper.base());
                QRectF area = QRectF({}, size).adjusted(10, 8, -10, -8);
                const Table& table = drawing.balance().table;
                const QStringList lines = QStringList{drawing.title(), drawing.summary()} +
                                          subtitlesOf(table.dataset, table.query.scope, table.diagnostics);
                for (qsizetype i = 0; i < lines.size(); ++i) {
                    QFont font;
                    font.setPixelSize(i == 0 ? 15 : 12);
                    font.setBold(i == 0);
                    painter.setFont(font);
                    painter.setPen(i < 2 ? paper.color(QPalette::Text) : dimColour(paper));
                    write(painter, area.left(), area.right(), area.top(), Qt::AlignLeft, lines[i]);
                    area.setTop(area.top() + QFontMetricsF(font).height() + 1);
                }
                drawing.paint(painter, area.adjusted(0, 10, 0, 0), paper);
            }};
}

} // namespace pclens
