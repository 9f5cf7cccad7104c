#include "widgets/compare/canvas.h"

#include "widgets/compare/comparison_table.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace pclens {

CompareCanvas::CompareCanvas()
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
}

void CompareCanvas::setNotice(const QString& text)
{
    drawing_ = {};
    picture_ = {};
    notice_ = text;
    setAccessibleName(text);
    setMinimumHeight(0);
    update();
}

void CompareCanvas::setDrawing(Drawing drawing, std::vector<std::string> labels)
{
    setNotice(drawing.title);
    drawing_ = std::move(drawing);
    labels_ = std::move(labels);
    setMinimumHeight(static_cast<int>((drawing_.lines + 1) * lineHeightOf(font())));
}

void CompareCanvas::setPicture(Picture picture)
{
    setNotice(picture.title);
    picture_ = std::move(picture);
    setMinimumHeight(std::max(picture_.leastHeight, smallestPictureSide));
}

QRectF CompareCanvas::area() const
{
    return QRectF(rect()).adjusted(6, 6, -6, -2);
}

void CompareCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (drawing_.paint) {
        drawing_.paint(painter, area(), palette());
    } else if (picture_.paint) {
        QImage image(size() * devicePixelRatio(), QImage::Format_RGB32);
        image.fill(Qt::white);
        picture_.paint(image, size(), devicePixelRatio(), false);
        painter.drawImage(rect(), image);
    } else {
        painter.drawText(area(), Qt::AlignCenter | Qt::TextWordWrap, notice_);
    }
}

bool CompareCanvas::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !drawing_.rowAt)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const ComparedRow* row = drawing_.rowAt(help->pos(), area(), lineHeightOf(font()));
    QToolTip::showText(help->globalPos(), row != nullptr ? tipOf(*row, labels_) : QString(), this);
    return true;
}

} // namespace pclens
