#include "widgets/views/mix_section.h"

#include "core/analysis/chart.h"
#include "widgets/common/controls.h"
#include "widgets/common/flow_layout.h"
#include "widgets/common/words.h"
#include "widgets/plot/mix_bar.h"
#include "widgets/views/scope_switches.h"

#include <QCheckBox>
#include <QLabel>

#include <cmath>

namespace pclens {
namespace {

/// A class whose share moves by this much would lead to another diagnosis.
constexpr double tellingShift = 0.1;

QString nameOfKind(size_t kind)
{
    return translated(Message{mixKinds()[kind].name});
}

QString skidWarningOf(const MixFindings& findings)
{
    QStringList shifts;
    for (size_t kind = 0; findings.corrected && kind < findings.mix.kinds.size(); ++kind) {
        const Figure& before = findings.mix.kinds[kind];
        const Figure& after = findings.corrected->kinds[kind];
        if (std::abs(after.share.value_or(0) - before.share.value_or(0)) >= tellingShift &&
            !(before.share > after.share ? before : after).isThin())
            shifts << QStringLiteral("%1\u00A0%2\u00A0→\u00A0%3")
                          .arg(nameOfKind(kind), number(before.shareText()), number(after.shareText()));
    }
    return shifts.isEmpty()
               ? QString()
               : MixSection::tr("⚠ Correcting for skid changes this mix: %1").arg(shifts.join(QStringLiteral(" · ")));
}

} // namespace

MixFindings findMix(const Snapshot& now, const Metric& metric, const PcFilter& subset, Progress& progress)
{
    const Metric additive = additiveFor(*now.dataset.profile, metric);
    MixFindings findings{mixOf(now.dataset, additive, now.scope, subset, progress, now.cache.get())};
    if (findings.mix.diagnostics.find("skid") != nullptr) {
        Scope scope = now.scope;
        scope.deskid = true;
        findings.corrected = mixOf(now.dataset, additive, scope, subset, progress, now.cache.get());
    }
    return findings;
}

MixSection::MixSection(Controller& controller)
    : heading_(headingLabel({})), skid_(skidSwitch(controller)), bar_(new MixBar), warning_(errorLabel())
{
    warning_->setObjectName("skidWarning");
    auto* top = new FlowLayout;
    top->addWidget(heading_, 1);
    top->addWidget(skid_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(top);
    column->addWidget(bar_);
    column->addWidget(warning_);
    column->addStretch();
    connect(bar_, &MixBar::kindClicked, this, [&controller](size_t kind) {
        controller.addFilter({std::nullopt, nameOfKind(kind).toStdString(), mixKinds()[kind].filter.text()});
    });
}

void MixSection::setFindings(const MixFindings& findings)
{
    const Diagnostic* skid = findings.mix.diagnostics.find("skid");
    heading_->setText((skid != nullptr ? tr("Instruction mix of %1, with skid") : tr("Instruction mix of %1"))
                          .arg(shown(findings.mix.metric)));
    heading_->setToolTip(skid != nullptr ? plainTip(translated(skid->message())) : QString());
    skid_->setVisible(skidMatters(findings.mix.diagnostics));
    bar_->setMix(findings.mix);
    warning_->setText(skidWarningOf(findings));
    warning_->setVisible(!warning_->text().isEmpty());
}

} // namespace pclens
