#include "widgets/views/counters/counters_view.h"

#include "core/present/series/series_report.h"
#include "core/support/text.h"
#include "widgets/common/colours.h"
#include "widgets/common/controls.h"
#include "widgets/common/keyboard.h"
#include "widgets/common/selection_actions.h"
#include "widgets/common/words.h"
#include "widgets/views/counters/counter_canvas.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTableWidget>

namespace pclens {
namespace {

using Kind = CounterCharts::Kind;

struct Result {
    CounterCharts charts;
    std::vector<SeriesSummary> summaries{};
};

Result resultFor(const std::string& mode, const SeriesRequest& request, const Dataset& dataset, Progress& progress)
{
    if (mode == "scatter") {
        Result result{{Kind::Scatter, {dataset, request.scope}, scattersOf(dataset, request, progress)}};
        if (result.charts.scatters.empty())
            throw Error(PCLENS_TEXT(
                "None of the chosen metrics is a quotient. Choose one under Metrics, or define one such as a / b."));
        for (const Scatter& scatter : result.charts.scatters)
            result.charts.set.diagnostics.add(scatter.ratio.metric.diagnostics);
        return result;
    }
    Result result{{mode == "heat" ? Kind::HeatMap : Kind::Lines, seriesOf(dataset, request, progress)}};
    const auto hasValue = [](const Series& series) { return series.overall.value && series.overall.samples > 0; };
    if (result.charts.set.grid.count == 0 ||
        (!request.scope.where.passesAll() && std::ranges::none_of(result.charts.set.series, hasValue)))
        throw Error(PCLENS_TEXT("Nothing that was counted passes the filters. Remove one above, or undo."));
    if (mode == "table")
        result.summaries = summariesOf(result.charts.set);
    return result;
}

std::vector<ColumnTitle> titlesOf(bool counted)
{
    std::vector<ColumnTitle> titles{
        {CountersView::tr("Overall"), CountersView::tr("The metric on the sums: a total, or a ratio of totals")},
        {CountersView::tr("Geomean"), CountersView::tr("The geometric mean of the positive values")}};
    for (const double rank : percentileRanks) {
        const QString text = QLocale().toString(rank);
        titles.push_back(
            {CountersView::tr("p%1").arg(text), CountersView::tr("Percentile %1 of the values").arg(text)});
    }
    titles.insert(titles.end(),
                  {{CountersView::tr("Max"), CountersView::tr("The greatest value")},
                   {CountersView::tr("Warning level"), CountersView::tr("Values past this one are marked with ⚠")},
                   {CountersView::tr("Values"), CountersView::tr("How many values there are, over time and CPUs")},
                   {CountersView::tr("Gaps"), CountersView::tr("Places that should have a value, and have none")}});
    if (counted)
        titles.push_back({CountersView::tr("Badly multiplexed"),
                          CountersView::tr("Values whose events were counted for only a small part of the time")});
    else
        titles.push_back({CountersView::tr("Few samples"), CountersView::tr("Values that may be off by half or more")});
    return titles;
}

} // namespace

CountersView::CountersView(Controller& controller)
    : View(controller, "counters"), mode_(addChoice(tr("Show:"), "mode",
                                                    {{tr("Over time"), "time"},
                                                     {tr("Heat map"), "heat"},
                                                     {tr("Percentiles"), "table"},
                                                     {tr("Scatter"), "scatter"}})),
      per_(addChoice(tr("CPUs:"), "per", {{tr("Each"), "cpu"}, {tr("Combined"), "all"}})),
      metricsMenu_(new QMenu(this)), stack_(new QStackedWidget), canvas_(new CounterCanvas), table_(new QTableWidget)
{
    auto* button = new QPushButton(tr("Metrics"));
    button->setMenu(metricsMenu_);
    metricsMenu_->setObjectName("metrics");
    metricsMenu_->setToolTipsVisible(true);
    connect(metricsMenu_, &QMenu::aboutToShow, this, &CountersView::fillMetricsMenu);
    controls().addWidget(button);

    table_->setTabKeyNavigation(false);
    onPaletteChange(table_, [this] { invalidate(); });
    table_->setAccessibleName(tr("Percentiles"));
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setAlternatingRowColors(true);
    table_->setShowGrid(false);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    stack_->addWidget(scrollerFor(canvas_));
    stack_->addWidget(table_);
    setContent(stack_);

    canvas_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(canvas_, &QWidget::customContextMenuRequested, this, &CountersView::showMenu);
    connect(canvas_, &CounterCanvas::picked, this, [this](const SheetSpot& spot) {
        if (const Selection selection = selectionAt(spot))
            this->controller().select(selection);
    });
    connect(canvas_, &CounterCanvas::rangePicked, this,
            [this](size_t first, size_t last) { this->controller().addFilter(selectionOfSlices(first, last).only()); });
}

std::vector<Metric> CountersView::chosenMetrics() const
{
    const std::string setting = controller().setting(settingKey("metrics"));
    const std::vector<std::string_view> keys = split(setting, '\n');
    std::vector<Metric> metrics = chartableMetrics(controller().catalog());
    std::erase_if(metrics,
                  [&](const Metric& metric) { return std::ranges::count(keys, Controller::keyOf(metric)) == 0; });
    return metrics.empty() ? usualMetrics(controller().catalog()) : metrics;
}

void CountersView::fillMetricsMenu()
{
    metricsMenu_->clear();
    if (!controller().dataset())
        return;
    const auto choose = [this](const std::vector<std::string>& keys) {
        controller().setSetting(settingKey("metrics"), join(keys, "\n"));
        invalidate();
    };
    std::vector<std::string> chosen;
    for (const Metric& metric : chosenMetrics())
        chosen.push_back(Controller::keyOf(metric));
    metricsMenu_->addAction(tr("The &Usual Ones"), this, [choose] { choose({}); });
    metricsMenu_->addSeparator();
    for (const Metric& metric : chartableMetrics(controller().catalog())) {
        const std::string key = Controller::keyOf(metric);
        std::vector<std::string> toggled = chosen;
        const bool isChosen = std::erase(toggled, key) > 0;
        if (!isChosen)
            toggled.push_back(key);
        QAction* action =
            metricsMenu_->addAction(withoutMnemonic(shown(metric.name)), this, [choose, toggled] { choose(toggled); });
        action->setCheckable(true);
        action->setChecked(isChosen);
        action->setEnabled(!toggled.empty());
        action->setToolTip(metricTip(controller().profile(), metric));
    }
}

void CountersView::refresh()
{
    const bool counted = controller().profile().hasReadings();
    const std::string mode = wordOf(mode_);
    // A profile's samples are too few to divide by CPU unless the user asks for it.
    if (controller().setting(settingKey("per")).empty())
        per_->setCurrentIndex(counted ? 0 : 1);
    per_->setEnabled(mode != "heat" && (counted || mode != "scatter"));
    const SeriesRequest request{chosenMetrics(), controller().scope(), mode == "heat" || wordOf(per_) == "cpu"};
    if (request.metrics.empty()) {
        showNotice(counted ? tr("No event was counted. The Overview says why.")
                           : tr("The recording has no samples. Record for longer or at a higher rate."));
        return;
    }
    compute([mode, request](const Snapshot& now,
                            Progress& progress) { return resultFor(mode, request, now.dataset, progress); },
            [this](const std::shared_ptr<const Result>& result) {
                summaries_ = result->summaries;
                stack_->setCurrentIndex(showsTable() ? 1 : 0);
                if (showsTable())
                    showTable(summaries_, result->charts.set);
                showCharts({result, &result->charts});
            });
}

bool CountersView::showsTable() const
{
    return !summaries_.empty();
}

void CountersView::showCharts(const std::shared_ptr<const CounterCharts>& charts)
{
    canvas_->setCharts(charts);
    showSelection();
    Diagnostics caveats = charts->set.diagnostics;
    for (const char* id : {"badly-multiplexed", "not-supported"}) {
        if (const Diagnostic* caveat = charts->set.dataset.profile->diagnostics.find(id))
            caveats.add(*caveat);
    }
    setCaveats(caveats);
}

void CountersView::showTable(const std::vector<SeriesSummary>& summaries, const SeriesSet& set)
{
    const std::vector<ColumnTitle> titles = titlesOf(set.dataset.profile->hasReadings());
    table_->clear();
    table_->setColumnCount(static_cast<int>(titles.size()));
    for (int column = 0; const auto& [text, explanation] : titles) {
        auto* item = new QTableWidgetItem(text);
        item->setToolTip(plainTip(explanation));
        table_->setHorizontalHeaderItem(column++, item);
    }
    table_->setRowCount(static_cast<int>(summaries.size()));
    for (int row = 0; row < table_->rowCount(); ++row) {
        const SeriesSummary& summary = summaries[static_cast<size_t>(row)];
        const Series& series = set.series[static_cast<size_t>(row)];
        auto* name = new QTableWidgetItem(shown(summary.title()));
        name->setToolTip(metricTip(*set.dataset.profile, series.metric));
        table_->setVerticalHeaderItem(row, name);

        int column = 0;
        const auto add = [&](const QString& text, bool warns = false) {
            auto* item = new QTableWidgetItem(warns ? QStringLiteral("⚠ ") + text : text);
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            if (warns)
                item->setForeground(errorColour(palette()));
            table_->setItem(row, column++, item);
        };
        const Statistics statistics = summary.statistics.value_or(Statistics());
        std::vector<std::optional<double>> values{summary.overall, statistics.geomean};
        for (const double value : statistics.percentiles)
            values.emplace_back(value);
        values.emplace_back(statistics.max);
        if (!summary.statistics)
            std::fill(values.begin() + 1, values.end(), std::nullopt);
        for (const std::optional<double> value : values)
            add(valueText(series, value), series.warnsOf(value));
        add(valueText(series, summary.warningLevel));
        for (const size_t count : {statistics.count, summary.gaps, summary.doubtful})
            add(number(count));
    }
}

Selection CountersView::selectionOfSlices(size_t first, size_t last) const
{
    return selectionOf(canvas_->charts()->set.grid.filter(first, last).term);
}

Selection CountersView::selectionAt(const SheetSpot& spot) const
{
    const CounterCharts& charts = *canvas_->charts();
    if (charts.kind != Kind::Scatter)
        return selectionOfSlices(spot.index, spot.index);
    const Scatter& scatter = charts.scatters[spot.panel];
    return scatter.functions ? selectionOf(*scatter.functions, scatter.dots[spot.index].row) : Selection();
}

void CountersView::showSelection()
{
    if (!canvas_->charts())
        return;
    const CounterCharts& charts = *canvas_->charts();
    const Selection& selection = controller().selection();
    std::optional<SheetSpot> mark;
    if (selection && charts.kind != Kind::Scatter) {
        const std::optional<size_t> slice = charts.set.grid.sliceAt(parsePcFilter(selection.filter).term.low);
        if (slice && selectionOfSlices(*slice, *slice).filter == selection.filter)
            mark = {0, *slice};
    } else if (selection && charts.scatters.front().functions) {
        const Scatter& scatter = charts.scatters.front();
        for (size_t dot = 0; dot < scatter.dots.size() && !mark; ++dot) {
            if (selection.is(*scatter.functions, scatter.dots[dot].row))
                mark = {0, dot};
        }
    }
    canvas_->setMark(mark);
}

void CountersView::showMenu(QPoint point)
{
    QMenu* menu = selectionMenu(controller(), this);
    menu->addAction(tr("&Copy Picture"), this, &CountersView::copy);
    menu->popup(canvas_->mapToGlobal(point));
}

std::optional<Picture> CountersView::picture() const
{
    return showsContent() && !showsTable() && canvas_->charts() ? std::optional(pictureOf(canvas_->charts()))
                                                                : std::nullopt;
}

std::string CountersView::csv() const
{
    if (showsTable())
        return csvStats(summaries_);
    const CounterCharts& charts = *canvas_->charts();
    return charts.kind == Kind::Scatter ? csvScatters(charts.scatters) : csvSeries(charts.set);
}

void CountersView::copy() const
{
    if (showsContent() && showsTable())
        QGuiApplication::clipboard()->setText(QString::fromStdString(csvStats(summaries_, '\t')));
    else
        View::copy();
}

} // namespace pclens
