#pragma once

#include "core/analysis/balance.h"
#include "core/stats/histogram.h"
#include "widgets/common/picture.h"

#include <QFontMetricsF>
#include <QPalette>

class QPainter;

namespace pclens {

/// One row of a balance: a bar for each member, and beside them the histogram of those values.
class BalanceDrawing {
public:
    BalanceDrawing(std::shared_ptr<const Balance> balance, RowId row);

    [[nodiscard]] const Balance& balance() const { return *balance_; }
    [[nodiscard]] RowId row() const { return row_; }
    [[nodiscard]] QString title() const;
    /// The figures, and how far to trust them.
    [[nodiscard]] QString summary() const;

    /// `marked` is a member to set off.
    void paint(QPainter& painter, const QRectF& area, const QPalette& palette, std::optional<size_t> marked = {}) const;

    /// `area` and `metrics` are those that it was painted with. Of members that share a pixel, it gives the largest.
    [[nodiscard]] std::optional<size_t> memberAt(QPointF point, const QRectF& area, const QFontMetricsF& metrics) const;
    [[nodiscard]] QString tipAt(QPointF point, const QRectF& area, const QFontMetricsF& metrics) const;

    [[nodiscard]] Picture picture() const;

private:
    [[nodiscard]] const Spread& spread() const { return balance_->columns[0].spreads[row_]; }
    [[nodiscard]] QString valueText(double value) const;
    [[nodiscard]] size_t barCount(const QRectF& plot) const;
    [[nodiscard]] size_t largestIn(size_t bar, size_t bars) const;
    void paintBars(QPainter& painter, const QRectF& plot, const QPalette& palette, std::optional<size_t> marked) const;
    void paintNames(QPainter& painter, const QRectF& plot) const;
    void paintHistogram(QPainter& painter, const QRectF& plot, const QPalette& palette) const;

    std::shared_ptr<const Balance> balance_;
    RowId row_;
    std::vector<std::optional<double>> values_;
    Histogram histogram_;
};

} // namespace pclens
