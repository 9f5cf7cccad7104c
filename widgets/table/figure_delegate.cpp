#include "widgets/table/figure_delegate.h"

#include "widgets/common/colours.h"
#include "widgets/table/table_model.h"

#include <QApplication>
#include <QPainter>

namespace pclens {
namespace {

constexpr int margin = 4;

int asideWidth(const QFontMetrics& metrics)
{
    return metrics.horizontalAdvance("<0.01%") + margin;
}

} // namespace

int FigureDelegate::cellWidth(const QFontMetrics& metrics, bool withAside)
{
    return metrics.horizontalAdvance("888.8 ms") + 3 * margin + (withAside ? asideWidth(metrics) : 2 * margin);
}

QSize FigureDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + margin + 1};
}

void FigureDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QVariant bar = index.data(TableModel::BarRole);
    if (!bar.isValid()) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    const QString text = std::exchange(item.text, {});
    QApplication::style()->drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);

    const bool selected = item.state.testFlag(QStyle::State_Selected);
    const bool thin = index.data(TableModel::ThinRole).toBool();
    const QColor strong = item.palette.color(selected ? QPalette::HighlightedText : QPalette::Text);
    const QColor dim =
        selected ? blended(strong, item.palette.color(QPalette::Highlight), 0.25) : dimColour(item.palette);

    painter->save();
    QColor fill = selected ? strong : seriesColour(0, item.palette.color(QPalette::Base));
    fill.setAlpha(thin ? 25 : 60);
    QRectF track = item.rect.adjusted(margin / 2, 2, -margin / 2, -2);
    track.setWidth(track.width() * bar.toDouble());
    painter->fillRect(track, fill);

    QRect box = item.rect.adjusted(margin, 0, -margin, 0);
    const int needed = item.fontMetrics.horizontalAdvance(text) - margin;
    if (const QVariant aside = index.data(TableModel::AsideRole);
        aside.isValid() && needed <= box.width() - asideWidth(item.fontMetrics)) {
        painter->setPen(dim);
        if (item.fontMetrics.horizontalAdvance(aside.toString()) < asideWidth(item.fontMetrics))
            painter->drawText(box, Qt::AlignRight | Qt::AlignVCenter, aside.toString());
        box.setRight(box.right() - asideWidth(item.fontMetrics));
    }
    // A number with digits clipped off would be another number.
    painter->setPen(thin ? dim : strong);
    painter->drawText(box, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                      needed <= box.width() ? text : QStringLiteral("…"));
    painter->restore();
}

} // namespace pclens
