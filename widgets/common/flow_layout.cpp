#include "widgets/common/flow_layout.h"

#include <QLabel>

namespace pclens {
namespace {

constexpr int gap = 4;

bool isCaption(const QLayoutItem& item)
{
    const auto* label = qobject_cast<const QLabel*>(item.widget());
    return label != nullptr && label->buddy() != nullptr;
}

} // namespace

int FlowLayout::widthOf(int index) const
{
    const auto* label = qobject_cast<const QLabel*>(itemAt(index)->widget());
    if (label == nullptr || !label->wordWrap())
        return itemAt(index)->sizeHint().width();
    // Enough for two lines.
    return label->fontMetrics().horizontalAdvance(label->text()) * 3 / 5;
}

std::vector<std::vector<FlowLayout::Place>> FlowLayout::linesWithin(int width) const
{
    std::vector<std::vector<Place>> lines;
    int x = 0;
    bool followsCaption = false;
    for (int i = 0; i < count(); ++i) {
        if (itemAt(i)->isEmpty())
            continue;
        const bool leads = isCaption(*itemAt(i)) && i + 1 < count();
        const int needed = widthOf(i) + (leads ? gap + widthOf(i + 1) : 0);
        if (lines.empty() || (x + needed > width && !followsCaption)) {
            lines.emplace_back();
            x = 0;
        }
        const int own = std::clamp(width - x, 0, widthOf(i));
        lines.back().push_back({itemAt(i), {x, 0, own, 0}, stretch(i) > 0});
        x += own + (std::exchange(followsCaption, leads) ? 3 * gap : gap);
    }
    return lines;
}

std::vector<FlowLayout::Place> FlowLayout::placesWithin(int width) const
{
    std::vector<Place> places;
    int y = 0;
    for (std::vector<Place>& line : linesWithin(width)) {
        int slack = width - line.back().box.right() - 1;
        int shift = 0;
        int height = 0;
        for (auto& [item, box, stretches] : line) {
            const int more = stretches ? std::exchange(slack, 0) : 0;
            box.adjust(shift, y, shift + more, y);
            shift += more;
            height = std::max(height, item->hasHeightForWidth() ? item->heightForWidth(box.width())
                                                                : item->sizeHint().height());
        }
        for (const Place& place : line)
            places.emplace_back(place).box.setHeight(height);
        y += height + gap;
    }
    return places;
}

int FlowLayout::heightForWidth(int width) const
{
    const std::vector<Place> places = placesWithin(width);
    return places.empty() ? 0 : places.back().box.bottom() + 1;
}

QSize FlowLayout::minimumSize() const
{
    QSize largest(0, 0);
    for (int i = 0; i < count(); ++i)
        largest = largest.expandedTo(itemAt(i)->minimumSize());
    return largest;
}

void FlowLayout::setGeometry(const QRect& area)
{
    QLayout::setGeometry(area); // NOLINT(bugprone-parent-virtual-call): QBoxLayout would set them in one line
    for (const Place& place : placesWithin(area.width()))
        place.item->setGeometry(place.box.translated(area.topLeft()));
}

} // namespace pclens
