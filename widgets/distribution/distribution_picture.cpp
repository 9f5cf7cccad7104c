#include "widgets/distribution/distribution_picture.h"

#include "widgets/common/colours.h"
#include "widgets/distribution/distribution_sheet.h"
#include "widgets/plots/page_heading.h"

#include <QPainter>

namespace pclens {

Picture pictureOf(const std::shared_ptr<const DistributionChart>& chart, const QString& title,
                  const QStringList& subtitles, std::span<const Viewport> viewports)
{
    std::vector<Viewport> parts(viewports.begin(), viewports.end());
    for (size_t i = parts.size(); i < chart->overlays.size(); ++i)
        parts.push_back(chart->overlays[i].whole);
    const auto paint = [=](QPaintDevice& device, QSize size, double scale, bool /*vector*/) {
        const QPalette palette = paperPalette();
        QPainter painter(&device);
        painter.scale(scale, scale);
        QFont font;
        font.setPixelSize(12);
        const QRect rest = paintPageHeading(painter, size, font, title, subtitles);
        DistributionSheet(*chart, parts, rest, font, palette).paint(painter);
    };
    return {title, paint, DistributionSheet::heightFor(*chart) + 70};
}

Picture pictureOfValues(const QString& title, const QStringList& subtitles, const std::string& unit,
                        std::vector<NamedValues> lists, const DistributionStyle& style)
{
    std::vector<ValueSeries> series;
    series.reserve(lists.size());
    for (NamedValues& list : lists)
        series.push_back({{std::move(list.name), unit}, std::move(list.values)});
    Progress progress;
    return pictureOf(std::make_shared<const DistributionChart>(chartOf(std::move(series), style, progress)), title,
                     subtitles);
}

} // namespace pclens
