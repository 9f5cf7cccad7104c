#include "widgets/views/metrics/formula_edit.h"

#include "widgets/common/colours.h"
#include "widgets/common/keyboard.h"
#include "widgets/common/words.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QPainter>
#include <QStringListModel>

namespace pclens {

FormulaEdit::FormulaEdit(const Controller& controller, Grammar grammar, QWidget* parent)
    : QLineEdit(parent), controller_(controller), grammar_(grammar), candidates_(new QStringListModel(this)),
      completer_(new QCompleter(candidates_, this))
{
    // Not setCompleter(), which would replace the whole line.
    completer_->setWidget(this);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_->setMaxVisibleItems(12);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &FormulaEdit::accept);
    connect(this, &QLineEdit::textEdited, this, [this] { offerCompletions(false); });
}

QString FormulaEdit::describe(const SyntaxError& error)
{
    return tr("Column %1: %2").arg(QString::number(error.column()), translated(error.cause()));
}

std::string FormulaEdit::lead() const
{
    return text().left(cursorPosition()).toStdString();
}

void FormulaEdit::markMistake(size_t column)
{
    mistake_ = static_cast<int>(column);
    update();
}

void FormulaEdit::offerCompletions(bool asked)
{
    const std::string before = lead();
    const Completion completion = complete(before, grammar_, controller_.catalog(), *controller_.dataset().code);
    const std::string typed = before.substr(completion.start);
    const bool expected = asked || !typed.empty() || before.ends_with('{') || before.ends_with('=');
    if (!expected || completion.candidates.empty() || completion.candidates == std::vector{typed}) {
        completer_->popup()->hide();
        return;
    }
    wordStart_ = static_cast<int>(QString::fromStdString(before.substr(0, completion.start)).size());
    QStringList words;
    for (const std::string& candidate : completion.candidates)
        words << QString::fromStdString(candidate);
    candidates_->setStringList(words);
    QRect place = cursorRect();
    place.setWidth(std::clamp(completer_->popup()->sizeHintForColumn(0) + 30, 150, 600));
    completer_->complete(place);
    // Nothing is chosen at first, so that Return still means "done".
    completer_->popup()->setCurrentIndex({});
}

void FormulaEdit::accept(const QString& candidate)
{
    setSelection(wordStart_, cursorPosition() - wordStart_);
    insert(candidate);
    completer_->popup()->hide();
    if (candidate.endsWith('='))
        QMetaObject::invokeMethod(this, [this] { offerCompletions(true); }, Qt::QueuedConnection);
}

bool FormulaEdit::focusNextPrevChild(bool next)
{
    // While completions are offered, Tab takes one.
    return !completer_->popup()->isVisible() && QLineEdit::focusNextPrevChild(next);
}

void FormulaEdit::keyPressEvent(QKeyEvent* event)
{
    const QAbstractItemView* popup = completer_->popup();
    const bool enters = isEnter(event->key());
    if (popup->isVisible() && (event->key() == Qt::Key_Tab || (enters && popup->currentIndex().isValid()))) {
        accept(candidates_->stringList().value(std::max(0, popup->currentIndex().row())));
    } else if (popup->isVisible() && event->key() == Qt::Key_Escape) {
        completer_->popup()->hide();
    } else if (event->key() == Qt::Key_Space && event->modifiers() == Qt::ControlModifier) {
        offerCompletions(true);
    } else {
        if (enters)
            completer_->popup()->hide();
        QLineEdit::keyPressEvent(event);
    }
}

void FormulaEdit::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (mistake_ == 0)
        return;
    const auto widthOf = [&](qsizetype characters) { return fontMetrics().horizontalAdvance(text().left(characters)); };
    const qsizetype from = std::min<qsizetype>(mistake_ - 1, text().size());
    const auto length = static_cast<qsizetype>(wordLength(text().mid(from).toStdString()));
    const int left = cursorRect().center().x() - widthOf(cursorPosition()) + widthOf(from);
    const int wide = std::max(widthOf(from + length) - widthOf(from), fontMetrics().averageCharWidth());
    QPainter(this).fillRect(left, cursorRect().bottom() - 1, wide, 2, errorColour(palette()));
}

} // namespace pclens
