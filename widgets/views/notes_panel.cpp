#include "widgets/views/notes_panel.h"

#include "widgets/common/flow_layout.h"
#include "widgets/common/keyboard.h"
#include "widgets/common/run_words.h"
#include "widgets/common/selection_actions.h"
#include "widgets/common/words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace pclens {

NotesPanel::NotesPanel(Controller& controller, QWidget* parent)
    : QWidget(parent), controller_(controller), list_(new QListWidget),
      hint_(plainLabel(
          tr("Select a function or a line, or drag over the timeline, then add a note. Ctrl+B sets a bookmark.")))
{
    list_->setObjectName("notes");
    list_->setAccessibleName(tr("Notes"));
    list_->setWordWrap(true);
    list_->setSpacing(2);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* row = new FlowLayout;
    const auto addButton = [&](const char* name, const QString& text, const std::function<void()>& act) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        connect(button, &QToolButton::clicked, this, act);
        row->addWidget(button);
        return button;
    };
    add_ = addButton("addNote", tr("Add…"), [this] { editNote(controller_, present()); });
    edit_ = addButton("editNote", tr("Edit…"), [this] { editNote(controller_, current()); });
    remove_ = addButton("removeNote", tr("Remove"), [this] { controller_.setNote(current(), std::nullopt); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->addLayout(row);
    column->addWidget(hint_);
    column->addWidget(list_);

    connect(list_, &QListWidget::currentRowChanged, this, &NotesPanel::updateButtons);
    connect(list_, &QListWidget::itemClicked, this, &NotesPanel::visit);
    onKeys(list_, {Qt::Key_Delete}, [this] {
        if (current())
            controller_.setNote(current(), std::nullopt);
    });
    connect(list_, &QListWidget::itemActivated, this, [this] {
        visit();
        if (!controller_.selection().function.empty())
            emit controller_.detailRequested();
    });
    connect(&controller, &Controller::changed, this, [this](unsigned what) {
        if ((what & Controller::NewNotes) != 0)
            rebuild();
        updateButtons();
    });
}

Selection NotesPanel::present() const
{
    const std::optional<Term> time = controller_.timeRange();
    return controller_.selection() || !time ? controller_.selection() : selectionOf(*time);
}

Selection NotesPanel::current() const
{
    const std::vector<Note>& notes = controller_.workspace().notes;
    const auto row = static_cast<size_t>(list_->currentRow());
    return row < notes.size() ? Selection{notes[row].subject} : Selection();
}

void NotesPanel::visit()
{
    if (const std::optional<Term> time = current().timeRange())
        controller_.setTimeRange(time);
    else
        controller_.select(current());
}

void NotesPanel::rebuild()
{
    list_->clear();
    for (const Note& note : controller_.workspace().notes) {
        const QString text = shownLines(note.text);
        auto* item = new QListWidgetItem(
            QStringLiteral("★ ") + Selection{note.subject}.label() + (text.isEmpty() ? "" : '\n' + text), list_);
        item->setToolTip(plainTip(shown(note.subject.name)));
    }
    hint_->setVisible(list_->count() == 0);
}

void NotesPanel::updateButtons()
{
    add_->setEnabled(static_cast<bool>(present()));
    edit_->setEnabled(static_cast<bool>(current()));
    remove_->setEnabled(static_cast<bool>(current()));
}

} // namespace pclens
