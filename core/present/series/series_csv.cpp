#include "core/present/report.h"
#include "core/present/series/series_report.h"

#include <fmt/core.h>

namespace pclens {
namespace {

/// The value, and how far to trust it.
std::string csvFields(const Point& point, bool counted)
{
    if (!point.value)
        return counted ? "," : ",,";
    if (counted)
        return fmt::format("{},{:.4g}", *point.value, point.running);
    if (point.interval && point.interval->isBounded())
        return fmt::format("{},{},{}", *point.value, point.interval->low, point.interval->high);
    return fmt::format("{},,", *point.value);
}

} // namespace

std::string csvSeries(const SeriesSet& set)
{
    const bool counted = set.dataset.profile->hasReadings();
    std::string text = set.ofRuns() ? "run,command,place" : "start,end,place";
    for (const Series& series : set.series) {
        const std::string& name = series.metric.name;
        text += "," + csvField(name) + "," + csvField(name + (counted ? " running" : " low"));
        text += counted ? "" : "," + csvField(name + " high");
    }
    for (size_t slice = 0; slice < set.grid.count; ++slice) {
        const auto secondsAt = [&](size_t edge) { return static_cast<double>(set.grid.startOf(edge)) / 1e9; };
        const std::string when =
            set.ofRuns() ? fmt::format("{},{}", set.intervalOf(slice) + 1,
                                       csvField(set.dataset.profile->intervals[set.intervalOf(slice)].command))
                         : fmt::format("{},{}", secondsAt(slice), secondsAt(slice + 1));
        for (size_t place = 0; place <= set.places.size(); ++place) {
            text += "\n" + when + "," + (place == 0 ? "all" : csvField(set.places[place - 1]));
            for (const Series& series : set.series)
                text += "," + csvFields((place == 0 ? series.combined : series.byPlace[place - 1])[slice], counted);
        }
    }
    return text + "\n";
}

std::string csvScatters(std::span<const Scatter> scatters)
{
    std::string text = "metric,name,numerator,denominator,value\n";
    for (const Scatter& scatter : scatters) {
        for (const Scatter::Dot& dot : scatter.dots)
            text +=
                fmt::format("{},{},{},{},{}\n", csvField(scatter.ratio.metric.name), csvField(dot.name), dot.numerator,
                            dot.denominator, dot.ratio.value ? fmt::format("{}", *dot.ratio.value) : "");
    }
    return text;
}

} // namespace pclens
