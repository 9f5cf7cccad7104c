#include "widgets/plot/chart_drawing.h"

#include "core/present/series/axis.h"
#include "widgets/common/colours.h"
#include "widgets/common/words.h"
#include "widgets/plot/chart_ranges.h"
#include "widgets/plot/chart_text.h"

#include <qcustomplot.h>

namespace pclens {
namespace {

struct ChartDrawing {
    Q_DECLARE_TR_FUNCTIONS(ChartDrawing)
};

constexpr double barWidth = 0.7;
constexpr double gap = std::numeric_limits<double>::quiet_NaN();

/// Labels ticks as tables do, with as many digits as tell neighbours apart.
class FigureTicker : public QCPAxisTicker {
public:
    explicit FigureTicker(std::string unit, bool wholeSteps = false) : unit_(std::move(unit)), wholeSteps_(wholeSteps)
    {
    }

protected:
    double getTickStep(const QCPRange& range) override
    {
        step_ = QCPAxisTicker::getTickStep(range);
        return step_ = wholeSteps_ ? std::max(1.0, std::floor(step_)) : step_;
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        if (std::abs(tick) < step_ / 1000)
            return "0";
        const int digits = std::clamp(static_cast<int>(std::log10(std::abs(tick) / step_)) + 3, 3, 12);
        return number(tickText(tick, unit_, digits));
    }

private:
    std::string unit_;
    bool wholeSteps_;
    double step_ = 1;
};

class Drawing {
public:
    Drawing(QCustomPlot& plot, const Chart& chart, const QPalette& palette, int width)
        : plot_(plot), chart_(chart), table_(chart.table), ink_(palette.color(QPalette::Text)),
          paper_(palette.color(QPalette::Base)), dim_(dimColour(palette)), warning_(errorColour(palette)),
          width_(width), overTime_(table_.query.keys.front() == Key::Slice),
          sideways_(chart.kind != ChartKind::Histogram && !overTime_)
    {
    }

    std::vector<ChartAxes> draw(const QStringList& subtitles)
    {
        plot_.clearItems();
        plot_.clearPlottables();
        plot_.plotLayout()->clear();
        qDeleteAll(plot_.findChildren<QCPMarginGroup*>());
        plot_.setAutoAddPlottableToLegend(false);
        plot_.setBackground(paper_);
        plot_.plotLayout()->setRowSpacing(0);
        plot_.plotLayout()->setMargins({6, 6, 6, 6});

        addText(chartTitle(chart_), true);
        for (const QString& line : subtitles)
            addText(line, false);
        grid_ = new QCPLayoutGrid;
        addRow(grid_, 1);
        margins_ = new QCPMarginGroup(&plot_);
        std::vector<ChartAxes> panels;
        panels.reserve(panelCount(chart_));
        for (size_t metric = 0; metric < panelCount(chart_); ++metric)
            panels.push_back(drawPanel(metric));
        addText(chartNote(chart_), false);
        return panels;
    }

private:
    void addRow(QCPLayoutElement* element, double stretch)
    {
        const int row = plot_.plotLayout()->rowCount();
        plot_.plotLayout()->addElement(row, 0, element);
        plot_.plotLayout()->setRowStretchFactor(row, stretch);
    }

    void addText(const QString& text, bool isTitle)
    {
        if (text.isEmpty())
            return;
        QFont font = plot_.font();
        font.setBold(isTitle);
        font.setPointSizeF(font.pointSizeF() * (isTitle ? 1.2 : 0.92));
        auto* element =
            new QCPTextElement(&plot_, QFontMetrics(font).elidedText(text, Qt::ElideRight, width_ - 30), font);
        element->setTextColor(isTitle ? ink_ : dim_);
        element->setTextFlags(Qt::AlignLeft | Qt::AlignVCenter);
        addRow(element, 0.001);
    }

    void style(QCPAxis& axis, bool withGrid) const
    {
        axis.setLayer("axes");
        axis.grid()->setLayer("grid");
        axis.setNumberFormat("g");
        axis.setBasePen(dim_);
        axis.setTickPen(dim_);
        axis.setSubTicks(false);
        axis.setTickLength(0, 4);
        axis.setTickLabelColor(ink_);
        axis.setLabelColor(ink_);
        axis.grid()->setVisible(withGrid);
        axis.grid()->setPen(blended(paper_, ink_, 0.1));
        axis.grid()->setZeroLinePen(Qt::NoPen);
    }

    ChartAxes drawPanel(size_t metric)
    {
        auto* box = new QCPAxisRect(&plot_);
        const auto place = static_cast<int>(metric);
        grid_->addElement(sideways_ ? 0 : place, sideways_ ? place : 0, box);
        box->setMarginGroup(sideways_ ? QCP::msTop | QCP::msBottom : QCP::msLeft | QCP::msRight, margins_);
        box->setMinimumMargins({15, 15, 30, 15});
        const ChartAxes panel{box->axis(sideways_ ? QCPAxis::atLeft : QCPAxis::atBottom),
                              box->axis(sideways_ ? QCPAxis::atBottom : QCPAxis::atLeft)};
        style(*panel.key, false);
        style(*panel.value, true);
        const Metric& shownMetric = table_.metrics()[metric];
        QCPAxis* const metricAxis = chart_.kind == ChartKind::Histogram ? panel.key : panel.value;
        metricAxis->setTicker(QSharedPointer<FigureTicker>::create(displayUnit(shownMetric)));
        metricAxis->setLabel(panelCount(chart_) > 2 ? shown(shownMetric.name) : axisTitle(shownMetric));

        if (chart_.kind == ChartKind::Histogram) {
            drawHistogram(panel, metric);
            return panel;
        }
        labelRows(panel, metric);
        if (chart_.kind == ChartKind::Mix)
            drawMix(panel);
        else
            drawRatio(panel, metric);
        return panel;
    }

    void labelRows(const ChartAxes& panel, size_t metric)
    {
        if (!chart_.rows.empty())
            panel.key->setRange(extentOf(chart_, metric, 0).first,
                                extentOf(chart_, metric, chart_.rows.size() - 1).second);
        if (overTime_) {
            panel.key->setTicker(QSharedPointer<FigureTicker>::create(""));
            if (metric + 1 == panelCount(chart_))
                panel.key->setLabel(table_.dataset.profile->hasReadings()
                                        ? ChartDrawing::tr("Seconds from the start")
                                        : ChartDrawing::tr("Seconds from the first sample"));
            return;
        }
        const auto names = QSharedPointer<QCPAxisTickerText>::create();
        for (size_t i = 0; i < chart_.rows.size(); ++i)
            names->addTick(centreOf(i), plot_.fontMetrics().elidedText(barLabel(table_, chart_.rows[i]),
                                                                       Qt::ElideMiddle, width_ / 3));
        panel.key->setTicker(names);
        panel.key->setRangeReversed(true);
        panel.key->setTickLabels(metric == 0);

        const auto values = QSharedPointer<QCPAxisTickerText>::create();
        for (size_t i = 0; i < chart_.rows.size(); ++i)
            values->addTick(centreOf(i), number(figureOf(table_, chart_.rows[i], metric).valueText()));
        QCPAxis& figures = *panel.key->axisRect()->axis(QCPAxis::atRight);
        style(figures, false);
        figures.setVisible(true);
        figures.setBasePen(Qt::NoPen);
        figures.setTickPen(Qt::NoPen);
        figures.setTicker(values);
        figures.setRange(panel.key->range());
        figures.setRangeReversed(true);
    }

    [[nodiscard]] double centreOf(size_t index, size_t panel = 0) const
    {
        const auto [from, to] = extentOf(chart_, panel, index);
        return (from + to) / 2;
    }

    QCPBars* addBars(const ChartAxes& panel, const QColor& colour, double width) const
    {
        auto* bars = new QCPBars(panel.key, panel.value);
        bars->setWidth(width);
        bars->setBrush(colour);
        bars->setPen(Qt::NoPen);
        bars->setStackingGap(0);
        bars->setAntialiased(false);
        return bars;
    }

    /// A dashed line across the panel where `axis` is at `value`, named at its top or right end.
    void addMarker(QCPAxis* axis, double value, const QString& text, int line, bool warns = false)
    {
        const bool upright = axis->orientation() == Qt::Horizontal;
        QCPAxisRect* box = axis->axisRect();
        const auto place = [&](QCPItemPosition* position, double along) {
            position->setAxisRect(box);
            position->setAxes(box->axis(QCPAxis::atBottom), box->axis(QCPAxis::atLeft));
            position->setTypeX(upright ? QCPItemPosition::ptPlotCoords : QCPItemPosition::ptAxisRectRatio);
            position->setTypeY(upright ? QCPItemPosition::ptAxisRectRatio : QCPItemPosition::ptPlotCoords);
            position->setCoords(upright ? QPointF(value, 1 - along) : QPointF(along, value));
        };
        auto* rule = new QCPItemStraightLine(&plot_);
        rule->setClipAxisRect(box);
        rule->setPen(QPen(warns ? warning_ : dim_, 1, line == 0 ? Qt::DashLine : Qt::DotLine));
        place(rule->point1, 0);
        place(rule->point2, 1);

        auto* label = new QCPItemText(&plot_);
        label->setClipAxisRect(box);
        label->setFont(plot_.font());
        label->setText(text);
        label->setColor(warns ? warning_ : ink_);
        QColor veil = paper_;
        veil.setAlpha(200);
        label->setBrush(veil);
        const int spacing = plot_.fontMetrics().height();
        label->setPadding({3, 0, 3, 0});
        place(label->position, warns && !upright ? 0.5 : 1 - line * 1.3 * spacing / 400.0);
        const bool nearEnd = value > axis->range().center();
        label->setPositionAlignment(upright ? Qt::AlignTop | (nearEnd ? Qt::AlignRight : Qt::AlignLeft)
                                            : Qt::AlignBottom | Qt::AlignRight);
    }

    void markOverall(QCPAxis* axis, size_t metric, int line)
    {
        if (const Figure total = figureOf(table_, totalRow, metric); total.value && !table_.metrics()[metric].additive)
            addMarker(axis, *total.value, ChartDrawing::tr("overall %1").arg(number(total.valueText())), line);
        if (const std::optional<double> level = chart_.builtins[metric].warningLevel;
            level && axis->range().contains(*level)) {
            const QString text = number(formatValue(*level, displayUnit(table_.metrics()[metric])));
            addMarker(axis, *level, ChartDrawing::tr("warning level %1").arg(text), line + 1, true);
        }
    }

    void drawHistogram(const ChartAxes& panel, size_t metric)
    {
        const Distribution& distribution = chart_.distributions[metric];
        const Histogram& histogram = distribution.histogram;
        panel.value->setTicker(QSharedPointer<FigureTicker>::create("", true));
        panel.value->setLabel(ChartDrawing::tr("Count"));
        if (histogram.counts.empty())
            return;
        QCPBars* bars = addBars(panel, seriesColour(metric, paper_), histogram.width);
        bars->setPen(histogram.counts.size() < 150 ? QPen(paper_) : QPen(Qt::NoPen));
        for (size_t bin = 0; bin < histogram.counts.size(); ++bin) {
            if (histogram.counts[bin] > 0)
                bars->addData(centreOf(bin, metric), static_cast<double>(histogram.counts[bin]));
        }
        panel.key->setRange(histogram.start - histogram.width / 4,
                            histogram.lowerEdge(histogram.counts.size()) + histogram.width / 4);
        panel.value->setRange(0, 1.15 * static_cast<double>(std::ranges::max(histogram.counts)));
        const QString median = number(formatValue(distribution.median, displayUnit(table_.metrics()[metric])));
        addMarker(panel.key, distribution.median, ChartDrawing::tr("median %1").arg(median), 0);
        markOverall(panel.key, metric, 1);
    }

    void drawMix(const ChartAxes& panel)
    {
        auto* legend = new QCPLegend;
        // The legend has a fixed height, and the empty element under it lets the row have any.
        auto* side = new QCPLayoutGrid;
        grid_->addElement(0, 1, side);
        side->addElement(0, 0, legend);
        side->addElement(1, 0, new QCPLayoutElement(&plot_));
        side->setRowStretchFactor(0, 0.001);
        grid_->setColumnStretchFactor(1, 0.001);
        legend->setLayer("legend");
        legend->setBorderPen(Qt::NoPen);
        legend->setBrush(Qt::NoBrush);
        legend->setTextColor(ink_);
        legend->setFont(plot_.font());
        legend->setIconSize(14, 14);

        QCPBars* below = nullptr;
        for (size_t kind = 0; kind < mixKinds().size(); ++kind) {
            if (std::ranges::all_of(chart_.rows,
                                    [&](RowId row) { return table_.value(row, kind + 1).value_or(0) == 0; }))
                continue;
            const bool inset = mixKinds()[kind].inset;
            const double width = overTime_ ? 2 * (centreOf(0) - extentOf(chart_, 0, 0).first) : barWidth;
            QCPBars* bars = addBars(panel, mixColour(kind), inset ? width / 2 : width);
            for (size_t i = 0; i < chart_.rows.size(); ++i)
                bars->addData(centreOf(i), table_.value(chart_.rows[i], kind + 1).value_or(0));
            bars->setName(translated(Message{mixKinds()[kind].name}));
            bars->addToLegend(legend);
            if (!inset)
                bars->moveAbove(std::exchange(below, bars));
        }
        double longest = 0;
        for (const RowId row : chart_.rows)
            longest = std::max(longest, table_.value(row, 0).value_or(0));
        panel.value->setRange(0, longest > 0 ? 1.04 * longest : 1);
    }

    void drawRatio(const ChartAxes& panel, size_t metric)
    {
        std::vector<Figure> figures;
        figures.reserve(chart_.rows.size());
        for (const RowId row : chart_.rows)
            figures.push_back(figureOf(table_, row, metric));
        const Interval reach = rangeFor(figures, table_.metrics()[metric]);
        const QCPRange range(reach.low, reach.high);
        panel.value->setRange(range);
        // An end far outside the picture only needs to be outside it.
        const auto endsOf = [&](const Figure& figure) {
            const Interval interval = figure.interval.value_or(Interval{*figure.value, *figure.value});
            return Interval{std::max(interval.low, range.lower - 20 * range.size()),
                            std::min(interval.high, range.upper + 20 * range.size())};
        };
        if (overTime_)
            drawCurve(panel, figures, seriesColour(metric, paper_), endsOf);
        else
            drawBars(panel, figures, seriesColour(metric, paper_), endsOf);
        markOverall(panel.value, metric, 0);
    }

    void drawCurve(const ChartAxes& panel, const std::vector<Figure>& figures, const QColor& colour, const auto& endsOf)
    {
        const auto addGraph = [&] {
            auto* graph = new QCPGraph(panel.key, panel.value);
            graph->setPen(Qt::NoPen);
            graph->setAdaptiveSampling(false);
            return graph;
        };
        // The band is a step for each slice, so that a slice between two gaps keeps its interval.
        QCPGraph* low = addGraph();
        QCPGraph* high = addGraph();
        QCPGraph* line = addGraph();
        for (size_t i = 0; i < figures.size(); ++i) {
            const auto [from, to] = extentOf(chart_, 0, i);
            const Interval ends = figures[i].value ? endsOf(figures[i]) : Interval{gap, gap};
            for (const double key : {from, std::lerp(from, to, 0.999)}) {
                low->addData(key, ends.low);
                high->addData(key, ends.high);
            }
            line->addData(centreOf(i), figures[i].value.value_or(gap));
        }
        QColor band = colour;
        band.setAlpha(55);
        high->setBrush(band);
        high->setChannelFillGraph(low);
        line->setPen(QPen(colour, 1.5));
        line->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, colour, 4));
    }

    void drawBars(const ChartAxes& panel, const std::vector<Figure>& figures, const QColor& colour, const auto& endsOf)
    {
        QCPBars* firm = addBars(panel, colour, barWidth);
        QCPBars* thin = addBars(panel, blended(colour, paper_, 0.65), barWidth);
        auto* centres = new QCPGraph(panel.key, panel.value);
        centres->setLineStyle(QCPGraph::lsNone);
        auto* whiskers = new QCPErrorBars(panel.key, panel.value);
        whiskers->setPen(QPen(ink_, 1.2));
        whiskers->setSymbolGap(0);
        whiskers->setDataPlottable(centres);
        for (size_t i = 0; i < figures.size(); ++i) {
            if (!figures[i].value) {
                addDash(panel, centreOf(i));
                continue;
            }
            const double value = *figures[i].value;
            (figures[i].isThin() ? thin : firm)->addData(centreOf(i), value);
            if (figures[i].interval) {
                centres->addData(centreOf(i), value);
                whiskers->addData(value - endsOf(figures[i]).low, endsOf(figures[i]).high - value);
            }
        }
    }

    /// A row without a value must not look like one whose value is 0.
    void addDash(const ChartAxes& panel, double key)
    {
        auto* label = new QCPItemText(&plot_);
        label->setClipAxisRect(panel.key->axisRect());
        label->position->setAxes(panel.key, panel.value);
        label->position->setCoords(key, 0);
        label->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        label->setPadding({6, 0, 0, 0});
        label->setFont(plot_.font());
        label->setColor(dim_);
        label->setText(ChartDrawing::tr("no value"));
    }

    QCustomPlot& plot_;
    const Chart& chart_;
    const Table& table_;
    QColor ink_;
    QColor paper_;
    QColor dim_;
    QColor warning_;
    int width_;
    bool overTime_;
    bool sideways_;
    QCPLayoutGrid* grid_ = nullptr;
    QCPMarginGroup* margins_ = nullptr;
};

} // namespace

std::vector<ChartAxes> drawChart(QCustomPlot& plot, const Chart& chart, const QStringList& subtitles,
                                 const QPalette& palette, int width)
{
    return Drawing(plot, chart, palette, width).draw(subtitles);
}

} // namespace pclens
