#include "tests/views/tour.h"

#include "widgets/views/view.h"

#include <QAbstractButton>
#include <QActionGroup>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QTest>
#include <QTextDocumentFragment>
#include <QToolTip>
#include <QXmlStreamReader>

namespace pclens::test {
namespace {

QString asRead(const QString& text, Qt::TextFormat format = Qt::AutoText)
{
    const bool isRich = format == Qt::RichText || (format == Qt::AutoText && Qt::mightBeRichText(text));
    return isRich ? QTextDocumentFragment::fromHtml(text).toPlainText() : text;
}

QString lessMnemonics(QString text)
{
    static const QRegularExpression mnemonic("&(.)");
    return text.replace(mnemonic, "\\1");
}

void addCells(const QAbstractItemModel& model, const QModelIndex& parent, int columns, QStringList& texts)
{
    for (int row = 0; row < std::min(model.rowCount(parent), 30); ++row) {
        for (int column = 0; column < columns; ++column) {
            const QModelIndex index = model.index(row, column, parent);
            texts << index.data().toString() << asRead(index.data(Qt::ToolTipRole).toString());
        }
        if (model.inherits("QTreeModel") || model.inherits("pclens::SheetModel"))
            addCells(model, model.index(row, 0, parent), columns, texts);
    }
}

void addMenu(QMenu& menu, QStringList& texts)
{
    emit menu.aboutToShow();
    for (const QAction* action : menu.actions()) {
        texts << lessMnemonics(action->text());
        if (menu.toolTipsVisible())
            texts << asRead(action->toolTip());
        if (action->menu() != nullptr)
            addMenu(*action->menu(), texts);
    }
}

/// Charts make their tooltips as they are asked for.
void addPointedAt(QWidget& widget, QStringList& texts)
{
    for (const double x : {0.1, 0.5, 0.8}) {
        for (const double y : {0.1, 0.3, 0.6, 0.8}) {
            const QPoint point(static_cast<int>(x * widget.width()), static_cast<int>(y * widget.height()));
            QHelpEvent event(QEvent::ToolTip, point, widget.mapToGlobal(point));
            QApplication::sendEvent(&widget, &event);
            texts << asRead(QToolTip::text());
        }
    }
    QToolTip::hideText();
}

void addContextMenu(QWidget& widget, QStringList& texts)
{
    QContextMenuEvent event(QContextMenuEvent::Keyboard, widget.rect().center(), {});
    QApplication::sendEvent(&widget, &event);
    if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
        addMenu(*menu, texts);
        menu->close();
    }
}

void addWidget(QWidget& widget, QStringList& texts)
{
    texts << asRead(widget.toolTip()) << widget.accessibleName();
    if (const auto* label = qobject_cast<QLabel*>(&widget)) {
        texts << asRead(label->text(), label->textFormat());
    } else if (const auto* button = qobject_cast<QAbstractButton*>(&widget)) {
        texts << lessMnemonics(button->text());
    } else if (const auto* box = qobject_cast<QComboBox*>(&widget)) {
        addCells(*box->model(), {}, 1, texts);
    } else if (const auto* header = qobject_cast<QHeaderView*>(&widget)) {
        for (int section = 0; section < header->count(); ++section)
            texts << header->model()->headerData(section, header->orientation()).toString()
                  << asRead(header->model()->headerData(section, header->orientation(), Qt::ToolTipRole).toString());
    } else if (const auto* view = qobject_cast<QAbstractItemView*>(&widget)) {
        addCells(*view->model(), {}, view->model()->columnCount(), texts);
        if (view->contextMenuPolicy() != Qt::ActionsContextMenu) // That kind of menu would block.
            addContextMenu(widget, texts);
    } else if (auto* area = qobject_cast<QAbstractScrollArea*>(&widget)) {
        addPointedAt(*area->viewport(), texts);
    }
}

} // namespace

void forEachView(User& user, const std::function<void(View&)>& visit)
{
    for (const QString& name : user.offeredViews()) {
        View& view = *qobject_cast<View*>(user.show(name));
        const auto* modes = view.findChild<QActionGroup*>("chartModes");
        if (modes == nullptr) {
            visit(view);
            continue;
        }
        for (QAction* mode : modes->actions()) {
            if (!mode->isVisible())
                continue;
            mode->trigger();
            User::settle();
            visit(view);
        }
    }
}

void forEachLook(User& user, const std::function<void(View&)>& visit)
{
    forEachView(user, [&](View& view) {
        visit(view);
        for (QComboBox* box : view.findChildren<QComboBox*>()) {
            const int choices = box->objectName() == "metric" || !box->isVisible() ? 0 : box->count();
            for (int choice = choices - 1; choice >= 0; --choice) {
                box->setCurrentIndex(choice);
                emit box->activated(choice);
                User::settle();
                if (choice > 0)
                    visit(view);
            }
        }
    });
}

QStringList textsIn(QWidget& window)
{
    QStringList texts;
    QList<QPointer<QWidget>> widgets;
    for (QWidget* widget : window.findChildren<QWidget*>())
        widgets << widget;
    for (const QPointer<QWidget>& widget : widgets) {
        if (widget && widget->isVisible())
            addWidget(*widget, texts);
        else if (auto* menu = qobject_cast<QMenu*>(widget); menu != nullptr && menu->objectName() == "metrics")
            addMenu(*menu, texts);
    }
    return texts;
}

QStringList unexplainedColumnsIn(const QWidget& window, int& seen)
{
    QStringList titles;
    for (const QHeaderView* header : window.findChildren<QHeaderView*>()) {
        for (int section = 0; header->isVisible() && section < header->count(); ++section) {
            const auto text = [&](int role) {
                return header->model()->headerData(section, header->orientation(), role).toString();
            };
            if (asRead(text(Qt::ToolTipRole)).size() > text(Qt::DisplayRole).size())
                ++seen;
            else
                titles << header->parentWidget()->accessibleName() + ": " + text(Qt::DisplayRole);
        }
    }
    return titles;
}

QStringList textsOfSvg(const QByteArray& svg)
{
    QStringList texts;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::Characters)
            texts << reader.text().toString();
    }
    if (reader.hasError())
        throw std::runtime_error(reader.errorString().toStdString());
    return texts;
}

void press(int key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(QApplication::focusWidget(), static_cast<Qt::Key>(key), modifiers);
    User::settle();
}

} // namespace pclens::test
