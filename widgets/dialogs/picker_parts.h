#pragma once

// What the lists of ratios and of events have in common.

#include "widgets/common/controls.h"

class QLineEdit;

namespace pclens {

/// In an item's first column: whether its event opens on this machine.
inline constexpr int opensRole = Qt::UserRole;

[[nodiscard]] QTreeWidget* makeTree(const char* name, const QString& title, const std::vector<ColumnTitle>& columns);
[[nodiscard]] QLineEdit* makeField(const char* name, const QString& hint);

/// Shows only the items that hold each word of `search`, and those above them.
void showMatches(QTreeWidget* tree, const QString& search, bool onlyOpening = false);

} // namespace pclens
