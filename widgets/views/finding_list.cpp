#include "widgets/views/finding_list.h"

#include "core/analysis/findings/explain.h"
#include "core/analysis/findings/run_facts.h"
#include "core/model/capabilities.h"
#include "core/model/namesakes.h"
#include "core/present/findings_report.h"
#include "widgets/common/controller.h"
#include "widgets/common/diagnostic_list.h"
#include "widgets/common/words.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace pclens {
namespace {

/// The frame whose listing has the evidence: the finding's place, unless that only called the code in question.
FrameId shownFrame(const CodeMap& code, const Finding& finding)
{
    const Routine* routine =
        finding.instructions.empty() ? nullptr : code.routineAt(finding.module, finding.instructions.front());
    if (routine == nullptr)
        return finding.place;
    const FrameId frame = routine->frameAt(finding.instructions.front());
    const auto hostOf = [&](FrameId inner) { return code.frames[code.outermost(inner)].function; };
    return finding.place && hostOf(frame) == hostOf(finding.place) ? finding.place : code.outermost(frame);
}

void showEvidence(Controller& controller, const Dataset& dataset, const Finding& finding)
{
    const CodeMap& code = *dataset.code;
    const FrameId id = controller.scope().ownCode ? finding.place : shownFrame(code, finding);
    const Frame& frame = code.frames[controller.scope().inlines ? id : code.outermost(id)];
    const Function& function = code.functions[frame.function];
    const std::string named = onlyFunction(dataset, frame.function).text();
    Selection selection{{Key::Function, function.name, dataset.profile->modules[function.module].name, named, named}};
    if (frame.file && frame.line > 0) {
        selection.key = Key::Line;
        selection.name = code.files[frame.file] + ':' + std::to_string(frame.line);
        selection.filter =
            both(pclens::named(Key::File, code.files[frame.file]), within(Key::Line, frame.line, frame.line)).text();
    }
    controller.select(selection);
    emit controller.detailRequested();
}

} // namespace

FindingList::FindingList(Controller& controller, Style style) : controller_(controller), style_(style)
{
    setObjectName("findings");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(2);
    connect(&controller, &Controller::changed, this, [this](unsigned what) {
        if ((what & (Controller::NewData | Controller::NewScope)) == 0)
            return;
        job_.cancel();
        stale_ = true;
        setEnabled(false);
    });
}

void FindingList::refresh()
{
    if (!std::exchange(stale_, false))
        return;
    const auto take = [this](const std::shared_ptr<const Explanation>& explanation) {
        explanation_ = explanation;
        setEnabled(true);
        showFindings();
        emit found(explanation);
    };
    job_.start([now = controller_.snapshot()](
                   Progress& progress) { return explain(now.dataset, now.scope, progress, now.cache.get()); },
               take, [take](const QString& /*cause*/) { take(nullptr); });
}

void FindingList::setFunction(const std::string& name)
{
    if (std::exchange(function_, name) != name)
        showFindings();
}

void FindingList::addFinding(const Finding& finding, int row)
{
    auto* grid = static_cast<QGridLayout*>(layout());
    QLabel* share = headingLabel(QString::fromStdString(percent(finding.share.value)));
    share->setWordWrap(false);
    share->setToolTip(plainTip(translated(shareText(finding))));
    grid->addWidget(share, style_ == Style::Whole ? row : row + 1, 0, Qt::AlignTop | Qt::AlignRight);
    grid->addWidget(plainLabel(translated(finding.evidence)), row + 1, 1);
    grid->addWidget(plainLabel(tr("Try: %1").arg(translated(finding.advice))), row + 2, 1);
    const QString confidence = translated(Message{wordOf(finding.confidence)});
    if (style_ == Style::Brief) {
        grid->addWidget(plainLabel(confidence), row + 1, 2, Qt::AlignTop);
        return;
    }
    const QString kind = QString::fromStdString(std::string(finding.kind));
    QLabel* title = headingLabel(tr("%1 in %2").arg(kind, translated(placeText(explanation_->dataset, finding))));
    title->setObjectName("findingTitle");
    grid->addWidget(title, row, 1);
    QLabel* details = plainLabel(
        translated(shareText(finding)) + QStringLiteral(" · ") + confidence +
        (finding.wholeAdvice() == finding.advice ? QString() : QStringLiteral(" · ") + translated(finding.check)));
    details->setForegroundRole(QPalette::PlaceholderText);
    details->setContentsMargins(0, 0, 0, 8);
    grid->addWidget(details, row + 3, 1);
    if (!finding.place)
        return;
    auto* show = new QPushButton(tr("Show"));
    show->setObjectName("showFinding");
    show->setToolTip(plainTip(tr("Goes to the line, and marks the instructions that are the evidence.")));
    connect(show, &QPushButton::clicked, this,
            [this, finding] { showEvidence(controller_, explanation_->dataset, finding); });
    grid->addWidget(show, row, 2, 2, 1, Qt::AlignTop);
}

void FindingList::showFindings()
{
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    if (!explanation_)
        return;
    const CodeMap& code = *explanation_->dataset.code;
    const auto isListed = [&](FrameId frame) {
        return frame && (code.functions[code.frames[frame].function].name == function_ ||
                         code.functions[code.frames[code.outermost(frame)].function].name == function_);
    };
    constexpr int rowsOfFinding = 4;
    int row = 0;
    for (const Finding& finding : explanation_->findings) {
        if (style_ == Style::Whole || isListed(finding.place) || isListed(shownFrame(code, finding)))
            addFinding(finding, std::exchange(row, row + rowsOfFinding));
    }
    if (style_ == Style::Brief || (row == 0 && !capabilitiesOf(*explanation_->dataset.profile).code))
        return;
    auto* grid = static_cast<QGridLayout*>(layout());
    if (row == 0)
        grid->addWidget(plainLabel(translated(noFindingsText(*explanation_))), row++, 0, 1, 3);
    auto* lacks = new DiagnosticList;
    grid->addWidget(lacks, row, 0, 1, 3);
    lacks->setDiagnostics(explanation_->lacks);
}

} // namespace pclens
