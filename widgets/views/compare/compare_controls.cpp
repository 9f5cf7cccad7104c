#include "widgets/views/compare/compare_controls.h"

#include "core/analysis/compare/compared_runs.h"
#include "core/analysis/compare/metric_choice.h"
#include "core/analysis/compare/operations.h"
#include "core/model/capabilities.h"
#include "core/session/settings.h"
#include "widgets/common/controls.h"
#include "widgets/common/flow_layout.h"
#include "widgets/common/words.h"
#include "widgets/views/compare/runs_panel.h"
#include "widgets/views/scope_switches.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QToolButton>

#include <algorithm>

namespace pclens {
namespace {

/// A metric that is not the window's current one.
constexpr const char* ownMetricKey = "compare.metric";
/// "1" once a metric has been chosen, here or in the toolbar.
constexpr const char* isChosenKey = "compare.metric-is-chosen";

std::string keyOf(const QWidget* control)
{
    return "compare." + control->objectName().toStdString();
}

QVariant asData(std::string_view word)
{
    return QByteArray(word.data(), static_cast<qsizetype>(word.size()));
}

std::string chosenIn(const QComboBox* choice)
{
    return choice->currentData().toByteArray().toStdString();
}

} // namespace

CompareControls::CompareControls(Controller& controller)
    : controller_(controller), runs_(new QToolButton), swap_(new QToolButton), show_(new QComboBox),
      metric_(new QComboBox), by_(new QComboBox), inlines_(inlinesSwitch(controller)),
      inclusive_(new QCheckBox(tr("Inclusive"))), higherIsBetter_(new QCheckBox(tr("Higher is better"))),
      threshold_(new QDoubleSpinBox)
{
    auto* flow = new FlowLayout;
    setLayout(flow);
    const auto add = [&](QWidget* control, const char* name, const QString& caption) {
        control->setObjectName(name);
        if (!caption.isEmpty())
            flow->addWidget(captionFor(control, caption));
        flow->addWidget(control);
    };
    add(runs_, "runs", {});
    add(swap_, "swap", {});
    add(show_, "show", tr("Show:"));
    add(metric_, "metric", {});
    add(higherIsBetter_, "higher-is-better", {});
    add(by_, "by", tr("Rows:"));
    add(inlines_, "inlines", {});
    add(inclusive_, "inclusive", {});
    add(threshold_, "threshold", tr("Threshold:"));

    runs_->setCheckable(true);
    runs_->setText(tr("Runs"));
    runs_->setToolTip(tr("Add, remove, relabel and reorder the runs"));
    swap_->setText(tr("Swap"));
    swap_->setToolTip(tr("Make the last label the baseline, and judge the baseline against it"));
    show_->addItem(tr("Table"), asData("table"));
    show_->addItem(tr("Largest changes"), asData("bars"));
    show_->addItem(tr("Histograms"), asData("histograms"));
    show_->addItem(tr("Flame graph"), asData("flame"));
    metric_->setAccessibleName(tr("Metric"));
    metric_->setToolTip(tr("What the runs are compared by"));
    for (QComboBox* choice : {metric_, by_})
        choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    threshold_->setRange(1, 99);
    threshold_->setSingleStep(0.05);
    threshold_->setSuffix("×");
    threshold_->setKeyboardTracking(false);
    threshold_->setToolTip(tr("The ratio past which a change matters"));
    inclusive_->setToolTip(tr("Compare each row's cost with that of all it calls"));

    connect(swap_, &QToolButton::clicked, this, &CompareControls::swapRuns);
    connect(metric_, &QComboBox::activated, this, [this] {
        const std::string name = chosenIn(metric_);
        controller_.setSetting(isChosenKey, name.empty() ? "0" : "1");
        store(metric_, name == currentMetric_ ? "" : name);
    });
    connect(by_, &QComboBox::activated, this, [this] { store(by_, chosenIn(by_)); });
    connect(show_, &QComboBox::activated, this, [this] {
        controller_.setSetting(keyOf(show_), chosenIn(show_));
        if (within_ && chosenShow() == Show::Flame)
            setWithin({});
        else
            emit showChanged();
    });
    connect(inclusive_, &QCheckBox::clicked, this, [this](bool on) {
        cameFromFlame_ = false;
        store(inclusive_, on ? "1" : "0");
    });
    // The direction belongs to one metric, and must not carry over to the next.
    connect(higherIsBetter_, &QCheckBox::clicked, this,
            [this](bool on) { store(higherIsBetter_, on ? "metric " + chosenIn(metric_) : ""); });
    connect(threshold_, &QDoubleSpinBox::valueChanged, this,
            [this](double value) { store(threshold_, QString::number(value).toStdString()); });
    connect(&controller, &Controller::changed, this, [this](unsigned what) {
        if ((what & Controller::NewData) != 0)
            within_.reset();
        if ((what & Controller::NewMetrics) == 0)
            return;
        const std::string key = Controller::keyOf(controller_.currentMetric());
        if (std::exchange(currentKey_, key) != key && (what & Controller::NewData) == 0) {
            controller_.setSetting(ownMetricKey, "");
            controller_.setSetting(isChosenKey, "1");
        }
    });
}

void CompareControls::store(const QWidget* control, const std::string& word)
{
    controller_.setSetting(keyOf(control), word);
    emit requestChanged();
}

void CompareControls::swapRuns()
{
    std::vector<LabelledRun> runs = controller_.runs();
    const std::vector<std::string> labels = labelsOf(runs);
    std::ranges::stable_sort(runs, {}, [&](const LabelledRun& run) {
        return static_cast<int>(run.label == labels.front()) - static_cast<int>(run.label == labels.back());
    });
    controller_.setRuns(std::move(runs));
}

void CompareControls::setWithin(std::optional<ComparedFunction> function)
{
    within_ = std::move(function);
    cameFromFlame_ = chosenShow() == Show::Flame;
    emit requestChanged();
}

void CompareControls::listMetrics(const std::vector<LabelledRun>& runs)
{
    const Profile& open = controller_.profile();
    const Profile& baseline = *runs.front().dataset.profile;
    const auto nameOf = [&](const Metric& metric) { return nameInBaseline(runs, open, metric); };
    const std::vector<Metric>& metrics = controller_.metrics();
    const bool isChosen = controller_.setting(isChosenKey) == "1";
    usualMetric_ = usualMetricOf(runs);
    // The window starts with a table's first column, even if that only numbers the rows.
    if (const Metric& current = controller_.currentMetric();
        !isChosen && capabilitiesOf(open).singleValues && current.expression.empty() &&
        !std::ranges::includes(measuredEvents(open), current.events())) {
        if (const auto usual = std::ranges::find(metrics, usualMetric_, nameOf);
            usual != metrics.end() && !usualMetric_.empty())
            controller_.setCurrentMetric(Controller::keyOf(*usual));
    }
    currentMetric_ = nameOf(controller_.currentMetric());

    metric_->clear();
    const bool hasColumns = usualMetric_.empty() && capabilitiesOf(baseline).singleValues;
    if (hasColumns)
        metric_->addItem(tr("All columns"), asData(""));
    const auto offer = [&](const std::string& name) {
        if (!name.empty() && metric_->findData(asData(name)) < 0)
            metric_->addItem(shown(name), asData(name));
    };
    const std::string ofWindow = currentMetric_.empty() ? usualMetric_ : currentMetric_;
    offer(ofWindow);
    const std::string own = controller_.setting(ownMetricKey);
    for (const Event& event : baseline.events) {
        if (event.name == own || std::ranges::count(metrics, event.name, nameOf) == 0)
            offer(event.name);
    }
    for (const Builtin& builtin : builtinsFor(baseline)) {
        const auto isInWindow = [&](const Builtin& other) { return other.name == builtin.name && other.available; };
        if (builtin.available && !capabilitiesOf(baseline).singleValues &&
            (builtin.name == own || std::ranges::none_of(controller_.catalog().builtins(), isInWindow)))
            offer(builtin.name);
    }
    if (std::ranges::count(controller_.workspace().metrics, own, &MetricDefinition::name) > 0)
        offer(own);
    const bool hasOwn = !own.empty() && metric_->findData(asData(own)) >= 0;
    if (hasOwn || isChosen || !hasColumns)
        metric_->setCurrentIndex(std::max(0, metric_->findData(asData(hasOwn ? own : ofWindow))));
    metric_->setVisible(metric_->count() > 1);
}

std::string CompareControls::requestedMetric() const
{
    // Without a name, each run's event is found whatever its modifiers or its heading.
    return chosenIn(metric_) == usualMetric_ ? "" : chosenIn(metric_);
}

void CompareControls::listKeys(const Profile& baseline)
{
    by_->clear();
    if (capabilitiesOf(baseline).singleValues) {
        by_->addItem(tr("Name"), asData("function"));
        by_->addItem(tr("Primitive"), asData("module"));
    } else if (!capabilitiesOf(baseline).names) {
        by_->addItem(tr("Total"), asData("function"));
        for (const Key key : {Key::Cpu, Key::Thread})
            by_->addItem(titleOf(key), asData(wordOf(key)));
    } else {
        for (const Dimension& each : dimensions()) {
            if (each.comparable && (!each.isRare || columnValues(baseline, each.key).size() > 1))
                by_->insertItem(each.key == Key::Function ? 0 : by_->count(), titleOf(each.key), asData(each.word));
        }
    }
}

void CompareControls::load()
{
    const std::vector<LabelledRun>& runs = controller_.runs();
    const Profile& baseline = runs.empty() ? controller_.profile() : *runs.front().dataset.profile;
    runs_->setText(runs.empty() ? tr("Runs") : tr("Runs (%1)").arg(number(runs.size())));
    swap_->setEnabled(labelsOf(runs).size() > 1);
    if (!swap_->isEnabled() || !capabilitiesOf(baseline).code)
        within_.reset();

    listMetrics(runs.empty() ? std::vector<LabelledRun>{{"", controller_.dataset()}} : runs);
    listKeys(baseline);
    for (QComboBox* choice : {show_, by_})
        choice->setCurrentIndex(std::max(0, choice->findData(asData(controller_.setting(keyOf(choice))))));
    by_->setEnabled(!within_);
    if (within_)
        by_->setCurrentIndex(by_->findData(asData(wordOf(Key::Line))));
    if (within_ && chosenShow() == Show::Flame)
        show_->setCurrentIndex(static_cast<int>(Show::Table));
    inlines_->setVisible(std::ranges::any_of(runs, hasInlinedCode, &LabelledRun::dataset));
    inlines_->setChecked(controller_.scope().inlines);
    inclusive_->setVisible(baseline.hasCallers());
    inclusive_->setChecked(baseline.hasCallers() &&
                           (controller_.setting(keyOf(inclusive_)) == "1" || (within_ && cameFromFlame_)));

    const std::vector<Builtin> builtins = builtinsFor(baseline);
    const auto builtin = std::ranges::find(builtins, chosenIn(metric_), &Builtin::name);
    const bool isKnownBetter = (builtin != builtins.end() && builtin->higherIsBetter) ||
                               std::ranges::any_of(baseline.events, [&](const Event& event) {
                                   return event.higherIsBetter && event.name == chosenIn(metric_);
                               });
    higherIsBetter_->setEnabled(!isKnownBetter);
    higherIsBetter_->setChecked(isKnownBetter ||
                                controller_.setting(keyOf(higherIsBetter_)) == "metric " + chosenIn(metric_));
    // A profile's first event is a cost.
    higherIsBetter_->setVisible(
        higherIsBetter_->isChecked() ||
        !(capabilitiesOf(baseline).singleValues ? chosenIn(metric_) : requestedMetric()).empty());
    const QSignalBlocker quiet(threshold_);
    const double threshold = QString::fromStdString(controller_.setting(keyOf(threshold_))).toDouble();
    threshold_->setValue(threshold >= 1 ? threshold : ComparisonRequest().threshold);
}

ComparisonRequest CompareControls::request() const
{
    const Scope all = controller_.scope();
    ComparisonRequest request{requestedMetric(),       controller_.workspace().metrics,
                              all.unfiltered(),        keyNamed(chosenIn(by_)).value_or(Key::Function),
                              inclusive_->isChecked(), threshold_->value()};
    if (higherIsBetter_->isChecked())
        request.higherIsBetter = {chosenIn(metric_)};
    request.within = within_;
    request.sources = controller_.sourceFinder();
    // A built-in metric may need other events on each run's CPU than on the open profile's.
    std::erase_if(request.definitions, [this](const MetricDefinition& definition) {
        return std::ranges::any_of(controller_.catalog().builtins(), [&](const Builtin& builtin) {
            return builtin.name == definition.name && builtin.expression == definition.expression;
        });
    });
    for (const FilterStep& step : controller_.workspace().filters) {
        const PcFilter filter = parsePcFilter(step.expression);
        if (holdsAcrossRuns(filter) && step.edit)
            request.scope.edits.push_back({*step.edit, filter});
        else if (holdsAcrossRuns(filter))
            request.scope.where = both(request.scope.where, filter);
    }
    return request;
}

QStringList CompareControls::filterLabels(bool applied) const
{
    QStringList labels;
    for (const FilterStep& step : controller_.workspace().filters) {
        if (holdsAcrossRuns(parsePcFilter(step.expression)) == applied)
            labels << shown(step.label.empty() ? step.expression : step.label);
    }
    return labels;
}

QString CompareControls::filterText() const
{
    const QStringList labels = filterLabels(true);
    return labels.isEmpty() ? QString() : tr("Filters on every run: %1.").arg(labels.join("; "));
}

QString CompareControls::mismatchText() const
{
    const QStringList labels = filterLabels(false);
    QStringList sentences;
    if (!labels.isEmpty())
        sentences
            << tr("Not applied here: %1. Times, threads, CPUs and addresses belong to one run.").arg(labels.join("; "));
    if (const std::string metric = chosenIn(metric_); !metric.empty() && metric != currentMetric_)
        sentences << tr("The runs are compared by %1, while the other views show %2.")
                         .arg(shown(metric), shown(controller_.currentMetric().name));
    return sentences.join(' ');
}

CompareControls::Show CompareControls::chosenShow() const
{
    return static_cast<Show>(show_->currentIndex());
}

} // namespace pclens
