#include "widgets/common/flow_layout.h"

namespace pclens {
namespace {

constexpr int gap = 4;

} // namespace

FlowLayout::FlowLayout()
{
    setContentsMargins({});
}

FlowLayout::~FlowLayout()
{
    qDeleteAll(items_);
}

QList<QRect> FlowLayout::placesWithin(int width) const
{
    const int lineHeight = sizeHint().height();
    QList<QRect> places;
    QPoint next;
    for (const QLayoutItem* item : items_) {
        const int itemWidth = item->isEmpty() ? 0 : item->sizeHint().width();
        if (next.x() > 0 && next.x() + itemWidth > width)
            next = {0, next.y() + lineHeight + gap};
        places.append({next, QSize(itemWidth, lineHeight)});
        next.rx() += itemWidth + gap;
    }
    return places;
}

int FlowLayout::heightForWidth(int width) const
{
    return items_.isEmpty() ? 0 : placesWithin(width).last().bottom() + 1;
}

QSize FlowLayout::sizeHint() const
{
    QSize largest(0, 0);
    for (const QLayoutItem* item : items_)
        largest = largest.expandedTo(item->sizeHint());
    return largest;
}

void FlowLayout::setGeometry(const QRect& area)
{
    QLayout::setGeometry(area);
    const QList<QRect> places = placesWithin(area.width());
    for (qsizetype i = 0; i < items_.size(); ++i)
        items_[i]->setGeometry(places[i].translated(area.topLeft()));
}

} // namespace pclens
