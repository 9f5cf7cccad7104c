#include "core/present/plot.h"

#include "core/query/figure.h"

#include <algorithm>
#include <cmath>

namespace pclens {
namespace {

/// No axis can be drawn beyond it.
constexpr double largest = 1e249;

/// The least and the greatest of the values that have a place on a scale.
struct Bounds {
    bool logarithmic = false;
    double low = largest;
    double high = -largest;

    void add(Interval ends)
    {
        for (const double value : {ends.low, ends.high}) {
            if (std::isfinite(value) && (!logarithmic || value > 0)) {
                low = std::min(low, std::max(value, -largest));
                high = std::max(high, std::min(value, largest));
            }
        }
    }
};

} // namespace

bool areAlike(const Scale& one, const Scale& other)
{
    const auto ends = [](const Scale& scale) {
        return scale.range ? std::optional(std::pair(scale.range->low, scale.range->high)) : std::nullopt;
    };
    return one.kind == other.kind && one.unit == other.unit && one.categories == other.categories &&
           ends(one) == ends(other) &&
           (one.title == other.title || one.title.pattern.empty() || other.title.pattern.empty());
}

Interval rangeOf(const Scale& scale, std::span<const Mark* const> marks, bool alongY, bool withErrors)
{
    const bool logarithmic = scale.kind == Scale::Kind::Logarithmic;
    if (scale.range && scale.range->low < scale.range->high && (!logarithmic || scale.range->low > 0))
        return {std::max(scale.range->low, -largest), std::min(scale.range->high, largest)};
    if (scale.kind == Scale::Kind::Categories)
        return {-0.5, static_cast<double>(std::max<size_t>(scale.categories.size(), 1)) - 0.5};

    Bounds values{logarithmic};
    Bounds errors{logarithmic};
    for (const Mark* mark : marks) {
        for (const Datum& datum : mark->data) {
            values.add(alongY ? datum.y : datum.x);
            if (withErrors && datum.error)
                errors.add(*datum.error);
        }
    }
    if (values.low > values.high)
        return logarithmic ? Interval{1, 10} : Interval{0, 1};
    Interval range{values.low, values.high};
    if (range.low == range.high)
        range = {range.low - std::abs(range.low) / 2, range.high == 0 ? 1 : range.high + std::abs(range.high) / 2};
    // One vast interval must not flatten all the values; it runs off the edge instead.
    const double reach = std::max(std::abs(range.low), std::abs(range.high)) / 2;
    range = {std::clamp(errors.low, logarithmic ? range.low / 2 : range.low - reach, range.low),
             std::clamp(errors.high, range.high, range.high + reach)};
    if (scale.kind == Scale::Kind::Hidden)
        return range;
    const double margin = alongY ? 0.06 : 0.02;
    return {range.low == 0 ? 0 : valueAt(scale, range, -margin), valueAt(scale, range, 1 + margin)};
}

double partOf(const Scale& scale, Interval range, double value)
{
    if (scale.kind != Scale::Kind::Logarithmic)
        return (value - range.low) / (range.high - range.low);
    // What has no logarithm lies on the edge.
    return value <= 0 ? 0 : (std::log(value) - std::log(range.low)) / (std::log(range.high) - std::log(range.low));
}

double valueAt(const Scale& scale, Interval range, double part)
{
    if (scale.kind != Scale::Kind::Logarithmic)
        return std::lerp(range.low, range.high, part);
    return std::clamp(std::exp(std::lerp(std::log(range.low), std::log(range.high), part)), 1 / largest, largest);
}

std::string tickLabel(double value, double step, std::string_view unit)
{
    if (std::abs(value) < step / 1000)
        return "0";
    std::string text = formatValue(value, unit, digitsFor(value, step));
    if (const size_t point = text.find('.'); point != std::string::npos) {
        const size_t end = std::min(text.find_first_not_of("0123456789", point + 1), text.size());
        const size_t last = text.find_last_not_of('0', end - 1);
        const size_t keep = last == point ? point : last + 1;
        text.erase(keep, end - keep);
    }
    return text;
}

} // namespace pclens
