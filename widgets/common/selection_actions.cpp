#include "widgets/common/selection_actions.h"

#include "widgets/common/words.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QMenu>
#include <QPlainTextEdit>
#include <QShortcut>

namespace pclens {
namespace {

struct SelectionActions {
    Q_DECLARE_TR_FUNCTIONS(SelectionActions)
};

} // namespace

void editNote(Controller& controller, const Selection& subject)
{
    auto* dialog = new QInputDialog(QApplication::activeWindow());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(SelectionActions::tr("Note"));
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setLabelText("<qt>" + SelectionActions::tr("Note on %1 (Ctrl+Return keeps it):")
                                      .arg(withoutMnemonic(subject.label()))
                                      .toHtmlEscaped());
    if (const Note* note = controller.noteOn(subject))
        dialog->setTextValue(QString::fromStdString(note->text));
    QObject::connect(
        dialog, &QInputDialog::textValueSelected, &controller,
        [&controller, subject](const QString& text) { controller.setNote(subject, text.trimmed().toStdString()); });
    dialog->findChild<QPlainTextEdit*>()->setTabChangesFocus(true);
    auto* keep = new QShortcut(dialog);
    keep->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    QObject::connect(keep, &QShortcut::activated, dialog, &QDialog::accept);
    dialog->resize(480, 240);
    dialog->open();
}

QMenu* selectionMenu(Controller& controller, QWidget* parent)
{
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addSelectionActions(*menu, controller);
    return menu;
}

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
                               (!functionsOnly || (controller.selection().key == Key::Function &&
                                                   !controller.selection().function.empty())));
        };
        QObject::connect(&controller, &Controller::changed, action, update);
        update();
    };
    add("filterToSelection", SelectionActions::tr("Filter to &This"), QKeySequence("Ctrl+I"), false,
        [&controller](const Selection&) { controller.addFilter(controller.filterForSelection(true)); });
    add("filterOutSelection", SelectionActions::tr("Filter This &Out"), QKeySequence("Ctrl+Shift+I"), false,
        [&controller](const Selection&) { controller.addFilter(controller.filterForSelection(false)); });
    menu.addSeparator();
    const auto editing = [&controller](StackEdit::Kind kind) {
        return [&controller, kind](const Selection& selection) { controller.addFilter(selection.edited(kind)); };
    };
    add("focus", SelectionActions::tr("Foc&us on Function"), QKeySequence("Alt+Shift+F"), true,
        editing(StackEdit::Kind::Focus));
    add("drop", SelectionActions::tr("&Drop Stacks with Function"), QKeySequence("Alt+Shift+D"), true,
        editing(StackEdit::Kind::Drop));
    add("merge", SelectionActions::tr("&Merge Function into Caller"), QKeySequence("Alt+Shift+M"), true,
        editing(StackEdit::Kind::Merge));
    add("collapse", SelectionActions::tr("Co&llapse Recursion"), QKeySequence("Alt+Shift+R"), true,
        editing(StackEdit::Kind::Collapse));
    menu.addSeparator();
    add("showCode", SelectionActions::tr("&Show Code"), QKeySequence("Ctrl+U"), true,
        [&controller](const Selection&) { emit controller.detailRequested(); });
    add("bookmark", SelectionActions::tr("Add or Remove &Bookmark"), QKeySequence("Ctrl+B"), false,
        [&controller](const Selection& selection) {
            // A note is more than a bookmark, and takes more than a keystroke to lose.
            if (const Note* note = controller.noteOn(selection); note != nullptr && !note->text.empty())
                editNote(controller, selection);
            else
                controller.setNote(selection, note != nullptr ? std::nullopt : std::optional(""));
        });
    add("note", SelectionActions::tr("&Write a Note…"), QKeySequence("Ctrl+Shift+B"), false,
        [&controller](const Selection& selection) { editNote(controller, selection); });
    add("copyName", SelectionActions::tr("Copy &Name"), QKeySequence("Ctrl+Shift+C"), false,
        [](const Selection& selection) { QApplication::clipboard()->setText(QString::fromStdString(selection.name)); });
}

} // namespace pclens
