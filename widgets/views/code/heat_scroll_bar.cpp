#include "widgets/views/code/heat_scroll_bar.h"

#include "widgets/common/colours.h"

#include <QPainter>
#include <QStyleOptionSlider>

namespace pclens {

void HeatScrollBar::setHeats(std::vector<double> heats)
{
    heats_ = std::move(heats);
    update();
}

void HeatScrollBar::paintEvent(QPaintEvent* event)
{
    constexpr double leastHeat = 0.1;
    QScrollBar::paintEvent(event);
    QStyleOptionSlider option;
    initStyleOption(&option);
    const QRectF groove = style()->subControlRect(QStyle::CC_ScrollBar, &option, QStyle::SC_ScrollBarGroove, this);
    const double step = groove.height() / static_cast<double>(heats_.size() + 1);
    QPainter painter(this);
    for (double y = groove.top(); const double heat : heats_) {
        if (heat >= leastHeat)
            painter.fillRect(QRectF(groove.left() + 1, y, 2 + heat * (groove.width() - 4), 2), seriesColour(1));
        y += step;
    }
}

} // namespace pclens
