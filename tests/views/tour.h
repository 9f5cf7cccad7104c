#pragma once

// Goes through every view, and collects what it shows.

#include "tests/app/user.h"

#include <functional>

namespace pclens::test {

/// Shows each view in turn.
void forEachView(User& user, const std::function<void(View& view)>& visit);
/// The same with each choice of each of its combo boxes, one box at a time.
void forEachLook(User& user, const std::function<void(View& view)>& visit);

/// What a person reads in the visible parts of `window`: labels, buttons, choices, cells, headers, context menus and
/// tooltips, each once Qt has taken out what it considers markup.
[[nodiscard]] QStringList textsIn(QWidget& window);
/// The titles of the visible columns that have no tooltip. `seen` counts those that have.
[[nodiscard]] QStringList unexplainedColumnsIn(const QWidget& window, int& seen);
/// The characters of an SVG document. Throws if it is not well formed.
[[nodiscard]] QStringList textsOfSvg(const QByteArray& svg);

/// Presses a key wherever the focus is, and waits for what follows.
void press(int key, Qt::KeyboardModifiers modifiers = {});

} // namespace pclens::test
