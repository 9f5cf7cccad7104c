#pragma once

#include "widgets/common/picture.h"
#include "widgets/views/compare/drawings.h"

namespace pclens {

struct DistributionChart;

inline constexpr size_t usualBarCount = 15;

/// `drawing` on paper, under its title, its headline, the runs, the filters and the source of the noise.
[[nodiscard]] Picture pictureOf(const Drawing& drawing, const Comparison& comparison);

struct Histograms {
    std::shared_ptr<const DistributionChart> chart;
    Picture picture;
};

/// The calls or the runs of `row`, with a histogram for each label. It sorts them, so it may take a while.
/// Throws Error if no label has more than one.
[[nodiscard]] Histograms histogramsFor(const Comparison& comparison, const ComparedRow& row);
/// Only the picture of that.
[[nodiscard]] Picture histogramsOf(const Comparison& comparison, const ComparedRow& row);

/// The row that matters most among those with several values, or else the first. Throws Error if there is no row.
[[nodiscard]] const ComparedRow& rowForHistograms(const Comparison& comparison);

/// One self-contained page, with the bars and then `other`, if there is one.
[[nodiscard]] std::string pageOf(const std::shared_ptr<const Comparison>& comparison,
                                 const std::optional<Picture>& other = {}, size_t top = 0);

} // namespace pclens
