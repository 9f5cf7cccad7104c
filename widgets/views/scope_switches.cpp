#include "widgets/views/scope_switches.h"

#include "core/session/settings.h"
#include "widgets/common/controls.h"
#include "widgets/common/words.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>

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

QCheckBox* ownCodeSwitch(Controller& controller)
{
    return switchFor(
        controller, settings::ownCode, &Scope::ownCode, ScopeSwitches::tr("My code"),
        ScopeSwitches::tr(
            "Charges the cost of libraries, system headers and the kernel to the line of yours that caused it."));
}

void editOwnCode(Controller& controller, QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("ownCodeDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(ScopeSwitches::tr("My code"));
    auto* form = new QFormLayout(dialog);
    form->addRow(plainLabel(ScopeSwitches::tr(
        "To correct the guess, give a module or a source path on each line, like libfoo.so* or */third_party/*.")));
    for (const auto& [key, caption] :
         {std::pair(settings::own, ScopeSwitches::tr("&Mine:")), {settings::notOwn, ScopeSwitches::tr("&Not mine:")}}) {
        auto* lines = new QPlainTextEdit(QString::fromStdString(controller.setting(key)));
        lines->setObjectName(key);
        lines->setTabChangesFocus(true);
        form->addRow(caption, lines);
        QObject::connect(dialog, &QDialog::accepted, &controller, [&controller, name = key, lines] {
            controller.setSetting(name, lines->toPlainText().toStdString(), Controller::NewScope);
        });
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    form->addRow(buttons);
    resizeInLines(*dialog, 30, 18);
    dialog->open();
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
