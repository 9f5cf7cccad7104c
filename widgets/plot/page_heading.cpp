#include "widgets/plot/page_heading.h"

#include "widgets/common/colours.h"

#include <QApplication>
#include <QPainter>

namespace pclens {

Picture pictureOfSheet(const QString& title, const QStringList& subtitles,
                       const std::function<void(QPainter& painter, const QRect& room, const QFont& font)>& paint)
{
    return {title, [=](QPaintDevice& device, QSize size, double scale, bool /*vector*/) {
                const QPalette palette = paperPalette();
                QPainter painter(&device);
                painter.scale(scale, scale);
                painter.fillRect(QRect({}, size), palette.base());
                QFont font;
                font.setPixelSize(12);
                QFont large = font;
                large.setPixelSize(15);
                large.setBold(true);
                int y = 4;
                const auto addLine = [&](const QString& text, const QFont& face, const QColor& colour) {
                    painter.setFont(face);
                    painter.setPen(colour);
                    y += QFontMetrics(face).height();
                    painter.drawText(8, y, QFontMetrics(face).elidedText(text, Qt::ElideRight, size.width() - 16));
                };
                addLine(title, large, palette.color(QPalette::Text));
                for (const QString& line : subtitles)
                    addLine(line, font, dimColour(palette));
                paint(painter, QRect({}, size).adjusted(0, y + 10, 0, 0), font);
            }};
}

double lineHeightOf(const QFont& font)
{
    return QFontMetricsF(font).height() + 3;
}

QRectF paintHeadingLines(QPainter& painter, QSize size, const QStringList& lines)
{
    const double line = lineHeightOf(QApplication::font());
    painter.fillRect(QRect({}, size), Qt::white);
    QRectF area = QRectF(QPointF(), size).adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin);
    for (bool isTitle = true; const QString& text : lines) {
        QFont font = QApplication::font();
        font.setBold(isTitle);
        font.setPointSizeF(font.pointSizeF() * (isTitle ? 1.2 : 0.92));
        painter.setFont(font);
        painter.setPen(std::exchange(isTitle, false) ? QColor(Qt::black) : dimColour(paperPalette()));
        painter.drawText(area.topLeft() + QPointF(0, 0.75 * line),
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(area.width())));
        area.setTop(area.top() + line);
    }
    painter.setFont(QApplication::font());
    return area.adjusted(0, line / 2, 0, 0);
}

} // namespace pclens
