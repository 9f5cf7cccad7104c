#pragma once

#include "widgets/table/figure_delegate.h"

class QTreeView;

namespace pclens {

class TableModel;

/// Indents the names of a tree and draws its arrows. Unlike Qt's own indentation, the step can shrink to a pixel or two
/// while the arrows keep their size, so that a deep call stays beside its figures.
class TreeDelegate : public FigureDelegate {
public:
    TreeDelegate(QTreeView& view, const TableModel& model);

    void setStep(double pixels) { step_ = pixels; }
    /// Where the arrow of the row whose name is in `cell` goes.
    [[nodiscard]] QRect arrowIn(const QRect& cell, const QModelIndex& index) const;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void paintName(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;

    const QTreeView& view_;
    const TableModel& model_;
    double step_ = 0;
};

} // namespace pclens
