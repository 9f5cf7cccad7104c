#include "widgets/views/distribution/distribution_picture.h"

#include "widgets/common/colours.h"
#include "widgets/plot/page_heading.h"
#include "widgets/views/distribution/distribution_sheet.h"

#include <QPainter>

namespace pclens {

Picture pictureOf(const std::shared_ptr<const DistributionChart>& chart, const QString& title,
                  const QStringList& subtitles, std::span<const Viewport> viewports)
{
    std::vector<Viewport> parts(viewports.begin(), viewports.end());
    for (size_t i = parts.size(); i < chart->overlays.size(); ++i)
        parts.push_back(chart->overlays[i].whole);
    Picture picture = pictureOfSheet(title, subtitles, [=](QPainter& painter, const QRect& room, const QFont& font) {
        DistributionSheet(*chart, parts, room, font, paperPalette()).paint(painter);
    });
    picture.leastHeight = DistributionSheet::heightFor(*chart) + 70;
    return picture;
}

std::shared_ptr<const DistributionChart> chartOfValues(const std::string& unit, std::vector<NamedValues> lists,
                                                       const DistributionStyle& style)
{
    std::vector<ValueSeries> series;
    series.reserve(lists.size());
    for (NamedValues& list : lists)
        series.push_back({{std::move(list.name), unit}, std::move(list.values)});
    Progress progress;
    return std::make_shared<const DistributionChart>(chartOf(std::move(series), style, progress));
}

} // namespace pclens
