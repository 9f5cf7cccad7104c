#pragma once

#include <QStyledItemDelegate>

namespace pclens {

/// Paints the cells that have TableModel's roles: a right-aligned value over its bar, dimmed if it is thinly sampled.
class FigureDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

    /// The width that any figure fits in.
    [[nodiscard]] static int cellWidth(const QFontMetrics& metrics, bool withAside);
};

} // namespace pclens
