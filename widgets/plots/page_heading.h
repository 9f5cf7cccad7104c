#pragma once

#include "widgets/common/colours.h"

#include <QPainter>

namespace pclens {

/// Clears the page of an exported picture, writes its title and subtitles, and returns the room that is left.
inline QRect paintPageHeading(QPainter& painter, QSize size, const QFont& font, const QString& title,
                              const QStringList& subtitles)
{
    const QPalette palette = paperPalette();
    painter.fillRect(QRect({}, size), palette.base());
    QFont large = font;
    large.setPixelSize(font.pixelSize() * 5 / 4);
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
    return QRect({}, size).adjusted(0, y + 10, 0, 0);
}

} // namespace pclens
