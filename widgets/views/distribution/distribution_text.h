#pragma once

// The words on and around a chart of distributions.

#include "core/present/series/distribution_chart.h"

#include <QStringList>

namespace pclens {

[[nodiscard]] QString titleOf(const DistributionChart& chart);
[[nodiscard]] QString nameOf(Marker marker);

/// What the axis of values, and the other one, measure.
[[nodiscard]] QString valueAxisTitle(const Overlay& overlay, const DistributionStyle& style);
[[nodiscard]] QString otherAxisTitle(const Overlay& overlay, const DistributionStyle& style);

/// What the marks mean, and what was left out.
[[nodiscard]] QString noteOn(const DistributionChart& chart, std::span<const Viewport> viewports);

/// Like "12 (2.40%)".
[[nodiscard]] QString countText(const Layer& layer, size_t count);
/// Like "1.20 ms", or "×1.25" if they are logarithmic.
[[nodiscard]] QString widthText(const Bins& bins, const std::string& unit);

/// What there is at one place along an overlay's horizontal axis.
struct ReadOut {
    double from = 0; ///< The stretch of that axis that it is about.
    double to = 0;
    QString heading{};
    QStringList values{}; ///< One for each layer.
};

/// `from` and `to` are the values at the sides of a pixel.
[[nodiscard]] std::optional<ReadOut> readOutOf(const Overlay& overlay, const Viewport& viewport,
                                               const DistributionStyle& style, double from, double to);

} // namespace pclens
