#include "widgets/views/overview.h"

#include "core/counters/ratios.h"
#include "core/query/chart.h"
#include "core/query/report.h"
#include "core/support/text.h"
#include "widgets/common/diagnostic_list.h"
#include "widgets/common/mix_bar.h"
#include "widgets/common/words.h"
#include "widgets/tables/table_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace pclens {
namespace {

constexpr size_t topFunctions = 10;

struct Findings {
    std::shared_ptr<const Table> functions;
    Mix mix;
    Diagnostics diagnostics;
    Diagnostics ratios;
};

} // namespace

QWidget* scrolling(QBoxLayout* column)
{
    auto* page = new QWidget;
    page->setLayout(column);
    auto* area = new QScrollArea;
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

void filterToMixKind(Controller& controller, size_t kind)
{
    controller.addFilter(
        {std::nullopt, translated(Message{mixKinds()[kind].name}).toStdString(), mixKinds()[kind].filter.text()});
}

Overview::Overview(Controller& controller)
    : View(controller, "overview"), headline_(headingLabel({})), details_(plainLabel()), topHeading_(headingLabel({})),
      top_(new TableView(controller, {"", topFunctions})), mixHeading_(headingLabel({})), mix_(new MixBar),
      ratiosHeading_(headingLabel(tr("Ratios past their warning level"))), ratios_(new DiagnosticList),
      trust_(plainLabel()), warnings_(new DiagnosticList)
{
    QFont large = headline_->font();
    large.setPointSizeF(1.25 * large.pointSizeF());
    headline_->setFont(large);
    top_->setAccessibleName(tr("Top functions"));
    topHeading_->setToolTip(tr("Double-click a function to see its code."));
    warnings_->setObjectName("warnings");

    auto* column = new QVBoxLayout;
    const std::initializer_list<std::vector<QWidget*>> sections{
        {headline_, details_},
        {topHeading_, top_},
        {mixHeading_, mix_},
        {ratiosHeading_, ratios_},
        {headingLabel(tr("How far to trust it")), trust_, warnings_}};
    for (const std::vector<QWidget*>& section : sections) {
        section.front()->setContentsMargins(0, section.front() == headline_ ? 0 : 10, 0, 0);
        for (QWidget* part : section)
            column->addWidget(part);
    }
    column->addStretch();
    setContent(scrolling(column));
    setFocusProxy(top_);
    connect(mix_, &MixBar::kindClicked, this, [&controller](size_t kind) { filterToMixKind(controller, kind); });
}

void Overview::copy() const
{
    top_->copy();
}

void Overview::describeRun()
{
    const Profile& profile = controller().profile();
    const RunInfo& info = profile.info;
    QStringList size{tr("%1 samples").arg(number(profile.sampleCount())), counted(Key::Thread, profile.threads.size())};
    if (profile.hasReadings())
        size = QStringList{tr("%1 readings").arg(number(profile.sampleCount()))};
    else if (profile.hasTime())
        size.prepend(number(formatValue(profile.seconds() * 1e9, "ns")));
    headline_->setText(shown(baseName(info.source)) + ": " + size.join(", "));

    QStringList machine{shown(info.hostname), shown(info.cpuDescription), shown(info.architecture),
                        info.kernelRelease.empty() ? QString() : "Linux " + shown(info.kernelRelease)};
    machine.removeAll({});
    constexpr qsizetype longestCommand = 300;
    const QString command = shown(info.command);
    QStringList lines{command.size() > longestCommand ? command.left(longestCommand) + QStringLiteral("…") : command,
                      machine.join(QStringLiteral(" · "))};
    lines.removeAll({});
    details_->setText(lines.join('\n'));
}

void Overview::refresh()
{
    compute(
        [metrics = controller().shownMetrics(), current = controller().currentMetric()](const Snapshot& now,
                                                                                        Progress& progress) {
            auto functions = std::make_shared<Table>(
                runQuery(now.dataset, {metrics, now.scope, {Key::Function}}, progress, now.cache.get()));
            Findings findings{
                functions, {}, allDiagnostics(*functions), ratioWarnings(now.dataset, now.scope, progress)};
            if (now.dataset.profile->sampleCount() > 0 && !now.dataset.profile->hasReadings())
                findings.mix = mixOf(now.dataset, additiveFor(*now.dataset.profile, current), now.scope, {}, progress,
                                     now.cache.get());
            for (const Diagnostic& diagnostic : findings.mix.diagnostics.all()) {
                if (findings.diagnostics.find(diagnostic.id) == nullptr)
                    findings.diagnostics.add(diagnostic);
            }
            return findings;
        },
        [this](const std::shared_ptr<const Findings>& findings) {
            describeRun();
            const Metric& current = controller().currentMetric();
            topHeading_->setText(current.additive
                                     ? tr("Top functions by %1").arg(shown(current.name))
                                     : tr("The functions with the most samples of %1").arg(shown(current.name)));
            top_->setTable(findings->functions);
            mixHeading_->setText(tr("Instruction mix of %1")
                                     .arg(shown(findings->mix.metric.empty() ? current.name : findings->mix.metric)));
            mix_->setMix(findings->mix);
            const bool sampled = !controller().profile().hasReadings();
            for (QWidget* part : std::initializer_list<QWidget*>{topHeading_, top_, mixHeading_, mix_})
                part->setVisible(sampled);
            ratiosHeading_->setVisible(!findings->ratios.all().empty());
            ratios_->setDiagnostics(findings->ratios);
            const QString advice = sampled
                                       ? tr("Point at a figure for its 95% interval; dimmed ones rest on few samples.")
                                       : tr("These are counts, not samples. The Counters view charts them.");
            trust_->setText(findings->diagnostics.all().empty() ? tr("Nothing was lost or guessed. %1").arg(advice)
                                                                : advice);
            warnings_->setDiagnostics(findings->diagnostics);
        });
}

} // namespace pclens
