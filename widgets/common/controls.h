#pragma once

// Small parts that many views and dialogs are made of.

#include <QString>

#include <functional>
#include <vector>

class QLabel;
class QTreeWidget;
class QWidget;

namespace pclens {

/// A label like "Rows:" for `control`, which also gets its accessible name from it.
[[nodiscard]] QLabel* captionFor(QWidget* control, const QString& text);
/// A plainLabel() in the colour of errors. It starts hidden.
[[nodiscard]] QLabel* errorLabel();
/// A plainLabel() for the end of a row of controls.
[[nodiscard]] QLabel* asideLabel(const QString& text = {});

struct ColumnTitle {
    QString text;
    QString explanation;
};

void setColumns(QTreeWidget& tree, const std::vector<ColumnTitle>& columns);

/// For what holds colours of its own: calls `act` when the theme changes.
void onPaletteChange(QWidget* widget, std::function<void()> act);

/// Sizes a dialog in lines of text, as far as the screen allows.
void resizeInLines(QWidget& dialog, int width, int height);

} // namespace pclens
