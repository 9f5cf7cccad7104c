// The controls of the Charts tab, and the settings behind them.

#include "core/analysis/series/ratios.h"
#include "core/analysis/summary.h"
#include "core/metrics/top_down.h"
#include "core/model/hardware.h"
#include "core/query/contents.h"
#include "core/support/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/words.h"
#include "widgets/views/charts/charts_view.h"
#include "widgets/views/metrics/metric_choice.h"
#include "widgets/views/mode_tab.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace pclens {
namespace {

constexpr const char* nameKey = "charts.mode";
constexpr const char* countersModeKey = "counters.mode";
/// What that key holds for each Mode, where the name "counters" leads to it.
constexpr std::array<std::string_view, 6> countersModes{"time", "", "table", "heat", "scatter", ""};
constexpr std::array<const char*, allMarkers.size()> markerKeys{"mean", "median", "mode", "first", "expected"};
/// Stands among the keys for an input's single values.
constexpr const char* singleValues = "value";

void setShown(QWidget* control, bool shown)
{
    control->setVisible(shown);
    for (QLabel* label : control->parentWidget()->findChildren<QLabel*>(Qt::FindDirectChildrenOnly)) {
        if (label->buddy() == control)
            label->setVisible(shown);
    }
}

QPushButton* buttonFor(QMenu* menu)
{
    return qobject_cast<QPushButton*>(menu->parent());
}

void setNumber(QSpinBox& box, const std::string& text)
{
    const QSignalBlocker quiet(box);
    box.setValue(QString::fromStdString(text).toInt());
}

/// Whether there are CPUs to keep apart, or the sockets, cores or threads of a counter file.
bool hasPlaces(const Contents& contents)
{
    return contents.has(Key::Slice) &&
           (contents.has(Key::Cpu) ||
            (contents.fixedIntervals && (contents.has(Key::Thread) || contents.has(Key::Source))));
}

} // namespace

void ChartsView::addControls()
{
    const std::array<std::tuple<const char*, QString, QString>, 7> modes{{
        {"ratiosMode", tr("Ratios"), tr("Metrics over time, or by function, thread and more")},
        {"histogramMode", tr("Histogram"), tr("How much do values vary? Percentiles, tails and run order.")},
        {"statisticsMode", tr("Statistics"), tr("The percentiles of several metrics")},
        {"heatMapMode", tr("Heat Map"), tr("Each CPU over time")},
        {"scatterMode", tr("Scatter"), tr("Numerators against denominators")},
        {"mixMode", tr("Mix"), tr("Cost by kind of instruction")},
        {"topDownMode", tr("Top-down"),
         tr("What limits the processor: the front end, the back end or bad speculation")},
    }};
    modes_->setObjectName("chartModes");
    for (const auto& [name, title, purpose] : modes) {
        const auto mode = static_cast<Mode>(modes_->actions().size());
        QAction* command = modes_->addAction(title);
        command->setObjectName(name);
        command->setToolTip(purpose);
        command->setCheckable(true);
        connect(command, &QAction::triggered, this, [this, mode] { chooseMode(mode); });
    }
    controls().addWidget(modeButtons(modes_->actions()));

    const auto addMenu = [this](QMenu* menu, const char* name, const QString& title) {
        auto* button = new QPushButton(title);
        menu->setParent(button, menu->windowFlags());
        menu->setObjectName(name);
        menu->setToolTipsVisible(true);
        button->setMenu(menu);
        controls().addWidget(button);
    };
    const auto addCheck = [this](QCheckBox* check, const char* key) {
        check->setObjectName(key);
        controls().addWidget(check);
        connect(check, &QCheckBox::clicked, this, [this, key](bool on) { choose(key, on ? "1" : "0"); });
    };
    addMenu(metrics_, "metrics", tr("Metrics"));
    addLabelled(mixed_, "metric", tr("Metric:"));
    addLabelled(style_, "style", tr("Show:"));
    addLabelled(by_, "by", tr("Per:"));
    addLabelled(count_, "count", tr("Bins:"));
    addCheck(perCpu_, "perCpu");
    addLabelled(skip_, "skip", tr("Skip:"));
    addCheck(logValues_, "logValues");
    addCheck(logCounts_, "logCounts");
    addMenu(markers_, "markers", tr("Markers"));
    controls().addWidget(skid_);

    for (const auto& [text, word] :
         {std::pair(tr("Bars"), "bars"), {tr("Cumulative"), "cumulative"}, {tr("Run order"), "order"}})
        style_->addItem(text, word);
    by_->setMaxVisibleItems(30);
    by_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    count_->setSpecialValueText(tr("auto"));
    count_->setRange(0, 10'000);
    skip_->setRange(0, 99'999'999);
    skip_->setMaximumWidth(count_->sizeHint().width());
    skip_->setToolTip(tr("Leave out this many values at the start of each series of timings, or as many intervals"));
    for (QSpinBox* box : {count_, skip_})
        box->setKeyboardTracking(false);
    for (const Marker marker : allMarkers) {
        const char* key = markerKeys.at(static_cast<size_t>(marker));
        QAction* action = markers_->addAction(translated(titleOf(marker)), this,
                                              [this, key](bool on) { choose(key, on ? "1" : "0"); });
        action->setObjectName(key);
        action->setCheckable(true);
    }
    connect(metrics_, &QMenu::aboutToShow, this, &ChartsView::fillMetricsMenu);
    connect(mixed_, &QComboBox::activated, this, &ChartsView::invalidate);
    connect(style_, &QComboBox::activated, this, [this] { choose("style", wordOf(style_)); });
    connect(by_, &QComboBox::activated, this, [this] { choose("by", wordOf(by_)); });
    connect(count_, &QSpinBox::valueChanged, this,
            [this](int count) { choose("count." + wordOf(by_), std::to_string(count)); });
    connect(skip_, &QSpinBox::valueChanged, this, [this](int skip) { choose("skip", std::to_string(skip)); });
}

void ChartsView::addLabelled(QWidget* control, const char* name, const QString& label)
{
    control->setObjectName(name);
    QLabel* caption = captionFor(control, label);
    caption->setObjectName(QString(name) + "Caption");
    controls().addWidget(caption);
    controls().addWidget(control);
}

std::string ChartsView::nameFor(Mode mode) const
{
    if (mode == Mode::TopDown)
        return "topdown";
    if (mode != Mode::Ratios && mode != Mode::Histogram)
        return mode == Mode::Mix ? "mix" : "counters";
    const std::string usual = mode == Mode::Ratios ? "counters" : "distribution";
    const std::string other = mode == Mode::Ratios ? "ratio" : "histogram";
    const auto hasChoices = [&](const std::string& name) {
        return std::ranges::any_of(controller().workspace().settings, [&](const auto& setting) {
            return setting.first.starts_with(name + '.') && setting.first != countersModeKey;
        });
    };
    const std::string last = controller().setting("charts." + usual);
    return last == other || (last != usual && hasChoices(other) && !hasChoices(usual)) ? other : usual;
}

bool ChartsView::showMode(const QString& name)
{
    const std::string word = name.toStdString();
    if (word == "ratio" || (word == "counters" && controller().setting(countersModeKey, "time") == "time"))
        controller().setSetting("charts.counters", word);
    else if (word == "histogram" || word == "distribution")
        controller().setSetting("charts.distribution", word);
    else if (word != "mix" && word != "counters" && word != "topdown")
        return false;
    controller().setSetting(nameKey, word);
    valuesHold_ = false;
    restoreMode();
    invalidate();
    return true;
}

void ChartsView::chooseMode(Mode mode)
{
    const std::string name = nameFor(mode);
    if (name == "counters")
        controller().setSetting(countersModeKey, std::string(countersModes.at(static_cast<size_t>(mode))));
    showMode(QString::fromStdString(name));
}

void ChartsView::restoreMode()
{
    if (!controller().dataset())
        return;
    const Contents contents = contentsOf(controller().dataset());
    if (offered_.empty())
        offered_ = chartableMetrics(controller().catalog());
    const bool hasQuotients = !std::ranges::all_of(offered_, &Metric::additive);
    const std::array fed{true,
                         true,
                         contents.has(Key::Slice) || contents.singleValues,
                         hasPlaces(contents),
                         hasQuotients,
                         contents.has(Key::Pc),
                         !topDownMetrics(controller().catalog()).empty()};
    for (size_t mode = 0; mode < fed.size(); ++mode)
        modes_->actions().at(static_cast<qsizetype>(mode))->setVisible(fed.at(mode));

    const Mode first = contents.singleValues ? Mode::Histogram : Mode::Ratios;
    const std::string name = controller().setting(nameKey, nameFor(first));
    const auto* word = std::ranges::find(countersModes, controller().setting(countersModeKey, "time"));
    mode_ = name == "mix" ? Mode::Mix : Mode::Ratios;
    if (name == "histogram" || name == "distribution")
        mode_ = Mode::Histogram;
    else if (name == "topdown")
        mode_ = Mode::TopDown;
    else if (name == "counters" && word != countersModes.end() && !word->empty())
        mode_ = static_cast<Mode>(word - countersModes.begin());
    if (!fed.at(static_cast<size_t>(mode_)))
        mode_ = first;
    name_ = nameFor(mode_);
    modes_->actions().at(static_cast<qsizetype>(mode_))->setChecked(true);
}

void ChartsView::restoreKey(const Contents& contents, bool isChosen)
{
    const bool hasSingleValues = contents.singleValues && (mode_ == Mode::Histogram || mode_ == Mode::Statistics);
    by_->clear();
    if (hasSingleValues)
        by_->addItem(tr("Measurement"), singleValues);
    for (const Dimension& dimension : dimensions()) {
        // A profile that lacks a key is told how to record it.
        if (dimension.plottable && ((contents.code && !dimension.isRare) || contents.has(dimension.key)))
            by_->insertItem(dimension.key == Key::Slice ? int{hasSingleValues} : by_->count(), titleOf(dimension.key),
                            shown(dimension.word));
    }
    const bool prefersRows = mode_ == Mode::Mix || (mode_ == Mode::TopDown && contents.code);
    std::string usual(pclens::wordOf(contents.has(Key::Slice) && !prefersRows ? Key::Slice : Key::Function));
    if (mode_ == Mode::Histogram && computedEvent(controller().profile(), accessLatencyName)) {
        by_->insertItem(0, tr("Memory access"), singleValues);
        usual = singleValues;
    }
    if (hasSingleValues && name_ != "histogram")
        usual = singleValues;
    by_->setCurrentIndex(std::max(0, by_->findData(shown(isChosen ? choice("by", usual) : usual))));
}

void ChartsView::restoreChoices()
{
    const Contents contents = contentsOf(controller().dataset());
    const bool isHistogram = mode_ == Mode::Histogram;
    const bool isStacked = mode_ == Mode::Mix || mode_ == Mode::TopDown;
    const bool hasKey = mode_ == Mode::Ratios || isHistogram || isStacked;
    restoreKey(contents, hasKey);
    style_->setCurrentIndex(std::max(0, style_->findData(shown(choice("style")))));

    const bool overTime = chosenKey() == Key::Slice;
    const QString slicesOrRows = overTime ? tr("Slices:") : tr("Rows:");
    auto& caption = *findChild<QLabel*>("countCaption");
    caption.setText(isHistogram ? tr("Bins:") : slicesOrRows);
    count_->setAccessibleName(caption.text().chopped(1));
    setNumber(*count_, hasKey ? choice("count." + wordOf(by_), choice("bins")) : "");
    setNumber(*skip_, choice("skip"));
    // A profile's samples are too few to divide by CPU unless the user asks for it.
    const bool eachCpu = choice("per", contents.fixedIntervals && name_ != "ratio" ? "cpu" : "all") == "cpu";
    perCpu_->setChecked(choice("perCpu", eachCpu ? "1" : "0") == "1");
    logValues_->setChecked(choice("logValues") == "1");
    logCounts_->setChecked(choice("logCounts") == "1");
    logCounts_->setEnabled(wordOf(style_) != "order");
    for (QAction* marker : markers_->actions())
        marker->setChecked(choice(marker->objectName().toStdString(), "1") == "1");

    const bool dividesByCpu =
        mode_ == Mode::Scatter ? !contents.names : overTime && !isStacked && mode_ != Mode::HeatMap;
    setShown(buttonFor(metrics_), !isStacked && !listsAllMetrics());
    setShown(mixed_, mode_ == Mode::Mix);
    setShown(by_, hasKey);
    setShown(count_, isHistogram || (hasKey && !(overTime && contents.fixedIntervals)));
    setShown(perCpu_, dividesByCpu && hasPlaces(contents));
    setShown(skip_, listsAllMetrics());
    for (QWidget* control : std::initializer_list<QWidget*>{style_, logValues_, logCounts_, buttonFor(markers_)})
        setShown(control, isHistogram);
}

std::string ChartsView::choice(const std::string& key, const std::string& fallback) const
{
    return controller().setting(name_ + '.' + key, fallback);
}

void ChartsView::choose(const std::string& key, const std::string& value)
{
    // The name must stay, now that it has choices.
    if (mode_ == Mode::Ratios || mode_ == Mode::Histogram)
        controller().setSetting(mode_ == Mode::Ratios ? "charts.counters" : "charts.distribution", name_);
    controller().setSetting(name_ + '.' + key, value);
    valuesHold_ = valuesHold_ && key != "skip" && key != "perCpu" && key != "by" && key != "metrics";
    invalidate();
}

std::optional<Key> ChartsView::chosenKey() const
{
    return keyNamed(wordOf(by_));
}

bool ChartsView::listsAllMetrics() const
{
    return mode_ == Mode::Histogram && chosenKey().value_or(Key::Slice) == Key::Slice;
}

std::vector<Metric> ChartsView::chosenMetrics() const
{
    if (mode_ == Mode::TopDown)
        return topDownMetrics(controller().catalog());
    const std::string setting = choice("metrics", choice("metric"));
    const std::vector<std::string_view> keys = split(setting, '\n');
    std::vector<Metric> metrics;
    std::ranges::copy_if(offered_, std::back_inserter(metrics),
                         [&](const Metric& metric) { return std::ranges::count(keys, Controller::keyOf(metric)) > 0; });
    return metrics.empty() ? fallbackMetrics() : metrics;
}

std::vector<Metric> ChartsView::fallbackMetrics() const
{
    const Metric& current = controller().currentMetric();
    if (mode_ == Mode::Histogram) {
        const std::string keys = choice("series");
        std::vector<Metric> drawn;
        std::ranges::copy_if(offered_, std::back_inserter(drawn),
                             [&](const Metric& metric) { return namesMetric(keys, metric); });
        // Counts say less than their ratios, but in a profile the current metric is what the user is looking at.
        const bool ratiosFirst = capabilitiesOf(controller().profile()).fixedIntervals && name_ != "histogram";
        if (drawn.empty())
            drawn.push_back(ratiosFirst ? offered_.front() : current);
        return drawn;
    }
    if (name_ == "counters") {
        std::vector<Metric> usual = usualMetrics(controller().catalog());
        if (mode_ == Mode::Scatter && std::ranges::all_of(usual, &Metric::additive))
            return {*std::ranges::find(offered_, false, &Metric::additive)};
        // Bars need room for their names.
        if (mode_ == Mode::Ratios && chosenKey() != Key::Slice && usual.size() > 1)
            usual.resize(1);
        return usual.empty() ? std::vector{current} : usual;
    }
    const std::vector<Metric>& metrics = controller().metrics();
    const auto ratio =
        std::ranges::find_if(metrics, [](const Metric& metric) { return !metric.additive && metric.hasValue(); });
    if (!current.additive || std::ranges::all_of(offered_, &Metric::additive))
        return {current};
    return {ratio != metrics.end() ? *ratio : defaultMetric(ChartKind::Ratio, controller().catalog())};
}

SeriesChoice ChartsView::seriesChoice() const
{
    SeriesChoice chosen{.request = {.metrics = chosenMetrics(),
                                    .scope = controller().scope(),
                                    .perPlace = perCpu_->isChecked(),
                                    .by = chosenKey()},
                        .skip = listsAllMetrics() ? static_cast<size_t>(skip_->value()) : 0,
                        .keys = choice("series"),
                        .drawsAll = !listsAllMetrics(),
                        .style = {DistributionStyle::kindNamed(wordOf(style_)), static_cast<size_t>(count_->value()),
                                  logValues_->isChecked(), logCounts_->isChecked(), !listsAllMetrics()}};
    std::ranges::transform(markers_->actions(), chosen.style.markers.begin(), &QAction::isChecked);
    if (!listsAllMetrics())
        return chosen;
    if (const EventId latency = computedEvent(controller().profile(), accessLatencyName); latency && !chosenKey()) {
        chosen.request.metrics = {rawMetric(controller().profile(), latency)};
        return chosen;
    }

    // The first is drawn until the user picks a series.
    const std::string first = chosen.keys.empty() ? Controller::keyOf(chosen.request.metrics.front()) : "";
    std::vector<Metric>& metrics = chosen.request.metrics = chosenKey() ? offered_ : controller().metrics();
    const auto current = std::ranges::find(metrics, Controller::keyOf(controller().currentMetric()), Controller::keyOf);
    if (current != metrics.end() && capabilitiesOf(controller().profile()).code)
        std::rotate(metrics.begin(), current, current + 1);
    chosen.usual = static_cast<size_t>(std::ranges::find(metrics, first, Controller::keyOf) - metrics.begin());
    return chosen;
}

void ChartsView::fillMetricsMenu()
{
    metrics_->clear();
    qDeleteAll(metrics_->findChildren<QMenu*>());
    if (offered_.empty())
        return;
    std::vector<std::string> chosen;
    std::ranges::transform(chosenMetrics(), std::back_inserter(chosen), Controller::keyOf);
    // No metric has this key.
    metrics_->addAction(tr("The &Usual Ones"), this, [this] { choose("metrics", "\n"); });
    QMenu* only = metrics_->addMenu(tr("&Only"));
    metrics_->addSeparator();
    for (const Metric& metric : offered_) {
        const std::string key = Controller::keyOf(metric);
        std::vector<std::string> toggled = chosen;
        const bool isChosen = std::erase(toggled, key) > 0;
        if (!isChosen)
            toggled.push_back(key);
        const QString name = withoutMnemonic(shown(metric.name));
        only->addAction(name, this, [this, key] { choose("metrics", key); });
        QAction* action = metrics_->addAction(name, this, [this, toggled] { choose("metrics", join(toggled, "\n")); });
        action->setCheckable(true);
        action->setChecked(isChosen);
        action->setEnabled(!toggled.empty());
        action->setToolTip(metricTip(controller().profile(), metric));
    }
}

} // namespace pclens
