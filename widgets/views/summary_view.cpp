#include "widgets/views/summary_view.h"

#include "core/analysis/feeds.h"
#include "core/analysis/series/ratios.h"
#include "core/model/tasks.h"
#include "core/present/report.h"
#include "core/present/run_summary.h"
#include "core/present/subtitles.h"
#include "core/query/contents.h"
#include "core/support/parallel.h"
#include "widgets/common/diagnostic_list.h"
#include "widgets/common/keyboard.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/plot/plot_view.h"
#include "widgets/table/table_view.h"
#include "widgets/views/finding_list.h"
#include "widgets/views/mix_section.h"
#include "widgets/views/table_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

#include <set>

namespace pclens {
namespace {

constexpr size_t topFunctions = 10;
constexpr size_t topLines = 5;

QString headingOf(const Contents& contents, const Metric& metric)
{
    if (!contents.code)
        return (metric.additive ? SummaryView::tr("The largest sums of %1") : SummaryView::tr("The most values of %1"))
            .arg(shown(metric.name));
    return (metric.additive ? SummaryView::tr("Top functions by %1, without their calls")
                            : SummaryView::tr("The functions with the most samples of %1"))
        .arg(shown(metric.name));
}

void showText(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace

struct SummaryView::Results {
    Results(const Snapshot& now, const Query& query, size_t currentMetric, Progress& progress);

    Contents contents;
    size_t current;
    std::shared_ptr<const Table> functions;
    Plot top; ///< For the picture, which the menus ask for after every change.
    std::shared_ptr<const Table> lines;
    Message times;
    MixFindings mix;
    Diagnostics ratios;
    Diagnostics unfed;
    Diagnostics losses; ///< The headline must not pass for the whole run's while the reason that it is not is far off.
    Diagnostics warnings;
};

SummaryView::Results::Results(const Snapshot& now, const Query& query, size_t currentMetric, Progress& progress)
    : contents(contentsOf(now.dataset)), current(currentMetric), unfed(unfedViews(now.dataset))
{
    const auto tableBy = [&](Key key) {
        Query own = query;
        own.keys = {key};
        return std::make_shared<const Table>(
            runQuery(now.dataset, std::move(own), now.baseline.get(), current, progress, now.cache.get()));
    };
    const auto ofFunctions = [&] {
        functions = tableBy(Key::Function);
        top = plotOfTopRows(*functions, current, topFunctions);
    };
    const auto ofRun = [&] {
        times = contents.names ? timesOf(now.dataset, progress, now.cache.get()) : Message();
        ratios = ratioWarnings(now.dataset, now.scope, progress, now.cache.get());
    };
    const auto ofCode = [&] {
        if (contents.has(Key::Line))
            lines = tableBy(Key::Line);
        if (now.dataset.profile->sampleCount() > 0 && contents.has(Key::Pc))
            mix = findMix(now, query.metrics[current], {}, progress);
    };
    const std::array<std::function<void()>, 3> parts{ofRun, ofFunctions, ofCode};
    parallelFor(parts.size(), [&](size_t part) { parts[part](); });
    if (!contents.names)
        times = totalsOf(*functions);

    const std::vector<Diagnostic>& recorded = now.dataset.profile->diagnostics.all();
    const auto loss = std::ranges::find(recorded, Severity::Serious, &Diagnostic::severity);
    const Diagnostics all = allDiagnostics(*functions);
    for (const Diagnostic& diagnostic : all.all()) {
        const bool isLoss = loss != recorded.end() && !loss->isMinor() && diagnostic.text() == loss->text();
        (isLoss ? losses : warnings).add(diagnostic);
    }
    for (Diagnostic diagnostic : mix.mix.diagnostics.all()) {
        // No class was asked for here, so nothing that is shown is wrong.
        if (diagnostic.id == "no-classes")
            diagnostic.severity = Severity::Note;
        if (all.find(diagnostic.id) == nullptr)
            warnings.add(std::move(diagnostic));
    }
}

QWidget* scrolling(QBoxLayout* column, const QString& name)
{
    auto* page = new QWidget;
    page->setLayout(column);
    auto* area = new QScrollArea;
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::TabFocus);
    area->setAccessibleName(name);
    showFocusOn(area);
    return area;
}

SummaryView::SummaryView(Controller& controller)
    : View(controller, "overview"), headline_(headingLabel({})), times_(plainLabel()), change_(headingLabel({})),
      details_(plainLabel()), losses_(new DiagnosticList),
      findings_(new FindingList(controller, FindingList::Style::Whole)), topHeading_(headingLabel({})),
      top_(new TableView(controller, {"", topFunctions})), trust_(plainLabel()), warnings_(new DiagnosticList),
      ratiosHeading_(headingLabel(tr("Ratios past their warning level"))), ratios_(new DiagnosticList),
      mix_(new MixSection(controller)), linesHeading_(headingLabel(tr("Top lines"))),
      lines_(new TableView(controller, {"", topLines})),
      unfedHeading_(headingLabel(tr("What another recording could show"))), unfed_(new DiagnosticList)
{
    QFont large = headline_->font();
    large.setPointSizeF(1.25 * large.pointSizeF());
    headline_->setFont(large);
    times_->setObjectName("times");
    change_->setObjectName("totalChange");
    details_->setForegroundRole(QPalette::PlaceholderText);
    top_->setAccessibleName(tr("Top functions"));
    lines_->setAccessibleName(linesHeading_->text());
    lines_->setObjectName("topLines");
    topHeading_->setToolTip(tr("Double-click a function to see its code."));
    warnings_->setObjectName("warnings");
    losses_->setObjectName("losses");
    unfed_->setObjectName("unfed");

    auto* column = new QVBoxLayout;
    const std::initializer_list<std::vector<QWidget*>> sections{
        {headline_, times_, losses_, change_},
        {findings_},
        {topHeading_, top_},
        {headingLabel(tr("How far to trust it")), details_, trust_, warnings_},
        {ratiosHeading_, ratios_},
        {mix_},
        {linesHeading_, lines_},
        {unfedHeading_, unfed_}};
    for (const std::vector<QWidget*>& section : sections) {
        section.front()->setContentsMargins(0, section.front() == headline_ ? 0 : 10, 0, 0);
        for (QWidget* part : section)
            column->addWidget(part);
    }
    column->addStretch();
    setContent(scrolling(column, tr("Summary")));
}

std::optional<Picture> SummaryView::picture() const
{
    if (!showsContent() || !results_)
        return std::nullopt;
    const Table& table = *results_->functions;
    Plot plot = results_->top;
    plot.title = {"%1", {headline_->text().toStdString()}};
    plot.panels.front().title = {"%1", {topHeading_->text().toStdString()}};
    plot.subtitles.insert(plot.subtitles.begin(), {results_->times, totalChangeOf(table)});
    std::erase(plot.subtitles, Message());
    if (!results_->contents.names)
        plot.panels.clear();
    return pictureOf(std::move(plot));
}

void SummaryView::copy() const
{
    if (top_->hasFocus() || lines_->hasFocus())
        (lines_->hasFocus() ? lines_ : top_)->copy();
    else
        View::copy();
}

void SummaryView::describeRun()
{
    const Profile& profile = controller().profile();
    const RunInfo& info = profile.info;
    QStringList size{countedSamples(profile)};
    size.removeAll({});
    if (results_->contents.names && results_->contents.has(Key::Thread)) {
        const IdVector<ThreadId, uint32_t> threads = wholeThreads(profile);
        size << counted(Key::Thread, std::set(threads.begin(), threads.end()).size());
    }
    headline_->setText(size.isEmpty() ? nameOfRun(profile) : tr("%1: %2").arg(nameOfRun(profile), size.join(", ")));

    QStringList machine{phraseOf(info.format), shown(info.hostname), shown(info.cpuDescription),
                        shown(info.architecture),
                        info.kernelRelease.empty() ? QString() : "Linux " + shown(info.kernelRelease)};
    machine.removeAll({});
    constexpr qsizetype longestCommand = 300;
    const QString command = shown(info.command);
    QStringList lines{command.size() > longestCommand ? command.left(longestCommand) + QStringLiteral("…") : command,
                      machine.join(QStringLiteral(" · "))};
    lines.removeAll({});
    showText(details_, lines.join('\n'));
    showText(times_, translated(results_->times));
    times_->setToolTip(results_->contents.names
                           ? plainTip(tr("Of the whole run, from its first sample to its last, whatever the filters. "
                                         "CPU and waiting time are sums over the threads."))
                           : QString());
    losses_->setDiagnostics(results_->losses);
}

void SummaryView::refresh()
{
    // On opening they wait, so that the first figures have the cores.
    if (showsContent())
        findings_->refresh();
    compute([query = Query{.metrics = controller().shownMetrics(), .scope = controller().scope()},
             current = placeOfCurrentMetric(controller())](
                const Snapshot& now, Progress& progress) { return Results(now, query, current, progress); },
            [this](const std::shared_ptr<const Results>& results) { showResults(results); });
}

void SummaryView::showResults(const std::shared_ptr<const Results>& results)
{
    results_ = results;
    findings_->refresh();
    const Contents& contents = results->contents;
    const Table& table = *results->functions;
    describeRun();
    showText(change_, translated(totalChangeOf(table)));
    QStringList noise;
    for (const Message& sentence : table.changes ? table.changes->noise : std::vector<Message>())
        noise << translated(sentence);
    change_->setToolTip(plainTip(noise.join(' ')));

    showText(topHeading_, contents.names ? headingOf(contents, table.metrics()[results->current]) : QString());
    top_->setTable(results->functions);
    top_->setVisible(contents.names);
    const QString advice = translated(Message{contents.advice});
    const bool isSound = results->warnings.all().empty() && results->losses.all().empty();
    trust_->setText(isSound ? tr("Nothing was lost or guessed. %1").arg(advice) : advice);
    warnings_->setDiagnostics(results->warnings);
    ratiosHeading_->setVisible(!results->ratios.all().empty());
    ratios_->setDiagnostics(results->ratios);
    mix_->setFindings(results->mix);
    mix_->setVisible(contents.has(Key::Class) && !results->mix.mix.kinds.empty());
    linesHeading_->setVisible(results->lines != nullptr);
    lines_->setTable(results->lines);
    lines_->setVisible(results->lines != nullptr);
    unfedHeading_->setVisible(!results->unfed.all().empty());
    unfed_->setDiagnostics(results->unfed);
}

} // namespace pclens
