#include "widgets/state/selection_actions.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace pclens {
namespace {

struct SelectionActions {
    Q_DECLARE_TR_FUNCTIONS(SelectionActions)
};

} // namespace

void addSelectionActions(QMenu& menu, Controller& controller)
{
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys, bool functionsOnly,
                         const std::function<void(const Selection&)>& act) {
        QAction* action = menu.addAction(text);
        action->setObjectName(name);
        action->setShortcut(keys);
        QObject::connect(action, &QAction::triggered, &controller,
                         [&controller, act] { act(Selection(controller.selection())); });
        const auto update = [&controller, action, functionsOnly] {
            action->setEnabled(controller.selection() &&
                               (!functionsOnly || controller.selection().key == Key::Function));
        };
        QObject::connect(&controller, &Controller::changed, action, update);
        update();
    };
    add("filterToSelection", SelectionActions::tr("Filter to &This"), QKeySequence("Ctrl+I"), false,
        [&controller](const Selection& selection) { controller.addFilter(selection.only()); });
    add("filterOutSelection", SelectionActions::tr("Filter This &Out"), QKeySequence("Ctrl+Shift+I"), false,
        [&controller](const Selection& selection) { controller.addFilter(selection.without()); });
    menu.addSeparator();
    add("copyName", SelectionActions::tr("Copy &Name"), QKeySequence("Ctrl+Shift+C"), false,
        [](const Selection& selection) { QApplication::clipboard()->setText(QString::fromStdString(selection.name)); });
}

} // namespace pclens
