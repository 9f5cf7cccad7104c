#pragma once

#include <QStyledItemDelegate>

namespace pclens {

/// Paints the cells of any model that has SheetModel's roles: figures over their bars, names with their remarks, and
/// code in colour. It also indents a tree. Unlike Qt's own indentation, its step can shrink to a pixel or two while the
/// arrows keep their size, so that a deep call stays beside its figures.
class SheetDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setStep(double pixels) { step_ = pixels; }
    /// Where the arrow of the row whose first cell is `cell` goes; null if it is not in a tree.
    [[nodiscard]] QRect arrowIn(const QRect& cell, const QModelIndex& index) const;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

    /// The width that most figures fit in.
    [[nodiscard]] static int cellWidth(const QFontMetrics& metrics, bool withAside);
    [[nodiscard]] static QFont codeFont(const QFont& usual);
    /// `name` in `width` pixels. A function loses its arguments first, then its scopes, and its own name last.
    [[nodiscard]] static QString fitted(const QFontMetrics& metrics, const QString& name, Qt::TextElideMode mode,
                                        int width);

private:
    double step_ = 0;
};

} // namespace pclens
