// The headings and the legend of a counter sheet.

#include "core/support/text.h"
#include "widgets/common/colours.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/views/counters/counter_sheet.h"

#include <QPainter>

#include <cmath>

namespace pclens {
namespace {

using Kind = CounterCharts::Kind;

} // namespace

QString CounterSheet::legend() const
{
    const bool counted = set_.dataset.profile->hasReadings();
    //: What a hollow dot, a dotted line or a pale stripe means; it follows a colon.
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
        for (const auto rows : {series.rows(), std::span(&series.combined, 1)}) {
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
             metric.description.empty() ? shown(metric.expression) : phraseOf(metric.description), dim_);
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
        add(tr("combined"), seriesColour(0, paper_), 3);
    if (set_.places.size() > mostLines)
        add(tr("lowest to highest of %1").arg(number(set_.places.size())),
            blended(seriesColour(0, paper_), paper_, 0.7), 10);
    for (size_t i = 0; i < set_.places.size() && set_.places.size() <= mostLines; ++i)
        add(shown(set_.places[i]), seriesColour(i + 1, paper_), 2);
}

} // namespace pclens
