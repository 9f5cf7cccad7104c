#include "widgets/compare/compare_controls.h"

#include "core/compare/runs.h"
#include "widgets/common/controls.h"
#include "widgets/common/flow_layout.h"
#include "widgets/common/words.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QToolButton>

namespace pclens {
namespace {

std::string keyOf(const QWidget* control)
{
    return "compare." + control->objectName().toStdString();
}

/// A name as its bytes, which need not be UTF-8.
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
    : controller_(controller), runs_(new QToolButton), show_(new QComboBox), metric_(new QComboBox), by_(new QComboBox),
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
    add(show_, "show", tr("Show:"));
    add(metric_, "metric", tr("Metric:"));
    add(by_, "by", tr("Rows:"));
    add(threshold_, "threshold", tr("Threshold:"));
    add(inclusive_, "inclusive", {});
    add(higherIsBetter_, "higher-is-better", {});

    runs_->setCheckable(true);
    runs_->setText(tr("Runs"));
    runs_->setToolTip(tr("Add, remove, relabel and reorder the runs"));
    show_->addItem(tr("Table"), asData("table"));
    show_->addItem(tr("Largest changes"), asData("bars"));
    show_->addItem(tr("Histograms"), asData("histograms"));
    show_->addItem(tr("Flame graph"), asData("flame"));
    metric_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    metric_->setMinimumContentsLength(8);
    metric_->setMaxVisibleItems(30);
    by_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    threshold_->setRange(1, 99);
    threshold_->setSingleStep(0.05);
    threshold_->setSuffix("×");
    threshold_->setKeyboardTracking(false);
    threshold_->setToolTip(tr("The ratio past which a change matters"));
    inclusive_->setToolTip(tr("Compare each row's cost with that of all it calls"));

    const auto store = [this](const QWidget* control, const std::string& word) {
        controller_.setSetting(keyOf(control), word);
        if (control == show_)
            emit showChanged();
        else
            emit requestChanged();
    };
    for (QComboBox* choice : {show_, metric_, by_})
        connect(choice, &QComboBox::activated, this, [=] { store(choice, chosenIn(choice)); });
    connect(inclusive_, &QCheckBox::clicked, this, [=, this](bool on) { store(inclusive_, on ? "1" : "0"); });
    // The direction belongs to one metric, and must not carry over to the next.
    connect(higherIsBetter_, &QCheckBox::clicked, this,
            [=, this](bool on) { store(higherIsBetter_, on ? "metric " + chosenIn(metric_) : ""); });
    connect(threshold_, &QDoubleSpinBox::valueChanged, this,
            [=, this](double value) { store(threshold_, QString::number(value).toStdString()); });
}

void CompareControls::load()
{
    const std::vector<LabelledRun>& runs = controller_.runs();
    const Profile& baseline = runs.empty() ? controller_.profile() : *runs.front().dataset.profile;
    runs_->setText(runs.empty() ? tr("Runs") : tr("Runs (%1)").arg(number(runs.size())));

    metric_->clear();
    const auto offer = [&](const std::string& name) {
        if (metric_->findData(asData(name)) < 0)
            metric_->addItem(shown(name), asData(name));
    };
    metric_->addItem(baseline.holdsTimings ? tr("Automatic") : tr("First event"), asData(""));
    for (const Event& event : baseline.events)
        offer(event.name);
    for (const MetricDefinition& definition : controller_.workspace().metrics)
        offer(definition.name);
    const std::vector<Builtin> builtins = builtinsFor(baseline);
    for (const Builtin& builtin : builtins) {
        if (builtin.available && !baseline.holdsTimings)
            offer(builtin.name);
    }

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

    for (QComboBox* choice : {show_, metric_, by_})
        choice->setCurrentIndex(std::max(0, choice->findData(asData(controller_.setting(keyOf(choice))))));
    inclusive_->setVisible(baseline.hasCallers());
    inclusive_->setChecked(baseline.hasCallers() && controller_.setting(keyOf(inclusive_)) == "1");
    const auto builtin = std::ranges::find(builtins, chosenIn(metric_), &Builtin::name);
    const bool isKnownBetter = builtin != builtins.end() && builtin->higherIsBetter;
    higherIsBetter_->setVisible(metric_->currentIndex() > 0);
    higherIsBetter_->setEnabled(!isKnownBetter);
    higherIsBetter_->setChecked(isKnownBetter ||
                                controller_.setting(keyOf(higherIsBetter_)) == "metric " + chosenIn(metric_));
    const QSignalBlocker quiet(threshold_);
    const double threshold = QString::fromStdString(controller_.setting(keyOf(threshold_))).toDouble();
    threshold_->setValue(threshold >= 1 ? threshold : ComparisonRequest().threshold);
}

ComparisonRequest CompareControls::request() const
{
    const Scope all = controller_.scope();
    ComparisonRequest request{chosenIn(metric_),
                              controller_.workspace().metrics,
                              {{}, all.inlines, all.deskid},
                              keyNamed(chosenIn(by_)).value_or(Key::Function),
                              inclusive_->isChecked(),
                              threshold_->value()};
    if (higherIsBetter_->isChecked())
        request.higherIsBetter = {request.metric};
    for (const FilterStep& step : controller_.workspace().filters) {
        const PcFilter filter = parsePcFilter(step.expression);
        if (holdsAcrossRuns(filter) && step.edit)
            request.scope.edits.push_back({*step.edit, filter});
        else if (holdsAcrossRuns(filter))
            request.scope.where = both(request.scope.where, filter);
    }
    return request;
}

QString CompareControls::filterText() const
{
    QStringList applied;
    QStringList ignored;
    for (const FilterStep& step : controller_.workspace().filters)
        (holdsAcrossRuns(parsePcFilter(step.expression)) ? applied : ignored)
            << shown(step.label.empty() ? step.expression : step.label);
    QStringList sentences;
    if (!applied.isEmpty())
        sentences << tr("Filters on every run: %1.").arg(applied.join("; "));
    if (!ignored.isEmpty())
        sentences
            << tr("Not applied, as times, threads, CPUs and addresses belong to one run: %1.").arg(ignored.join("; "));
    return sentences.join(' ');
}

CompareControls::Show CompareControls::chosenShow() const
{
    return static_cast<Show>(show_->currentIndex());
}

} // namespace pclens
