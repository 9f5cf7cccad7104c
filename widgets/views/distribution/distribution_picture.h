#pragma once

#include "core/present/series/distribution_chart.h"
#include "widgets/common/picture.h"

namespace pclens {

struct NamedValues {
    std::string name;
    std::vector<double> values; ///< Finite, and in the order of the run.
};

/// Overlays the histograms of `lists` on common bins, in the colours of seriesColour(). `unit` is as for formatValue().
/// This sorts the values, so call it off the UI thread; painting the result is quick however many there are.
[[nodiscard]] std::shared_ptr<const DistributionChart>
chartOfValues(const std::string& unit, std::vector<NamedValues> lists, const DistributionStyle& style = {});

/// The picture of a whole chart, or of the parts that `viewports` show if there are any.
[[nodiscard]] Picture pictureOf(const std::shared_ptr<const DistributionChart>& chart, const QString& title,
                                const QStringList& subtitles, std::span<const Viewport> viewports = {});

} // namespace pclens
