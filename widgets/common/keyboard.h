#pragma once

// What Qt leaves to the mouse, for the keyboard.

#include <QKeySequence>

#include <functional>

class QHeaderView;
class QMenu;
class QWidget;

namespace pclens {

/// Draws a rim inside `frame` while it has the focus, or `inner` if that is given.
void showFocusOn(QWidget* frame, const QWidget* inner = nullptr);

/// Calls `act` for any of `keys` while `widget` has the focus.
void onKeys(QWidget* widget, const QList<QKeySequence>& keys, const std::function<void()>& act);

[[nodiscard]] inline bool isEnter(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

/// On many keyboards + needs Shift, and = is the same key without it.
[[nodiscard]] inline bool isPlus(int key)
{
    return key == Qt::Key_Plus || key == Qt::Key_Equal;
}

/// Adds a submenu that does what clicks on the header do.
void addSortMenu(QMenu& menu, QHeaderView& header);

} // namespace pclens
