// The scales of a counter sheet, and how their axes are drawn.

#include "core/present/series/axis.h"
#include "widgets/common/colours.h"
#include "widgets/common/words.h"
#include "widgets/views/counters/counter_sheet.h"

#include <QPainter>

#include <cmath>

namespace pclens {
namespace {

using Kind = CounterCharts::Kind;

constexpr double zeroGutter = 0.1;

} // namespace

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
    if (!logarithmic)
        return Axis{low, high}.ticks(most);
    std::vector<double> values{0};
    const auto step = static_cast<int>(std::ceil(std::log10(high / low) / std::clamp(most, 2.5, 12.0)));
    for (auto power = static_cast<int>(std::ceil(std::log10(low))); power <= std::log10(high); power += step)
        values.push_back(std::pow(10.0, power));
    return values;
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
    std::ranges::for_each(series.rows(), take);
    if (charts_.kind == Kind::Lines && showsCombined(series))
        take(series.combined);
    // A level far above the values would flatten them; the heading names it anyway.
    if (charts_.kind == Kind::Lines && series.builtin.warningLevel &&
        *series.builtin.warningLevel <= 3 * Scale::covering(values).high)
        values.push_back(*series.builtin.warningLevel);
    panel.x = {edgeOf(0), edgeOf(set_.grid.count)};
    panel.y = Scale::covering(values);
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
                  tr("run %1").arg(number(set_.intervalOf(slice) + 1)));
        return;
    }
    for (const double tick : panel.x.ticks(panel.plot.width() / (4 * line_))) {
        painter.drawLine(QPointF(panel.xOf(tick), panel.plot.bottom()),
                         QPointF(panel.xOf(tick), panel.plot.bottom() + 3));
        label(panel.xOf(tick), 6 * line_, number(tickText(tick, unit, 6)));
    }
}

void CounterSheet::paintYAxis(QPainter& painter, const Panel& panel, const std::string& unit) const
{
    for (const double tick : panel.y.ticks(panel.plot.height() / (1.6 * line_))) {
        const double y = panel.yOf(tick);
        painter.setPen(blended(paper_, ink_, 0.1));
        painter.drawLine(QPointF(panel.plot.left(), y), QPointF(panel.plot.right(), y));
        text(painter, {panel.plot.left() - 205, y - line_ / 2, 200, line_}, Qt::AlignRight,
             number(tickText(tick, unit)), dim_);
    }
}

} // namespace pclens
