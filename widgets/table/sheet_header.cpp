#include "widgets/table/sheet_header.h"

#include <QMouseEvent>
#include <QPainter>

namespace pclens {

SheetHeader::SheetHeader() : QHeaderView(Qt::Horizontal)
{
    setMinimumSectionSize(4);
    setResizeContentsPrecision(30);
}

int SheetHeader::widthUpTo(int end) const
{
    int width = 0;
    for (int section = 0; section < end; ++section)
        width += sectionSize(section);
    return width;
}

int SheetHeader::frozenColumns() const
{
    const int wanted = widthUpTo(frozen_) <= viewport()->width() * 3 / 4 ? frozen_ : 1;
    return widthUpTo(wanted) <= viewport()->width() * 3 / 4 ? std::min(wanted, count()) : 0;
}

int SheetHeader::frozenWidth() const
{
    return widthUpTo(frozenColumns());
}

std::pair<QString, QString> SheetHeader::linesOf(int section) const
{
    const QString heading = model()->headerData(section, Qt::Horizontal).toString();
    return {heading.section('\n', 0, -2).left(heading.contains('\n') ? -1 : 0), heading.section('\n', -1)};
}

std::pair<int, int> SheetHeader::groupAround(int section) const
{
    const QString group = linesOf(section).first;
    std::pair range(section, section + 1);
    while (!group.isEmpty() && linesOf(range.first - 1).first == group)
        --range.first;
    while (!group.isEmpty() && linesOf(range.second).first == group)
        ++range.second;
    return range;
}

QMargins SheetHeader::marginsOf(int section) const
{
    const bool hasIcon = model()->headerData(section, Qt::Horizontal, Qt::DecorationRole).isValid();
    const bool hasArrow = isSortIndicatorShown() && sortIndicatorSection() == section;
    return {hasIcon ? 24 : 5, 0, hasArrow ? fontMetrics().height() + 6 : 5, 0};
}

QSize SheetHeader::sectionSizeFromContents(int section) const
{
    const auto [group, title] = linesOf(section);
    return {fontMetrics().horizontalAdvance(title) + marginsOf(section).left() + marginsOf(section).right() + 2,
            (fontMetrics().height() + 4) * (group.isEmpty() ? 1 : 2) + 2};
}

void SheetHeader::paintSection(QPainter* painter, const QRect& place, int section) const
{
    const auto [group, title] = linesOf(section);
    QStyleOptionHeader option;
    initStyleOption(&option);
    QStyleOptionHeader upper = option;
    initStyleOptionForIndex(&option, section);
    option.rect = place.adjusted(0, group.isEmpty() ? 0 : place.height() / 2, 0, 0);
    option.text.clear();
    option.iconAlignment = Qt::AlignLeft | Qt::AlignVCenter;
    painter->save();
    painter->setClipRect(place, Qt::IntersectClip);
    style()->drawControl(QStyle::CE_Header, &option, painter, this);
    // The style leaves no margin, so that neighbours would run together.
    const QRect room = option.rect.marginsRemoved(marginsOf(section));
    painter->setPen(palette().color(QPalette::ButtonText));
    painter->drawText(room, static_cast<int>(option.textAlignment),
                      fontMetrics().elidedText(title, Qt::ElideMiddle, room.width()));
    if (!group.isEmpty()) {
        const auto [first, end] = groupAround(section);
        upper.rect = {place.left() - widthUpTo(section) + widthUpTo(first), place.top(),
                      widthUpTo(end) - widthUpTo(first), place.height() / 2};
        style()->drawControl(QStyle::CE_HeaderSection, &upper, painter, this);
        // Centred in the part of it that can be seen.
        const QRect seen =
            upper.rect & viewport()->rect().adjusted(section < frozenColumns() ? 0 : frozenWidth(), 0, 0, 0);
        painter->drawText(seen, Qt::AlignCenter, fontMetrics().elidedText(group, Qt::ElideMiddle, seen.width() - 6));
    }
    painter->restore();
}

void SheetHeader::paintEvent(QPaintEvent* event)
{
    QHeaderView::paintEvent(event);
    QPainter painter(viewport());
    for (int section = 0; offset() > 0 && section < frozenColumns(); ++section)
        paintSection(&painter, {sectionPosition(section), 0, sectionSize(section), viewport()->height()}, section);
}

bool SheetHeader::viewportEvent(QEvent* event)
{
    // Over a frozen section, the mouse acts where QHeaderView takes that section to be.
    if (event->type() == QEvent::ToolTip && static_cast<QHelpEvent*>(event)->x() < frozenWidth()) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QHelpEvent moved(QEvent::ToolTip, help->pos() - QPoint(offset(), 0), help->globalPos());
        return QHeaderView::viewportEvent(&moved);
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse != nullptr && (mouse->isBeginEvent() || (!mouse->isEndEvent() && mouse->buttons() == Qt::NoButton)))
        pointsAtFrozen_ = mouse->position().x() < frozenWidth() + 3;
    if (mouse == nullptr || !pointsAtFrozen_)
        return QHeaderView::viewportEvent(event);
    QMouseEvent moved(mouse->type(), mouse->position() - QPointF(offset(), 0), mouse->globalPosition(), mouse->button(),
                      mouse->buttons(), mouse->modifiers());
    return QHeaderView::viewportEvent(&moved);
}

} // namespace pclens
