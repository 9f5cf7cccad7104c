#include "widgets/views/compare/web_page.h"

#include "core/present/comparison/plots.h"
#include "core/present/comparison/report.h"
#include "widgets/plot/plot_view.h"

namespace pclens {
namespace {

/// Without the prologue of a file of its own.
std::string inlineSvgOf(const Picture& picture, int leastHeight)
{
    const QByteArray svg = svgOf(picture, {usualPictureSize.width(), std::max(picture.leastHeight, leastHeight)});
    return svg.mid(svg.indexOf("<svg")).toStdString();
}

} // namespace

std::string pageOf(const std::shared_ptr<const Comparison>& comparison, const std::optional<Picture>& other, size_t top)
{
    std::vector<std::string> pictures{inlineSvgOf(pictureOf(changesPlot(comparison)), 350)};
    if (other)
        pictures.push_back(inlineSvgOf(*other, 500));
    return htmlReport(*comparison, pictures, top);
}

} // namespace pclens
