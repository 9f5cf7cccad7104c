#pragma once

// The charts of a comparison, for the screen and for pictures alike.

#include "core/analysis/compare/flame_difference.h"

#include <QPalette>
#include <QRectF>

namespace pclens {

struct Drawing {
    QString title{};
    Message headline{}; ///< On the total of what it draws.
    int lines = 0;      ///< The height that it needs, in lines of text.
    std::function<void(QPainter& painter, const QRectF& area, const QPalette& palette)> paint{};
    /// The row at `point`, or null. `line` is lineHeightOf() the font.
    std::function<const ComparedRow*(QPointF point, const QRectF& area, double line)> rowAt{};
};

/// The `count` largest changes, as bars with their 95% intervals.
[[nodiscard]] Drawing barsOf(const std::shared_ptr<const Comparison>& comparison, size_t count);

/// Functions whose names hold `search` are outlined.
[[nodiscard]] Drawing flameOf(const std::shared_ptr<const FlameDifference>& flame, const Comparison& comparison,
                              const QString& search = {});

/// Faded towards `ground` for a real change under the threshold, and grey for what is neither that nor a finding.
[[nodiscard]] QColor colourOf(const ComparedRow& row, const QColor& ground = Qt::white);

} // namespace pclens
