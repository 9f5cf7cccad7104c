#include "widgets/views/charts/charts_view.h"

#include "core/analysis/summary.h"
#include "core/model/capabilities.h"
#include "core/present/series/series_report.h"
#include "widgets/common/selection_actions.h"
#include "widgets/plot/plot_view.h"
#include "widgets/views/charts/series_tables.h"
#include "widgets/views/metrics/metric_choice.h"
#include "widgets/views/scope_switches.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QSpinBox>
#include <QSplitter>

namespace pclens {
namespace {

TargetTest testFor(const Selection& selection)
{
    return [selection, time = selection.timeRange()](const ChartTarget& target) {
        if (target.table)
            return selection && selection.is(*target.table, target.row);
        return time && time->low == target.time.low && time->high == target.time.high;
    };
}

Term spanning(Term one, const Term& other)
{
    one.low = std::min(one.low, other.low);
    one.high = std::max(one.high, other.high);
    return one;
}

} // namespace

ChartsView::ChartsView(Controller& controller)
    : View(controller, "charts"), modes_(new QActionGroup(this)), metrics_(new QMenu),
      mixed_(new MetricChoice(controller, "mix.metric", MetricChoice::Additive)), style_(new QComboBox),
      by_(new QComboBox), count_(new QSpinBox), skip_(new QSpinBox), perCpu_(new QCheckBox(tr("Each CPU"))),
      logValues_(new QCheckBox(tr("Log values"))), logCounts_(new QCheckBox(tr("Log counts"))),
      skid_(skidSwitch(controller)), markers_(new QMenu), plot_(new PlotView), tables_(new SeriesTables)
{
    addControls();
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(plot_);
    splitter->addWidget(tables_);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({700, 300});
    setContent(splitter);

    plot_->installEventFilter(this);
    plot_->setMenu([this] {
        QMenu* menu = selectionMenu(this->controller(), this);
        menu->addAction(tr("&Copy Picture"), this, &ChartsView::copy);
        return menu;
    });
    connect(plot_, &PlotView::itemPicked, this, &ChartsView::pick);
    connect(plot_, &PlotView::itemActivated, this, &ChartsView::activate);
    connect(plot_, &PlotView::stretchPicked, this,
            [this](Interval x) { this->controller().addFilter(selectionOf(chart_->timeOf(x)).only()); });
    connect(plot_, &PlotView::zoomChanged, this, [this] {
        if (series_)
            tables_->showBins(inSight());
    });
    connect(tables_, &SeriesTables::picked, this, [this](const std::string& keys) { choose("series", keys); });
    connect(&controller, &Controller::changed, this, &ChartsView::follow);
}

void ChartsView::follow(unsigned what)
{
    if ((what & Controller::NewFigures) != 0)
        valuesHold_ = false;
    if ((what & (Controller::NewData | Controller::NewMetrics)) != 0)
        offered_.clear();
    if ((what & (Controller::NewSearch | Controller::NewData)) != 0)
        tables_->setSearch(controller().search());
}

void ChartsView::refresh()
{
    restoreMode();
    restoreChoices();
    skid_->setVisible(skid_->isVisible() && mode_ == Mode::Mix);
    if (offered_.empty()) {
        showNotice(capabilitiesOf(controller().profile()).sampled
                       ? tr("The recording has no samples. Record for longer or at a higher rate.")
                       : tr("The file has no values."));
        return;
    }
    if (mode_ == Mode::Histogram || mode_ == Mode::Statistics) {
        compute(
            [chosen = seriesChoice(), before = valuesHold_ ? series_ : nullptr](const Snapshot& now,
                                                                                Progress& progress) {
                SeriesChoice against = chosen;
                against.baseline = now.baseline;
                return chooseSeries(now.dataset, against, before.get(), progress, now.cache.get());
            },
            [this](const std::shared_ptr<const ChosenSeries>& series) { showSeries(series); });
        return;
    }
    constexpr std::array kinds{ChartKind::Ratio,   ChartKind::Histogram, ChartKind::Histogram, ChartKind::HeatMap,
                               ChartKind::Scatter, ChartKind::Mix,       ChartKind::TopDown};
    const ChartRequest request{
        .kind = kinds.at(static_cast<size_t>(mode_)),
        .metrics = mode_ == Mode::Mix
                       ? std::vector{mixed_->resolve(additiveFor(controller().profile(), controller().currentMetric()))}
                       : chosenMetrics(),
        .scope = controller().scope(),
        .by = chosenKey().value_or(Key::Slice),
        .count = static_cast<uint32_t>(count_->value()),
        .perPlace = perCpu_->isChecked()};
    compute(
        [request](const Snapshot& now, Progress& progress) {
            ChartRequest against = request;
            against.baseline = now.baseline;
            return chartPlot(now.dataset, against, progress, now.cache.get());
        },
        [this](const std::shared_ptr<const ChartPlot>& chart) {
            series_.reset();
            explainIfEmpty(*chart->table);
            skid_->setVisible(mode_ == Mode::Mix && skidMatters(chart->table->diagnostics));
            showChart(chart, chart->table->diagnostics);
        });
}

void ChartsView::showChart(const std::shared_ptr<const ChartPlot>& chart, Diagnostics caveats)
{
    chart_ = chart;
    anchor_.reset();
    plot_->setPlot(std::shared_ptr<const Plot>(chart, &chart->plot),
                   series_ ? PlotView::Zoom::Keep : PlotView::Zoom::Reset);
    plot_->setPicksStretches(chart->timeOf != nullptr);
    plot_->showStretch({});
    plot_->setVisible(mode_ != Mode::Statistics);
    tables_->setVisible(series_ != nullptr);
    showSelection();
    for (const char* id : {"badly-multiplexed", "not-supported"}) {
        if (const Diagnostic* caveat = controller().profile().diagnostics.find(id);
            caveat != nullptr && caveats.find(id) == nullptr)
            caveats.add(*caveat);
    }
    setCaveats(caveats);
}

void ChartsView::showSeries(const std::shared_ptr<const ChosenSeries>& series)
{
    series_ = series;
    valuesHold_ = true;
    if (const std::shared_ptr<const Table>& table = series->set->series.front().table)
        explainIfEmpty(*table);
    showChart({series, &series->chart}, series->set->diagnostics);
    tables_->showSeries(series, static_cast<size_t>(count_->value()), mode_ == Mode::Histogram);
    tables_->showBins(inSight());
}

std::vector<Interval> ChartsView::inSight() const
{
    std::vector<Interval> ranges;
    for (size_t panel = 0; plot_->isZoomed() && panel < plot_->plot().panels.size(); ++panel)
        ranges.push_back(plot_->xRange(panel));
    return ranges;
}

void ChartsView::showSelection()
{
    if (chart_)
        plot_->highlight(controller().selection() ? chart_->itemsOf(testFor(controller().selection()))
                                                  : std::vector<PlotItem>());
}

void ChartsView::pick(PlotItem item)
{
    anchor_.reset();
    plot_->showStretch({});
    const std::vector<ChartTarget> targets = chart_->targetsOf(item);
    if (targets.empty())
        return;
    const auto current = std::ranges::find_if(targets, testFor(controller().selection()));
    const ChartTarget& next = targets.end() - current > 1 ? *std::next(current) : targets.front();
    controller().select(next.table ? selectionOf(*next.table, next.row) : selectionOf(next.time));
}

void ChartsView::activate(PlotItem item)
{
    const std::optional<Term> time = controller().selection().timeRange();
    if (chart_->targetsOf(item).empty())
        plot_->resetZoom();
    else if (time)
        controller().addFilter(selectionOf(spanning(*time, anchor_.value_or(*time))).only());
    else
        emit controller().detailRequested();
}

bool ChartsView::eventFilter(QObject* watched, QEvent* event)
{
    const auto* press = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (press == nullptr || !chart_ || !chart_->timeOf || press->modifiers() != Qt::ShiftModifier ||
        (press->key() != Qt::Key_Left && press->key() != Qt::Key_Right))
        return View::eventFilter(watched, event);
    const std::optional<Term> start = anchor_ ? anchor_ : controller().selection().timeRange();
    QKeyEvent step(QEvent::KeyPress, press->key(), {});
    QCoreApplication::sendEvent(plot_, &step);
    anchor_ = start;
    if (const std::optional<Term> end = controller().selection().timeRange(); start && end)
        plot_->showStretch(chart_->stretchOf(spanning(*start, *end)));
    return true;
}

std::optional<Picture> ChartsView::picture() const
{
    return hasCsv() && !plot_->isHidden() ? std::optional(plot_->picture()) : std::nullopt;
}

std::string ChartsView::csv() const
{
    return plot_->isHidden() ? csvStats(tables_->summaries(false)) : chart_->csv(inSight());
}

std::vector<View::Export> ChartsView::exports() const
{
    if (!picture() || !series_)
        return {};
    return {{tr("Figures of the drawn series (*.csv)"), [this] { return csvStats(tables_->summaries(true)); }}};
}

void ChartsView::copy() const
{
    if (hasCsv() && plot_->isHidden())
        QGuiApplication::clipboard()->setText(QString::fromStdString(csvStats(tables_->summaries(false), '\t')));
    else
        View::copy();
}

} // namespace pclens
