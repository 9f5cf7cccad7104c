#include "widgets/views/distribution/distribution_view.h"

#include "core/analysis/series/ratios.h"
#include "core/present/series/series_report.h"
#include "core/support/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/keyboard.h"
#include "widgets/views/distribution/distribution_canvas.h"
#include "widgets/views/distribution/distribution_picture.h"
#include "widgets/views/distribution/distribution_tables.h"
#include "widgets/views/distribution/series_list.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QSplitter>
#include <QTabWidget>

namespace pclens {
namespace {

using Kind = DistributionStyle::Kind;

constexpr std::array<const char*, allMarkers.size()> markerKeys{"mean", "median", "mode", "first", "expected"};

/// Names a series in settings. Events may share a name, so a second one is numbered.
std::string keyOf(const ValueSet& set, size_t index)
{
    const SeriesSummary& summary = set.series[index].summary;
    const auto namesakes = std::ranges::count_if(set.series | std::views::take(index), [&](const ValueSeries& other) {
        return other.summary.subject == summary.subject && other.summary.metric == summary.metric;
    });
    return printable(summary.subject) + '\t' + printable(summary.metric) + '\t' + std::to_string(namesakes);
}

/// Those that `setting` names; if there are none, the first that has several values, or else simply the first.
std::vector<size_t> chosenIn(const ValueSet& set, const std::string& setting)
{
    std::vector<size_t> chosen;
    for (const std::string_view key : split(setting, '\n')) {
        const std::vector<std::string_view> parts = split(key, '\t');
        for (size_t i = 0; i < set.series.size() && parts.size() == 3 && chosen.size() < mostLayers; ++i) {
            if (printable(set.series[i].summary.subject) == parts[0] && keyOf(set, i) == key)
                chosen.push_back(i);
        }
    }
    if (!chosen.empty())
        return chosen;
    const auto several =
        std::ranges::find_if(set.series, [](const ValueSeries& series) { return series.values.size() > 1; });
    return {several == set.series.end() ? 0 : static_cast<size_t>(several - set.series.begin())};
}

void checkHasValues(const ValueSet& set, const Scope& scope)
{
    if (std::ranges::any_of(set.series, [](const ValueSeries& series) { return !series.values.empty(); }))
        return;
    if (std::ranges::any_of(set.series, [](const ValueSeries& series) { return series.skipped > 0; }))
        throw Error(PCLENS_TEXT("Every value is skipped. Skip fewer."));
    throw Error(scope.where.passesAll() && scope.edits.empty()
                    ? PCLENS_TEXT("No metric has a value. The Overview says why.")
                    : PCLENS_TEXT("No value passes the filters. Remove one above, or undo."));
}

} // namespace

DistributionView::DistributionView(Controller& controller)
    : View(controller, "distribution"),
      kind_(addChoice(tr("Show:"), "style",
                      {{tr("Histogram"), "bars"}, {tr("Cumulative"), "cumulative"}, {tr("Run order"), "order"}})),
      options_(new QMenu(this)), canvas_(new DistributionCanvas), list_(new SeriesList), tabs_(new QTabWidget),
      figures_(new GridModel(this)), binRows_(new GridModel(this))
{
    addControls();
    addTable(tr("Figures"), "figures", figures_);
    addTable(tr("Bins"), "binRows", binRows_);
    tabs_->setDocumentMode(true);

    auto* left = new QSplitter(Qt::Vertical);
    left->addWidget(scrollerFor(canvas_));
    left->addWidget(list_);
    left->setSizes({700, 260});
    auto* all = new QSplitter;
    all->addWidget(left);
    all->addWidget(tabs_);
    all->setSizes({680, 320});
    setContent(all);

    canvas_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(canvas_, &QWidget::customContextMenuRequested, this, &DistributionView::showMenu);
    connect(canvas_, &DistributionCanvas::viewportsChanged, this, &DistributionView::showBins);
    connect(&controller, &Controller::changed, this, &DistributionView::follow);
    connect(list_, &SeriesList::picked, this, [this](const std::vector<size_t>& indices) {
        std::vector<std::string> keys;
        for (const size_t index : indices | std::views::take(mostLayers))
            keys.push_back(keyOf(list_->set(), index));
        choose("series", join(keys, "\n"));
    });
    restoreChoices();
}

void DistributionView::addControls()
{
    bins_ = addNumber(tr("Bins:"), "bins", 10'000);
    bins_->setSpecialValueText(tr("auto"));
    skip_ = addNumber(tr("Skip:"), "skip", 99'999'999);
    skip_->setToolTip(tr("Leave out this many values at the start of each series of timings, or as many intervals"));
    logValues_ = addCheck(tr("Log values"), "logValues");
    logCounts_ = addCheck(tr("Log counts"), "logCounts");
    options_->addSection(tr("Markers"));
    for (const Marker marker : allMarkers)
        markers_.push_back(addOption(nameOf(marker), markerKeys.at(markers_.size())));
    options_->addSeparator();
    perCpu_ = addOption(tr("A Value for Each &CPU"), "perCpu");
    auto* button = new QPushButton(tr("Options"));
    button->setMenu(options_);
    controls().addWidget(button);
    controls().addWidget(asideLabel(tr("How much do values vary? Percentiles, tails and run order.")), 1);
}

QSpinBox* DistributionView::addNumber(const QString& label, const std::string& key, int most)
{
    auto* box = new QSpinBox;
    box->setObjectName(QString::fromStdString(key));
    box->setRange(0, most);
    box->setKeyboardTracking(false);
    controls().addWidget(captionFor(box, label));
    controls().addWidget(box);
    connect(box, &QSpinBox::valueChanged, this, [this, key](int value) { choose(key, std::to_string(value)); });
    return box;
}

QCheckBox* DistributionView::addCheck(const QString& text, const std::string& key)
{
    auto* check = new QCheckBox(text);
    check->setObjectName(QString::fromStdString(key));
    controls().addWidget(check);
    connect(check, &QCheckBox::clicked, this, [this, key](bool on) { choose(key, on ? "1" : "0"); });
    return check;
}

QAction* DistributionView::addOption(const QString& text, const std::string& key)
{
    QAction* action = options_->addAction(text);
    action->setObjectName(QString::fromStdString(key));
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, key](bool on) { choose(key, on ? "1" : "0"); });
    return action;
}

void DistributionView::addTable(const QString& title, const QString& name, GridModel* model)
{
    auto* table = new QTreeView;
    table->setObjectName(name);
    table->setAccessibleName(title);
    table->setModel(model);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAlternatingRowColors(true);
    table->header()->setStretchLastSection(false);
    table->header()->setResizeContentsPrecision(30);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    tabs_->addTab(table, title);
}

void DistributionView::choose(const std::string& key, const std::string& value)
{
    controller().setSetting(settingKey(key), value);
    if (key == "skip" || key == "perCpu")
        findings_.reset();
    invalidate();
}

void DistributionView::restoreChoices()
{
    const auto stored = [&](const QObject* control, bool fallback) {
        const std::string key = settingKey(control->objectName().toStdString());
        return QString::fromStdString(controller().setting(key, fallback ? "1" : "0")).toInt();
    };
    for (QSpinBox* box : {bins_, skip_}) {
        const QSignalBlocker quiet(box);
        box->setValue(stored(box, false));
    }
    for (QCheckBox* check : {logValues_, logCounts_})
        check->setChecked(stored(check, false) != 0);
    for (QAction* marker : markers_)
        marker->setChecked(stored(marker, true) != 0);
    // A profile's samples are too few to divide by CPU unless the user asks for it.
    perCpu_->setChecked(stored(perCpu_, controller().dataset() && controller().profile().hasReadings()) != 0);
    perCpu_->setVisible(controller().dataset() && !controller().profile().holdsTimings);
}

void DistributionView::follow(unsigned what)
{
    if ((what & Controller::NewFigures) != 0)
        findings_.reset();
    if ((what & Controller::NewData) != 0)
        restoreChoices();
    if ((what & (Controller::NewSearch | Controller::NewData)) != 0)
        list_->setSearch(controller().search());
}

DistributionStyle DistributionView::chosenStyle() const
{
    DistributionStyle chosen{DistributionStyle::kindNamed(wordOf(kind_)), static_cast<size_t>(bins_->value()),
                             logValues_->isChecked(), logCounts_->isChecked()};
    std::ranges::transform(markers_, chosen.markers.begin(), &QAction::isChecked);
    return chosen;
}

std::vector<Metric> DistributionView::offeredMetrics() const
{
    if (controller().profile().holdsTimings)
        return controller().metrics();
    std::vector<Metric> metrics = chartableMetrics(controller().catalog());
    const std::string current = Controller::keyOf(controller().currentMetric());
    // Counts say less than their ratios, but in a profile the current metric is what the user is looking at.
    const auto first = std::ranges::find(metrics, current, Controller::keyOf);
    if (first != metrics.end() && !controller().profile().hasReadings())
        std::rotate(metrics.begin(), first, first + 1);
    return metrics;
}

void DistributionView::refresh()
{
    if (controller().profile().sampleCount() == 0) {
        explainIfEmpty({});
        return;
    }
    logCounts_->setEnabled(chosenStyle().kind != Kind::Order);
    const SeriesRequest request{findings_ ? std::vector<Metric>() : offeredMetrics(), controller().scope(),
                                perCpu_->isChecked()};
    compute(
        [request, before = findings_ ? findings_ : std::make_shared<const Findings>(), chosen = chosenStyle(),
         skip = static_cast<size_t>(skip_->value()),
         setting = controller().setting(settingKey("series"))](const Snapshot& now, Progress& progress) {
            Findings findings{before->set};
            if (!findings.set)
                findings.set = std::make_shared<const ValueSet>(valueSetOf(now.dataset, request, skip, progress));
            checkHasValues(*findings.set, request.scope);
            findings.drawn = chosenIn(*findings.set, setting);
            for (const size_t index : findings.drawn) {
                progress.throwIfCancelled();
                const auto known = static_cast<size_t>(std::ranges::find(before->drawn, index) - before->drawn.begin());
                const std::shared_ptr<const ValueSeries> series(findings.set, &findings.set->series[index]);
                findings.indexed.push_back(known < before->drawn.size()
                                               ? before->indexed[known]
                                               : std::make_shared<const IndexedValues>(series));
            }
            findings.chart = chartOf(findings.indexed, chosen, progress);
            return findings;
        },
        [this](const std::shared_ptr<const Findings>& findings) { showFindings(findings); });
}

void DistributionView::showFindings(const std::shared_ptr<const Findings>& findings)
{
    findings_ = findings;
    provenance_ = subtitlesOf(controller().dataset(), controller().scope(), findings->set->diagnostics);
    list_->showSeries(findings->set, findings->drawn);
    list_->setVisible(findings->set->series.size() > 1);
    figures_->setGrid(figuresOf(findings->chart));
    canvas_->setChart({findings, &findings->chart});
    setCaveats(findings->set->diagnostics);
}

void DistributionView::showBins()
{
    if (canvas_->chart())
        binRows_->setGrid(binsOf(canvas_->chart(), canvas_->viewports()));
}

void DistributionView::showMenu(QPoint point)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy Picture"), this, &DistributionView::copy);
    menu->addAction(tr("Zoom &In") + "\t+", canvas_, [this] { canvas_->zoom(2); });
    menu->addAction(tr("Zoom &Out") + "\t-", canvas_, [this] { canvas_->zoom(0.5); });
    menu->addAction(tr("&Reset Zoom") + '\t' + QKeySequence(Qt::Key_Home).toString(QKeySequence::NativeText), canvas_,
                    &DistributionCanvas::resetZoom);
    menu->popup(canvas_->mapToGlobal(point));
}

bool DistributionView::hasCsv() const
{
    return showsContent() && canvas_->chart();
}

std::optional<Picture> DistributionView::picture() const
{
    if (!hasCsv())
        return std::nullopt;
    return pictureOf(canvas_->chart(), titleOf(*canvas_->chart()), provenance_, canvas_->viewports());
}

std::string DistributionView::csv() const
{
    const DistributionChart& chart = *canvas_->chart();
    return chart.style.kind == Kind::Order ? csvValues(chart) : csvBins(chart, canvas_->viewports());
}

std::vector<View::Export> DistributionView::exports() const
{
    if (!hasCsv())
        return {};
    return {{tr("Figures of the drawn series (*.csv)"), [chart = canvas_->chart()] {
                 std::vector<SeriesSummary> summaries;
                 for (const Overlay& overlay : chart->overlays)
                     std::ranges::transform(overlay.layers, std::back_inserter(summaries), &Layer::summary);
                 return csvStats(summaries);
             }}};
}

} // namespace pclens
