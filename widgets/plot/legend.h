#pragma once

#include <QFontMetricsF>
#include <QPalette>

#include <vector>

namespace pclens {

/// What each colour means. A remark has no colour.
using Legend = std::vector<std::pair<QColor, QString>>;

[[nodiscard]] int linesOf(const Legend& legend, const QFontMetricsF& metrics, double width);

/// Spreads its lines over the height of `place`.
void paintLegend(QPainter& painter, const QRectF& place, const Legend& legend, const QPalette& palette);

} // namespace pclens
