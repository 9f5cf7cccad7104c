#include "widgets/counters/counter_sheet.h"

#include "core/query/short_name.h"
#include "core/support/text.h"
#include "widgets/common/colours.h"
#include "widgets/common/words.h"

#include <QPainter>

#include <cmath>

namespace pclens {
namespace {

using Kind = CounterCharts::Kind;

/// More CPUs than this would be a tangle of lines, so they become a band.
constexpr size_t mostLines = 5;
constexpr double zeroGutter = 0.1;
constexpr size_t mostNamedDots = 12;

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

QString tickText(double value, const std::string& unit, int digits = 3)
{
    std::string text = formatValue(value, unit, digits);
    if (const size_t point = text.find('.'); point != std::string::npos) {
        const size_t end = std::min(text.find_first_not_of("0123456789", point + 1), text.size());
        const size_t last = text.find_last_not_of('0', end - 1);
        const size_t keep = last == point ? point : last + 1;
        text.erase(keep, end - keep);
    }
    return number(text);
}

/// Viridis, which reads in order in grey and with any common colour blindness.
QColor heatColour(double part)
{
    constexpr std::array<QRgb, 5> stops{0x440154, 0x3B528B, 0x21918C, 0x5EC962, 0xFDE725};
    const double position = std::clamp(part, 0.0, 0.9999) * (stops.size() - 1);
    const auto below = static_cast<size_t>(position);
    return blended(stops[below], stops[below + 1], position - std::floor(position));
}

/// The rows of a heat map, or the lines of a chart without the combined one.
std::span<const std::vector<Point>> rowsOf(const Series& series)
{
    const bool apart = std::ranges::any_of(series.byPlace, [](const std::vector<Point>& points) {
        return std::ranges::any_of(points, [](const Point& point) { return point.value || point.isGap; });
    });
    return apart ? std::span(series.byPlace) : std::span(&series.combined, 1);
}

bool isCombined(const Series& series, std::span<const std::vector<Point>> rows)
{
    return rows.data() == &series.combined;
}

/// Beside single CPUs, the sum of a count would only flatten them.
bool showsCombined(const Series& series)
{
    return !series.metric.additive || isCombined(series, rowsOf(series));
}

/// Of the points that share a few pixels, the one that must not be missed.
Point worstOf(std::span<const std::vector<Point>> rows, size_t first, size_t end, bool higherIsBetter)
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

} // namespace

QString valueText(const Series& series, std::optional<double> value)
{
    return number(Figure{value, {}, {}, 0, series.overall.unit}.valueText());
}

CounterSheet::Scale CounterSheet::Scale::covering(const std::vector<double>& values, bool logarithmic)
{
    double low = logarithmic ? std::numeric_limits<double>::max() : 0;
    double high = 0;
    for (const double value : values) {
        low = logarithmic && value <= 0 ? low : std::min(low, value);
        high = std::max(high, value);
    }
    if (high <= 0 && low >= 0)
        return {};
    return logarithmic ? Scale{low / 1.5, high * 3, true} : Scale{low * 1.08, high * 1.08};
}

double CounterSheet::Scale::at(double value) const
{
    if (!logarithmic)
        return std::clamp((value - low) / (high - low), -10.0, 10.0);
    return value <= 0 ? zeroGutter / 3 : std::lerp(zeroGutter, 1.0, std::log(value / low) / std::log(high / low));
}

std::vector<double> CounterSheet::Scale::ticks(double most) const
{
    most = std::clamp(most, 2.5, 12.0);
    std::vector<double> values;
    if (logarithmic) {
        values.push_back(0);
        const auto step = static_cast<int>(std::ceil(std::log10(high / low) / most));
        for (auto power = static_cast<int>(std::ceil(std::log10(low))); power <= std::log10(high); power += step)
            values.push_back(std::pow(10.0, power));
        return values;
    }
    const double rough = (high - low) / most;
    const double decade = std::pow(10.0, std::floor(std::log10(rough)));
    const std::array steps{decade, 2 * decade, 5 * decade, 10 * decade};
    const double step = *std::min(std::ranges::lower_bound(steps, rough), &steps.back());
    for (int i = 0; i <= most && (std::ceil(low / step) + i) * step <= high; ++i)
        values.push_back((std::ceil(low / step) + i) * step);
    return values;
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

void CounterSheet::chooseScales(size_t index)
{
    Panel& panel = panels_[index];
    const Series& series = charts_.series(index);
    std::vector<double> values;
    if (charts_.kind == Kind::Scatter) {
        std::vector<double> denominators;
        for (const Scatter::Dot& dot : charts_.scatters[index].dots) {
            values.push_back(dot.numerator);
            denominators.push_back(dot.denominator);
        }
        // Functions differ by orders of magnitude; intervals do not.
        const auto scaleOf = [&](const std::vector<double>& all) {
            return Scale::covering(all, charts_.scatters[index].functions &&
                                            std::ranges::none_of(all, [](double v) { return v < 0; }));
        };
        panel.x = scaleOf(denominators);
        panel.y = scaleOf(values);
        return;
    }
    const auto take = [&](const std::vector<Point>& points) {
        for (const Point& point : points)
            values.push_back(point.value.value_or(0));
    };
    std::ranges::for_each(rowsOf(series), take);
    if (charts_.kind == Kind::Lines && showsCombined(series))
        take(series.combined);
    // A level far above the values would flatten them; the heading names it anyway.
    if (charts_.kind == Kind::Lines && series.builtin.warningLevel &&
        *series.builtin.warningLevel <= 3 * Scale::covering(values).high)
        values.push_back(*series.builtin.warningLevel);
    panel.x = {edgeOf(0), edgeOf(set_.grid.count)};
    panel.y = Scale::covering(values);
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

QString CounterSheet::legend() const
{
    const bool counted = set_.dataset.profile->hasReadings();
    const QString doubt =
        counted ? tr("counted for under %1 of the time").arg(number(formatShare(badlyMultiplexedBelow, 2)))
                : tr("few samples");
    if (charts_.kind == Kind::Scatter) {
        return (counted ? tr("A dot for each interval or run, and CPU.") : tr("A dot for each function.")) + ' ' +
               tr("Grey line: the overall ratio. Red line: the warning level. Hollow: %1.").arg(doubt);
    }
    bool doubts = false;
    bool gaps = false;
    for (const Series& series : set_.series) {
        for (const auto rows : {rowsOf(series), std::span(&series.combined, 1)}) {
            for (const Point& point : rows | std::views::join) {
                doubts = doubts || (point.doubtful && point.value);
                gaps = gaps || point.isGap;
            }
        }
    }
    QStringList parts{ofRuns_ ? tr("One value for each run.") : tr("Seconds from the start.")};
    if (doubts)
        parts << (charts_.kind == Kind::Lines ? tr("Dotted: %1.") : tr("Pale stripe: %1.")).arg(doubt);
    if (gaps)
        parts << (counted ? tr("Grey: not counted, or divided by 0.") : tr("Grey: no value."));
    if (charts_.kind == Kind::Lines && !counted && set_.places.empty())
        parts << tr("The band is the 95% interval.");
    if (charts_.kind == Kind::HeatMap && set_.places.empty())
        parts << (counted ? tr("Count with perf stat -a -A for a row per CPU.")
                          : tr("Record with --sample-cpu for a row per CPU."));
    if (charts_.kind == Kind::HeatMap && (set_.grid.count > 100 || set_.places.size() > 20))
        parts << tr("Where cells are too small to draw, the worst shows.");
    return parts.join(' ');
}

void CounterSheet::text(QPainter& painter, const QRectF& box, int alignment, const QString& words,
                        const QColor& colour) const
{
    painter.setPen(colour);
    painter.drawText(box, alignment | Qt::AlignVCenter | Qt::TextDontClip,
                     QFontMetricsF(painter.font()).elidedText(words, Qt::ElideRight, box.width() + 1));
}

void CounterSheet::paintHeading(QPainter& painter, size_t index, const QString& figure, bool warns) const
{
    const Metric& metric = charts_.series(index).metric;
    const std::string& unit = charts_.series(index).builtin.unit;
    const bool nameSaysIt = metric.fraction || lowerCase(metric.name).ends_with(lowerCase(unit));
    const QString name = shown(nameSaysIt ? metric.name : metric.name + " (" + unit + ")");
    QRectF box = panels_[index].heading;
    painter.fillRect(box, paper_);
    text(painter, box, Qt::AlignRight, figure, warns ? warning_ : ink_);
    box.setWidth(std::max(40.0, box.width() - metrics_.horizontalAdvance(figure) - 12));
    QFont bold = font_;
    bold.setBold(true);
    painter.setFont(bold);
    text(painter, box, Qt::AlignLeft, name, ink_);
    painter.setFont(font_);
    box.setLeft(box.left() + QFontMetricsF(bold).horizontalAdvance(name) + 8);
    if (box.width() > 5 * line_)
        text(painter, box, Qt::AlignLeft,
             metric.description.empty() ? shown(metric.expression) : translated(Message{metric.description}), dim_);
}

void CounterSheet::paintLegend(QPainter& painter) const
{
    painter.setPen(dim_);
    painter.drawText(legend_, Qt::TextWordWrap | Qt::AlignBottom, legend());
    if (charts_.kind != Kind::Lines || set_.places.empty())
        return;
    double x = legend_.left();
    const auto add = [&](const QString& name, const QColor& colour, double thickness) {
        painter.fillRect(QRectF(x, legend_.top() + (line_ - thickness) / 2, 16, thickness), colour);
        const double width = std::min(metrics_.horizontalAdvance(name), legend_.width() / 4);
        text(painter, {x + 20, legend_.top(), width, line_}, Qt::AlignLeft, name, ink_);
        x += width + 34;
    };
    if (std::ranges::any_of(set_.series, showsCombined))
        add(tr("combined"), seriesColour(0), 3);
    if (set_.places.size() > mostLines)
        add(tr("lowest to highest of %1").arg(number(set_.places.size())), blended(seriesColour(0), paper_, 0.7), 10);
    for (size_t i = 0; i < set_.places.size() && set_.places.size() <= mostLines; ++i)
        add(shown(set_.places[i]), seriesColour(i + 1), 2);
}

void CounterSheet::paintXAxis(QPainter& painter, const Panel& panel, const std::string& unit) const
{
    painter.setPen(dim_);
    painter.drawLine(panel.plot.bottomLeft(), panel.plot.bottomRight());
    const auto label = [&](double x, double width, const QString& words) {
        text(painter, {x - width / 2, panel.plot.bottom() + 3, width, line_}, Qt::AlignHCenter, words, dim_);
    };
    if (ofRuns_ && charts_.kind != Kind::Scatter) {
        const auto stride = static_cast<size_t>(std::ceil(set_.grid.count * 4 * line_ / panel.plot.width()));
        for (size_t slice = 0; slice < set_.grid.count; slice += stride)
            label(stripOf(panel, slice, slice + 1).center().x(), 6 * line_,
                  tr("run %1").arg(set_.intervalOf(slice) + 1));
        return;
    }
    for (const double tick : panel.x.ticks(panel.plot.width() / (4 * line_))) {
        painter.drawLine(QPointF(panel.xOf(tick), panel.plot.bottom()),
                         QPointF(panel.xOf(tick), panel.plot.bottom() + 3));
        label(panel.xOf(tick), 6 * line_, tickText(tick, unit, 6));
    }
}

void CounterSheet::paintYAxis(QPainter& painter, const Panel& panel, const std::string& unit) const
{
    for (const double tick : panel.y.ticks(panel.plot.height() / (1.6 * line_))) {
        const double y = panel.yOf(tick);
        painter.setPen(blended(paper_, ink_, 0.1));
        painter.drawLine(QPointF(panel.plot.left(), y), QPointF(panel.plot.right(), y));
        text(painter, {panel.plot.left() - 205, y - line_ / 2, 200, line_}, Qt::AlignRight, tickText(tick, unit), dim_);
    }
}

/// A value holds for its whole slice, so one between two gaps still shows.
void CounterSheet::paintSteps(QPainter& painter, const Panel& panel, const std::vector<Point>& points,
                              const QColor& colour, double width) const
{
    std::array<QList<QLineF>, 3> lines; // firm, doubtful, and the risers between them
    for (size_t slice = 0; slice < points.size(); ++slice) {
        if (!points[slice].value)
            continue;
        const QRectF strip = stripOf(panel, slice, slice + 1);
        const double y = panel.yOf(*points[slice].value);
        lines[points[slice].doubtful ? 1 : 0] << QLineF(strip.left(), y, strip.right(), y);
        if (slice > 0 && points[slice - 1].value && !ofRuns_)
            lines[2] << QLineF(strip.left(), panel.yOf(*points[slice - 1].value), strip.left(), y);
    }
    const std::array pens{QPen(colour, width, Qt::SolidLine, Qt::FlatCap),
                          QPen(colour, width, Qt::DotLine, Qt::FlatCap), QPen(blended(colour, paper_, 0.5), 1)};
    for (size_t i = lines.size(); i-- > 0;) {
        painter.setPen(pens[i]);
        painter.drawLines(lines[i]);
    }
}

void CounterSheet::paintBands(QPainter& painter, const Panel& panel, const Series& series) const
{
    const auto rows = rowsOf(series);
    for (size_t slice = 0; slice < series.combined.size(); ++slice) {
        QRectF strip = stripOf(panel, slice, slice + 1);
        const std::optional<double> highest = worstOf(rows, slice, slice + 1, false).value;
        if (series.combined[slice].isGap && !highest)
            painter.fillRect(strip, gap_);
        const bool spansPlaces = rows.size() > mostLines && highest;
        if (!spansPlaces && (!set_.places.empty() || !series.combined[slice].interval))
            continue;
        const Interval band = spansPlaces ? Interval{*worstOf(rows, slice, slice + 1, true).value, *highest}
                                          : *series.combined[slice].interval;
        strip.setTop(std::max(panel.yOf(band.high), panel.plot.top()));
        strip.setBottom(
            std::clamp(panel.yOf(band.low), strip.top() + 1, std::max(strip.top(), panel.plot.bottom()) + 1));
        painter.fillRect(strip, blended(seriesColour(0), paper_, rows.size() > 1 ? 0.7 : 0.85));
    }
}

void CounterSheet::paintLines(QPainter& painter, const Panel& panel, const Series& series) const
{
    paintBands(painter, panel, series);
    paintYAxis(painter, panel, series.overall.unit);
    paintXAxis(painter, panel, "");
    if (series.builtin.warningLevel && panel.y.at(*series.builtin.warningLevel) <= 1) {
        const double y = panel.yOf(*series.builtin.warningLevel);
        painter.setPen(QPen(warning_, 1, Qt::DashLine));
        painter.drawLine(QPointF(panel.plot.left(), y), QPointF(panel.plot.right(), y));
        const bool above = y - line_ > panel.plot.top() && series.combined.front().value < series.builtin.warningLevel;
        text(painter, {panel.plot.left() + 4, above ? y - line_ : y, panel.plot.width(), line_}, Qt::AlignLeft,
             tr("warning level %1").arg(tickText(*series.builtin.warningLevel, series.overall.unit)), warning_);
    }
    if (showsCombined(series))
        paintSteps(painter, panel, series.combined, seriesColour(0), 2.5);
    // The first is wider, so that it shows under an equal one.
    for (size_t place = 0; place < series.byPlace.size() && series.byPlace.size() <= mostLines; ++place)
        paintSteps(painter, panel, series.byPlace[place], seriesColour(place + 1), place == 0 ? 3.5 : 1.5);
}

void CounterSheet::paintHeatMap(QPainter& painter, const Panel& panel, const Series& series) const
{
    const auto rows = rowsOf(series);
    const double height = panel.plot.height() / static_cast<double>(rows.size());
    const auto rowStride = static_cast<size_t>(std::ceil(2 / height));
    const auto stride = static_cast<size_t>(std::ceil(3 * set_.grid.count / panel.plot.width()));
    const auto topOf = [&](size_t row) { return panel.plot.top() + height * static_cast<double>(row); };
    for (size_t row = 0; row < rows.size(); row += rowStride) {
        const auto some = rows.subspan(row, std::min(rowStride, rows.size() - row));
        for (size_t slice = 0; slice < set_.grid.count; slice += stride) {
            const size_t end = std::min<size_t>(slice + stride, set_.grid.count);
            const Point point = worstOf(some, slice, end, series.metric.higherIsBetter);
            QRectF cell = stripOf(panel, slice, end);
            cell.setTop(topOf(row));
            cell.setBottom(topOf(row + some.size()));
            const QColor colour = point.value ? heatColour(panel.y.at(*point.value)) : gap_;
            if (point.value || point.isGap)
                painter.fillRect(cell, colour);
            if (point.value && point.doubtful)
                painter.fillRect(cell.adjusted(0, cell.height() - std::min(4.0, cell.height() / 3), 0, 0),
                                 blended(colour, Qt::white, 0.65));
        }
    }
    for (size_t row = 0; row < rows.size(); row += static_cast<size_t>(std::ceil(line_ / height)))
        text(painter,
             {panel.heading.left(), topOf(row) + (height - line_) / 2, panel.plot.left() - panel.heading.left() - 5,
              line_},
             Qt::AlignRight, isCombined(series, rows) ? tr("all") : shown(set_.places[row]), dim_);
    paintXAxis(painter, panel, "");
    paintColourBar(painter, panel, series);
}

void CounterSheet::paintColourBar(QPainter& painter, const Panel& panel, const Series& series) const
{
    const QRectF bar(panel.plot.right() + 8, panel.plot.top(), 8, panel.plot.height());
    QLinearGradient colours(bar.bottomLeft(), bar.topLeft());
    for (const double stop : {0.0, 0.25, 0.5, 0.75, 1.0})
        colours.setColorAt(stop, heatColour(stop));
    painter.fillRect(bar, colours);
    for (const double tick : panel.y.ticks(bar.height() / (1.6 * line_)))
        text(painter, {bar.right() + 5, panel.yOf(tick) - line_ / 2, 200, line_}, Qt::AlignLeft,
             tickText(tick, series.overall.unit), dim_);
    if (series.builtin.warningLevel && panel.y.at(*series.builtin.warningLevel) <= 1)
        painter.fillRect(QRectF(bar.left() - 4, panel.yOf(*series.builtin.warningLevel) - 1, bar.width() + 8, 2),
                         warning_);
}

void CounterSheet::paintScatter(QPainter& painter, const Panel& panel, const Scatter& scatter) const
{
    const QRectF& plot = panel.plot;
    paintYAxis(painter, panel, scatter.numerator.unit);
    paintXAxis(painter, panel, scatter.denominator.unit);
    text(painter, panel.heading.translated(0, 1.2 * line_), Qt::AlignLeft,
         QStringLiteral("↑ ") + shown(scatter.numerator.name), ink_);
    text(painter, {plot.left(), plot.bottom() + line_ + 3, plot.width(), line_}, Qt::AlignRight,
         shown(scatter.denominator.name) + QStringLiteral(" →"), ink_);

    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [ratio, colour] :
         {std::pair(scatter.ratio.overall.value, dim_), std::pair(scatter.ratio.builtin.warningLevel, warning_)}) {
        const double slope = ratio.value_or(0) / scatter.factor;
        const double from = std::max(panel.x.low, panel.y.low / slope);
        const double to = std::min(panel.x.high, panel.y.high / slope);
        painter.setPen(QPen(colour, 1, Qt::DashLine));
        if (slope > 0 && from < to && panel.x.logarithmic == panel.y.logarithmic)
            painter.drawLine(QPointF(panel.xOf(from), panel.yOf(slope * from)),
                             QPointF(panel.xOf(to), panel.yOf(slope * to)));
    }
    // Dots that would cover each other are drawn once.
    const auto width = static_cast<size_t>(plot.width()) + 2;
    std::vector<bool> taken(width * (static_cast<size_t>(plot.height()) + 2));
    std::vector<QRectF> labels;
    for (const Scatter::Dot& dot : scatter.dots) {
        const QPointF centre(panel.xOf(dot.denominator), panel.yOf(dot.numerator));
        const QPoint cell = ((centre - plot.topLeft()) / 2).toPoint();
        const size_t index = static_cast<size_t>(cell.y()) * width + static_cast<size_t>(cell.x());
        if (index >= taken.size() || taken[index])
            continue;
        taken[index] = true;
        const QColor colour = scatter.ratio.warnsOf(dot.ratio.value) ? warning_ : seriesColour(0);
        painter.setPen(QPen(colour, 1.2));
        painter.setBrush(dot.ratio.doubtful ? QBrush() : QBrush(colour));
        painter.drawEllipse(centre, 3.2, 3.2);
        if (labels.size() == mostNamedDots || (!scatter.functions && scatter.dots.size() > mostNamedDots))
            continue;
        const QString name = shown(shortName(Key::Function, dot.name, 24));
        QRectF label(centre + QPointF(7, -line_ / 2), QSizeF(metrics_.horizontalAdvance(name), line_));
        if (label.right() > plot.right())
            label.moveRight(centre.x() - 7);
        const auto isUnder = [&](const Scatter::Dot& other) {
            return label.adjusted(-3, 0, 3, 0).contains(panel.xOf(other.denominator), panel.yOf(other.numerator));
        };
        if (std::ranges::none_of(labels, [&](const QRectF& other) { return other.intersects(label); }) &&
            std::ranges::none_of(scatter.dots | std::views::take(200), isUnder))
            text(painter, labels.emplace_back(label), Qt::AlignLeft, name, ink_);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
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
        const bool ofPlace = last.place && !isCombined(series, rowsOf(series));
        const Point& point = (ofPlace ? series.byPlace[*last.place] : series.combined)[last.index];
        const Figure figure{point.value, point.interval, {}, 0, series.overall.unit};
        QString where = showsCombined(series) ? QString() : tr("total");
        if (ofPlace)
            where = shown(set_.places[*last.place]);
        const QString when = ofRuns_ ? tr("run %1").arg(set_.intervalOf(last.index) + 1)
                                     : tr("at %1 s").arg(tickText(edgeOf(last.index), "", 4));
        paintHeading(painter, i, tr("%1 %2: %3").arg(where, when, number(figure.valueText())),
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
