#include "widgets/dialogs/picker_parts.h"

#include <QLineEdit>
#include <QTreeWidget>

#include <algorithm>

namespace pclens {
namespace {

/// Hides what lacks one of `words` in every column, and opens the way to the rest. Returns whether `item` stays.
bool showMatchesBelow(QTreeWidgetItem* item, const QStringList& words, bool onlyOpening)
{
    bool below = false;
    for (int i = 0; i < item->childCount(); ++i)
        below = showMatchesBelow(item->child(i), words, onlyOpening) || below;
    QString text;
    for (int column = 0; column < item->columnCount(); ++column)
        text += item->text(column) + '\n';
    const bool matches =
        (!onlyOpening || item->data(0, opensRole).toBool()) &&
        std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    item->setHidden(!matches && !below);
    if (below && !words.isEmpty())
        item->setExpanded(true);
    return matches || below;
}

} // namespace

QTreeWidget* makeTree(const char* name, const QString& title, const std::vector<ColumnTitle>& columns)
{
    auto* tree = new QTreeWidget;
    tree->setObjectName(name);
    tree->setAccessibleName(title);
    setColumns(*tree, columns);
    tree->setUniformRowHeights(true);
    return tree;
}

QLineEdit* makeField(const char* name, const QString& hint)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(hint);
    field->setPlaceholderText(hint);
    field->setClearButtonEnabled(true);
    return field;
}

void showMatches(QTreeWidget* tree, const QString& search, bool onlyOpening)
{
    for (int i = 0; i < tree->topLevelItemCount(); ++i)
        showMatchesBelow(tree->topLevelItem(i), search.split(' ', Qt::SkipEmptyParts), onlyOpening);
}

} // namespace pclens
