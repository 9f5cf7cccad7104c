#include "widgets/plot/sheet_canvas.h"

#include <QEvent>
#include <QPainter>

namespace pclens {

SheetCanvas::SheetCanvas()
{
    setObjectName("canvas");
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SheetCanvas::redraw()
{
    layOut();
    backdrop_ = {};
    update();
}

bool SheetCanvas::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Leave) {
        forgetPointer();
        update();
    } else if (type == QEvent::Resize || type == QEvent::PaletteChange || type == QEvent::FontChange) {
        redraw();
    }
    return QWidget::event(event);
}

void SheetCanvas::paintEvent(QPaintEvent* /*event*/)
{
    if (backdrop_.isNull() || backdrop_.devicePixelRatio() != devicePixelRatioF()) {
        backdrop_ = QPixmap(size() * devicePixelRatioF());
        backdrop_.setDevicePixelRatio(devicePixelRatioF());
        backdrop_.fill(palette().color(QPalette::Base));
        QPainter painter(&backdrop_);
        paintSheet(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, backdrop_);
    paintPointer(painter);
}

} // namespace pclens
