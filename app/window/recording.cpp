#include "app/window/recording.h"

#include "app/window/document.h"
#include "widgets/dialogs/planner_dialog.h"
#include "widgets/dialogs/record_dialog.h"

namespace pclens {
namespace {

/// The window keeps one dialog of each kind, with what was typed into it. `connect` is called on a new one.
template <class Dialog, class Connect>
Dialog& raised(QWidget* window, Connect connect)
{
    auto* dialog = window->findChild<Dialog*>();
    if (dialog == nullptr) {
        dialog = new Dialog(window);
        connect(dialog);
    }
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
    return *dialog;
}

} // namespace

RecordDialog& showRecorder(Document& document, QWidget* window)
{
    return raised<RecordDialog>(window, [&](RecordDialog* dialog) {
        QObject::connect(dialog, &RecordDialog::recorded, &document, qOverload<const QString&>(&Document::open));
        QObject::connect(dialog, &RecordDialog::planRequested, window,
                         [&document, window] { showPlanner(document, window); });
    });
}

void showPlanner(Document& document, QWidget* window)
{
    raised<PlannerDialog>(window, [&](PlannerDialog* dialog) {
        QObject::connect(dialog, &PlannerDialog::recordRequested, window,
                         [&document, window, dialog](const Plan& plan) {
                             showRecorder(document, window).setPlan(plan);
                             dialog->hide();
                         });
    });
}

} // namespace pclens
