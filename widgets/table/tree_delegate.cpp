#include "widgets/table/tree_delegate.h"

#include "widgets/common/colours.h"
#include "widgets/table/table_model.h"

#include <QPainter>
#include <QTreeView>

namespace pclens {

TreeDelegate::TreeDelegate(QTreeView& view, const TableModel& model) : FigureDelegate(&view), view_(view), model_(model)
{
}

QRect TreeDelegate::arrowIn(const QRect& cell, const QModelIndex& index) const
{
    const uint32_t level = std::min(model_.arrangement().levels[TableModel::rowOf(index)], deepestNesting + 1);
    return {cell.left() + static_cast<int>(step_ * (level - 1)), cell.top(), view_.fontMetrics().height(),
            cell.height()};
}

void TreeDelegate::paintName(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    FigureDelegate::paint(&painter, option, index);
    const QString remark = index.data(TableModel::RemarkRole).toString();
    if (remark.isEmpty())
        return;
    const QFontMetrics& metrics = option.fontMetrics;
    const QRect room =
        option.rect.adjusted(metrics.horizontalAdvance(index.data().toString()) + metrics.height(), 0, -4, 0);
    if (room.width() < 3 * metrics.height())
        return;
    painter.save();
    painter.setPen(option.state.testFlag(QStyle::State_Selected) ? option.palette.color(QPalette::HighlightedText)
                                                                 : dimColour(option.palette));
    painter.drawText(room, Qt::AlignVCenter, metrics.elidedText(remark, Qt::ElideMiddle, room.width()));
    painter.restore();
}

void TreeDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    if (index.column() > 0 || !view_.rootIsDecorated()) {
        paintName(*painter, option, index);
        return;
    }
    const QRect arrow = arrowIn(option.rect, index);
    QStyleOptionViewItem part = option;
    painter->save();
    painter->setClipRect(option.rect, Qt::IntersectClip);
    part.rect.setRight(arrow.right());
    view_.style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &part, painter, &view_);
    part.rect = arrow;
    if (model_.hasChildren(index))
        view_.style()->drawPrimitive(QStyle::PE_IndicatorBranch, &part, painter, &view_);
    part.rect = option.rect;
    part.rect.setLeft(arrow.right() + 1);
    paintName(*painter, part, index);
    painter->restore();
}

} // namespace pclens
