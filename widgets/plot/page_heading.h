#pragma once

// What exported pictures have above their charts.

#include "widgets/common/picture.h"

#include <QPalette>

namespace pclens {

/// A picture that has its title and subtitles, and below them what `paint` puts in the room that is left.
[[nodiscard]] Picture
pictureOfSheet(const QString& title, const QStringList& subtitles,
               const std::function<void(QPainter& painter, const QRect& room, const QFont& font)>& paint);

/// The height of a line of a drawing that is set in `font`.
[[nodiscard]] double lineHeightOf(const QFont& font);

inline constexpr double pageMargin = 10;

/// Clears a page, writes a title and then the other `lines` in the application's font, and returns the room that is
/// left.
[[nodiscard]] QRectF paintHeadingLines(QPainter& painter, QSize size, const QStringList& lines);

} // namespace pclens
