#include "widgets/views/compare/canvas.h"

#include "widgets/plot/page_heading.h"
#include "widgets/views/compare/comparison_model.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace pclens {

CompareCanvas::CompareCanvas(std::function<void(const ComparedRow&, bool)> onClick) : onClick_(std::move(onClick))
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setFocusPolicy(Qt::StrongFocus);
}

void CompareCanvas::setNotice(const QString& text)
{
    drawing_ = {};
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

QRectF CompareCanvas::area() const
{
    return QRectF(rect()).adjusted(6, 6, -6, -2);
}

void CompareCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (drawing_.paint)
        drawing_.paint(painter, area(), palette());
    else
        painter.drawText(area(), Qt::AlignCenter | Qt::TextWordWrap, notice_);
}

void CompareCanvas::mousePressEvent(QMouseEvent* event)
{
    if (!drawing_.rowAt || event->button() != Qt::LeftButton)
        return;
    if (const ComparedRow* row = drawing_.rowAt(event->position(), area(), lineHeightOf(font())))
        onClick_(*row, event->type() == QEvent::MouseButtonDblClick);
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
