#include "widgets/views/scope_switches.h"

#include "core/session/settings.h"
#include "widgets/common/words.h"

#include <QCheckBox>
#include <QCoreApplication>

namespace pclens {
namespace {

struct ScopeSwitches {
    Q_DECLARE_TR_FUNCTIONS(ScopeSwitches)
};

QCheckBox* switchFor(Controller& controller, const char* key, bool Scope::* member, const QString& text,
                     const QString& tip)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(QString(key) + "Switch");
    box->setToolTip(plainTip(tip));
    QObject::connect(box, &QCheckBox::clicked, &controller,
                     [&controller, key](bool on) { controller.setSetting(key, on ? "1" : "0", Controller::NewScope); });
    QObject::connect(&controller, &Controller::changed, box, [&controller, box, member](unsigned what) {
        if ((what & Controller::NewScope) != 0)
            box->setChecked(controller.scope().*member);
    });
    return box;
}

} // namespace

QCheckBox* skidSwitch(Controller& controller)
{
    return switchFor(controller, settings::deskid, &Scope::deskid, ScopeSwitches::tr("Correct for skid"),
                     ScopeSwitches::tr("Timers and imprecise events are reported a little late. This moves their "
                                       "samples to the previous instruction."));
}

QCheckBox* inlinesSwitch(Controller& controller)
{
    return switchFor(controller, settings::inlines, &Scope::inlines, ScopeSwitches::tr("Inlined functions"),
                     ScopeSwitches::tr("Gives inlined functions rows of their own. Without this they count as their "
                                       "callers, as in perf report."));
}

bool skidMatters(const Diagnostics& diagnostics)
{
    return diagnostics.find("skid") != nullptr || diagnostics.find("skid-corrected") != nullptr;
}

bool hasInlinedCode(const Dataset& dataset)
{
    return std::ranges::any_of(dataset.code->frames, [](const Frame& frame) { return !!frame.inlinedInto; });
}

} // namespace pclens
