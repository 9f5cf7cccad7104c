#include "widgets/views/compare/compare_controls.h"

#include "core/analysis/compare/compared_runs.h"
#include "core/session/settings.h"
#include "widgets/common/controls.h"
#include "widgets/common/flow_layout.h"
#include "widgets/common/words.h"
#include "widgets/views/compare/metric_box.h"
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
      metric_(new MetricBox(controller)), by_(new QComboBox), inlines_(new QCheckBox(tr("Inlined functions"))),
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
    add(metric_, "metric", tr("Metric:"));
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
    by_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    threshold_->setRange(1, 99);
    threshold_->setSingleStep(0.05);
    threshold_->setSuffix("×");
    threshold_->setKeyboardTracking(false);
    threshold_->setToolTip(tr("The ratio past which a change matters"));
    inlines_->setToolTip(tr("Give inlined functions rows of their own, rather than count them as their callers"));
    inclusive_->setToolTip(tr("Compare each row's cost with that of all it calls"));

    connect(swap_, &QToolButton::clicked, this, &CompareControls::swapRuns);
    connect(metric_, &MetricBox::chosenChanged, this, &CompareControls::requestChanged);
    connect(by_, &QComboBox::activated, this, [this] { store(by_, chosenIn(by_)); });
    connect(show_, &QComboBox::activated, this, [this] {
        controller_.setSetting(keyOf(show_), chosenIn(show_));
        if (within_ && chosenShow() == Show::Flame)
            setWithin({});
        else
            emit showChanged();
    });
    connect(inlines_, &QCheckBox::clicked, this,
            [this](bool on) { controller_.setSetting(settings::inlines, on ? "1" : "0", Controller::NewScope); });
    connect(inclusive_, &QCheckBox::clicked, this, [this](bool on) {
        cameFromFlame_ = false;
        store(inclusive_, on ? "1" : "0");
    });
    // The direction belongs to one metric, and must not carry over to the next.
    connect(higherIsBetter_, &QCheckBox::clicked, this,
            [this](bool on) { store(higherIsBetter_, on ? "metric " + metric_->chosen() : ""); });
    connect(threshold_, &QDoubleSpinBox::valueChanged, this,
            [this](double value) { store(threshold_, QString::number(value).toStdString()); });
    connect(&controller, &Controller::changed, this, [this](unsigned what) {
        if ((what & Controller::NewData) != 0)
            within_.reset();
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

void CompareControls::listKeys(const Profile& baseline)
{
    by_->clear();
    if (baseline.holdsTimings) {
        by_->addItem(tr("Name"), asData("function"));
        by_->addItem(tr("Primitive"), asData("module"));
    } else if (baseline.hasReadings()) {
        by_->addItem(tr("Total"), asData("function"));
        for (const Key key : {Key::Cpu, Key::Thread})
            by_->addItem(titleOf(key), asData(wordOf(key)));
    } else {
        for (const Key key :
             {Key::Function, Key::Module, Key::File, Key::Line, Key::Class, Key::Thread, Key::Process, Key::Cpu})
            by_->addItem(titleOf(key), asData(wordOf(key)));
    }
}

void CompareControls::load()
{
    const std::vector<LabelledRun>& runs = controller_.runs();
    const Profile& baseline = runs.empty() ? controller_.profile() : *runs.front().dataset.profile;
    runs_->setText(runs.empty() ? tr("Runs") : tr("Runs (%1)").arg(number(runs.size())));
    swap_->setEnabled(labelsOf(runs).size() > 1);
    if (!swap_->isEnabled() || baseline.holdsTimings || baseline.hasReadings())
        within_.reset();

    metric_->load();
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
    const auto builtin = std::ranges::find(builtins, metric_->chosen(), &Builtin::name);
    const bool isKnownBetter = (builtin != builtins.end() && builtin->higherIsBetter) ||
                               std::ranges::any_of(baseline.events, [&](const Event& event) {
                                   return event.higherIsBetter && event.name == metric_->chosen();
                               });
    higherIsBetter_->setEnabled(!isKnownBetter);
    higherIsBetter_->setChecked(isKnownBetter ||
                                controller_.setting(keyOf(higherIsBetter_)) == "metric " + metric_->chosen());
    // A profile's first event is a cost.
    higherIsBetter_->setVisible(higherIsBetter_->isChecked() ||
                                !(baseline.holdsTimings ? metric_->chosen() : metric_->requested()).empty());
    const QSignalBlocker quiet(threshold_);
    const double threshold = QString::fromStdString(controller_.setting(keyOf(threshold_))).toDouble();
    threshold_->setValue(threshold >= 1 ? threshold : ComparisonRequest().threshold);
}

ComparisonRequest CompareControls::request() const
{
    const Scope all = controller_.scope();
    ComparisonRequest request{metric_->requested(),          controller_.workspace().metrics,
                              {{}, all.inlines, all.deskid}, keyNamed(chosenIn(by_)).value_or(Key::Function),
                              inclusive_->isChecked(),       threshold_->value()};
    if (higherIsBetter_->isChecked())
        request.higherIsBetter = {metric_->chosen()};
    request.within = within_;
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
    const QString ignored =
        tr("Not applied here: %1. Times, threads, CPUs and addresses belong to one run.").arg(labels.join("; "));
    return ((labels.isEmpty() ? QString() : ignored) + ' ' + metric_->mismatch()).trimmed();
}

CompareControls::Show CompareControls::chosenShow() const
{
    return static_cast<Show>(show_->currentIndex());
}

} // namespace pclens
