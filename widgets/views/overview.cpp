#include "widgets/views/overview.h"

#include "core/analysis/series/ratios.h"
#include "core/present/report.h"
#include "core/query/contents.h"
#include "core/query/tasks.h"
#include "widgets/common/diagnostic_list.h"
#include "widgets/common/keyboard.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/table/table_view.h"
#include "widgets/views/mix_section.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

#include <set>

namespace pclens {
namespace {

constexpr size_t topFunctions = 10;
constexpr size_t topLines = 5;

struct Findings {
    std::shared_ptr<const Table> functions;
    Diagnostics diagnostics;
    Diagnostics ratios;
    std::shared_ptr<const Table> lines{};
    MixFindings mix{};
};

QString headingOf(const Contents& contents, const Metric& metric)
{
    if (contents.kind == Contents::Kind::Timings)
        return (metric.additive ? Overview::tr("The largest sums of %1") : Overview::tr("The most values of %1"))
            .arg(shown(metric.name));
    return (metric.additive ? Overview::tr("Top functions by %1 in their own code")
                            : Overview::tr("The functions with the most samples of %1"))
        .arg(shown(metric.name));
}

QString adviceOn(const Contents& contents)
{
    switch (contents.kind) {
    case Contents::Kind::Counts:
        return Overview::tr("The input holds sums rather than samples, so there are no intervals.");
    case Contents::Kind::Timings:
        return Overview::tr("Each value was measured, not sampled. The Distribution view shows how they vary.");
    case Contents::Kind::Readings: return Overview::tr("These are counts, not samples. The Counters view charts them.");
    case Contents::Kind::Samples: break;
    }
    return Overview::tr("Point at a figure for its 95% interval; dimmed ones rest on few samples.");
}

} // namespace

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

Overview::Overview(Controller& controller)
    : View(controller, "overview"), headline_(headingLabel({})), details_(plainLabel()), losses_(new DiagnosticList),
      topHeading_(headingLabel({})), top_(new TableView(controller, {"", topFunctions})),
      linesHeading_(headingLabel(tr("Top lines"))), lines_(new TableView(controller, {"", topLines})),
      mix_(new MixSection(controller)), ratiosHeading_(headingLabel(tr("Ratios past their warning level"))),
      ratios_(new DiagnosticList), trust_(plainLabel()), warnings_(new DiagnosticList)
{
    QFont large = headline_->font();
    large.setPointSizeF(1.25 * large.pointSizeF());
    headline_->setFont(large);
    top_->setAccessibleName(tr("Top functions"));
    lines_->setAccessibleName(linesHeading_->text());
    lines_->setObjectName("topLines");
    topHeading_->setToolTip(tr("Double-click a function to see its code."));
    warnings_->setObjectName("warnings");
    losses_->setObjectName("losses");

    auto* column = new QVBoxLayout;
    const std::initializer_list<std::vector<QWidget*>> sections{
        {headline_, details_, losses_},
        {topHeading_, top_},
        {mix_},
        {linesHeading_, lines_},
        {ratiosHeading_, ratios_},
        {headingLabel(tr("How far to trust it")), trust_, warnings_}};
    for (const std::vector<QWidget*>& section : sections) {
        section.front()->setContentsMargins(0, section.front() == headline_ ? 0 : 10, 0, 0);
        for (QWidget* part : section)
            column->addWidget(part);
    }
    column->addStretch();
    setContent(scrolling(column, tr("Overview")));
}

void Overview::copy() const
{
    (lines_->hasFocus() ? lines_ : top_)->copy();
}

void Overview::describeRun()
{
    const Profile& profile = controller().profile();
    const RunInfo& info = profile.info;
    const Contents contents = contentsOf(controller().dataset());
    QStringList size{countedSamples(profile)};
    size.removeAll({});
    if (contents.kind != Contents::Kind::Readings && contents.time)
        size.prepend(number(formatValue(profile.seconds() * 1e9, "ns")));
    if (contents.kind != Contents::Kind::Readings && contents.threads) {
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
    details_->setText(lines.join('\n'));

    // The headline must not pass for the whole run's while the reason that it is not lies out of sight.
    Diagnostics losses;
    const std::vector<Diagnostic>& all = profile.diagnostics.all();
    if (const auto first = std::ranges::find(all, Severity::Serious, &Diagnostic::severity);
        first != all.end() && !first->isMinor())
        losses.add(*first);
    losses_->setDiagnostics(losses);
}

void Overview::refresh()
{
    compute(
        [metrics = controller().shownMetrics(), current = controller().currentMetric()](const Snapshot& now,
                                                                                        Progress& progress) {
            auto functions = std::make_shared<Table>(
                runQuery(now.dataset, {metrics, now.scope, {Key::Function}}, progress, now.cache.get()));
            Findings findings{functions, allDiagnostics(*functions),
                              ratioWarnings(now.dataset, now.scope, progress, now.cache.get())};
            const Contents contents = contentsOf(now.dataset);
            if (contents.lines)
                findings.lines = std::make_shared<Table>(
                    runQuery(now.dataset, {metrics, now.scope, {Key::Line}}, progress, now.cache.get()));
            if (now.dataset.profile->sampleCount() > 0 && contents.addresses)
                findings.mix = findMix(now, current, {}, progress);
            for (Diagnostic diagnostic : findings.mix.mix.diagnostics.all()) {
                // No class was asked for here, so nothing that is shown is wrong.
                if (diagnostic.id == "no-classes")
                    diagnostic.severity = Severity::Note;
                if (findings.diagnostics.find(diagnostic.id) == nullptr)
                    findings.diagnostics.add(std::move(diagnostic));
            }
            return findings;
        },
        [this](const std::shared_ptr<const Findings>& findings) {
            describeRun();
            const Metric& current = controller().currentMetric();
            const Contents contents = contentsOf(controller().dataset());
            topHeading_->setText(headingOf(contents, current));
            top_->setTable(findings->functions);
            lines_->setTable(findings->lines);
            mix_->setFindings(findings->mix);
            for (QWidget* part : std::initializer_list<QWidget*>{topHeading_, top_})
                part->setVisible(contents.has(Key::Function));
            for (QWidget* part : std::initializer_list<QWidget*>{linesHeading_, lines_})
                part->setVisible(findings->lines != nullptr);
            mix_->setVisible(contents.instructions && !findings->mix.mix.kinds.empty());
            ratiosHeading_->setVisible(!findings->ratios.all().empty());
            ratios_->setDiagnostics(findings->ratios);
            const QString advice = adviceOn(contents);
            trust_->setText(findings->diagnostics.all().empty() ? tr("Nothing was lost or guessed. %1").arg(advice)
                                                                : advice);
            warnings_->setDiagnostics(findings->diagnostics);
        });
}

} // namespace pclens
