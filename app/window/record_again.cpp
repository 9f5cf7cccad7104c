#include "app/window/record_again.h"

#include "app/window/recording.h"
#include "core/align/runs.h"
#include "core/analysis/compare/metric_choice.h"
#include "core/model/perf_invocation.h"
#include "core/present/comparison/summary.h"
#include "core/support/parsing.h"
#include "widgets/common/words.h"
#include "widgets/dialogs/record_dialog.h"
#include "widgets/views/compare/runs_panel.h"

#include <QPushButton>

namespace pclens {
namespace {

constexpr size_t moreRepeats = 4;

/// The open profile with its repeats, which need not be among the runs yet.
std::vector<LabelledRun> openRuns(const Controller& controller)
{
    std::vector<LabelledRun> runs = controller.runs();
    const auto open = std::ranges::find(runs, controller.dataset().profile,
                                        [](const LabelledRun& run) { return run.dataset.profile; });
    if (open == runs.end())
        return {{freshLabel(controller.dataset(), runs), controller.dataset()}};
    std::erase_if(runs, [label = open->label](const LabelledRun& run) { return run.label != label; });
    return runs;
}

bool needsRepeats(const Comparison& comparison)
{
    return std::ranges::any_of(comparison.judgedRows(), [&](const ComparedRow* row) {
        return row->verdict == Verdict::Unsure && comparison.isSizeable(*row);
    });
}

} // namespace

RecordAgain::RecordAgain(Controller& controller, Document& document)
    : OfferBar("verdict"), controller_(controller), document_(document)
{
    addButton("moreRepeats", tr("Record %1 More Runs").arg(moreRepeats), [this] { record(moreRepeats, true); });
    addButton("showComparison", tr("Compare"), [this] { emit comparisonRequested(); });
    addButton("dismissVerdict", tr("Close"), [this] { hide(); });
    hide();
    connect(&controller, &Controller::changed, this, [this](unsigned what) {
        if ((what & (Controller::NewData | Controller::NewRuns | Controller::NewMetrics)) != 0) {
            judging_.cancel();
            hide();
        }
        if ((what & (Controller::NewData | Controller::NewCode)) != 0)
            keepSources();
    });
}

bool RecordAgain::canStart() const
{
    return controller_.dataset() && document_.progress() == nullptr &&
           !capabilitiesOf(controller_.profile()).singleValues;
}

void RecordAgain::start()
{
    record(openRuns(controller_).size(), false);
}

void RecordAgain::record(size_t count, bool areRepeats)
{
    RecordDialog& dialog = showRecorder(document_, window());
    if (dialog.isRecording())
        return;
    areRepeats_ = areRepeats;
    disconnect(recorded_);
    recorded_ = connect(&dialog, &RecordDialog::repeated, this, &RecordAgain::read);
    dialog.repeat(controller_.profile(), count);
}

void RecordAgain::keepSources()
{
    keeping_.cancel();
    sources_.clear();
    if (document_.awaitsDetails() || !perfInvocationOf(controller_.profile().info))
        return;
    keeping_.start([dataset = controller_.dataset(), finder = controller_.sourceFinder()](
                       Progress& progress) { return hotSources(dataset, finder, progress); },
                   [this](const std::shared_ptr<const SourceTexts>& sources) { sources_ = *sources; },
                   [](const QString&) {}); // Lines are then matched by number, and a warning says so.
}

void RecordAgain::read(const QStringList& paths)
{
    std::vector<LabelledRun> before = openRuns(controller_);
    for (LabelledRun& run : before) {
        if (!areRepeats_ && run.dataset.code->sources.empty()) {
            auto code = std::make_shared<CodeMap>(*run.dataset.code);
            code->sources = sources_;
            run.dataset.code = std::move(code);
        }
    }
    document_.readRuns(paths, tr("The recording cannot be opened."), [this, before](std::vector<LabelledRun> after) {
        showAfter(before, std::move(after));
        showVerdict();
    });
}

void RecordAgain::showAfter(const std::vector<LabelledRun>& before, std::vector<LabelledRun> after)
{
    const std::string& previous = before.front().label;
    std::vector<LabelledRun> runs = controller_.runs();
    if (!areRepeats_) {
        std::erase_if(runs, [&](const LabelledRun& run) { return run.label == previous || run.label == ownBaseline_; });
        runs.insert(runs.begin(), before.begin(), before.end());
    }
    const std::string label = areRepeats_ ? previous : freshLabel(after.front().dataset, runs);
    for (LabelledRun& run : after) {
        run.label = label;
        runs.push_back(run);
    }
    if (areRepeats_) {
        controller_.setRuns(std::move(runs));
        return;
    }
    const QString search = controller_.search();
    std::vector<FilterStep> filters = controller_.workspace().filters;
    // The new run has other times and threads.
    std::erase_if(filters, [](const FilterStep& step) { return !holdsAcrossRuns(parsePcFilter(step.expression)); });
    controller_.setFilters(std::move(filters));
    controller_.setRuns({});
    document_.showInstead(after.front().dataset);
    controller_.setRuns(std::move(runs));
    controller_.setBaseline(ownBaseline_ = previous);
    controller_.setSearch(search);
}

void RecordAgain::showVerdict()
{
    const std::vector<LabelledRun>& runs = controller_.runs();
    const std::string metric = nameInBaseline(runs, controller_.profile(), controller_.currentMetric());
    ComparisonRequest request{metric == usualMetricOf(runs) ? "" : metric, controller_.workspace().metrics,
                              controller_.scope()};
    request.threshold = std::max(1.0, realIn(controller_.setting(settings::threshold)).value_or(request.threshold));
    const auto tell = [this](const QString& text, bool offersRepeats) {
        setText(text);
        findChild<QPushButton*>("moreRepeats")->setVisible(offersRepeats);
        show();
    };
    judging_.start([runs, request](Progress& progress) { return compareRuns(runs, request, progress); },
                   [tell](const std::shared_ptr<const Comparison>& comparison) {
                       tell(translated(headlineOf(*comparison)), needsRepeats(*comparison));
                   },
                   [tell](const QString& cause) { tell(cause, false); });
}

} // namespace pclens
