#include "core/present/series/axis.h"

#include "core/query/figure.h"

#include <cmath>

namespace pclens {
namespace {

constexpr double largest = std::numeric_limits<double>::max();

std::vector<double> evenTicks(const Axis& axis, double most)
{
    const double rough = axis.high / most - axis.low / most;
    const double decade = std::pow(10.0, std::floor(std::log10(rough)));
    const std::array steps{decade, 2 * decade, 5 * decade, 10 * decade};
    const double step = *std::min(std::ranges::lower_bound(steps, rough), &steps.back());
    std::vector<double> values;
    for (int i = 0; i <= most && (std::ceil(axis.low / step) + i) * step <= axis.high; ++i)
        values.push_back((std::ceil(axis.low / step) + i) * step);
    return values;
}

} // namespace

Axis Axis::around(double least, double greatest, bool logarithmic)
{
    const Axis axis{least, greatest, logarithmic};
    if (least == greatest) {
        const double room = least == 0 ? 1 : std::abs(least) / 2;
        return {std::max(least - room, -largest), std::min(greatest + room, largest), logarithmic};
    }
    return axis.between(-0.02, 1.02);
}

double Axis::at(double value) const
{
    // Halves, because the difference of two finite values need not be finite.
    const double part = logarithmic
                            ? (std::log(std::max(value, 0.0)) - std::log(low)) / (std::log(high) - std::log(low))
                            : (value / 2 - low / 2) / (high / 2 - low / 2);
    return std::isnan(part) ? 0.5 : std::clamp(part, -10.0, 10.0);
}

double Axis::valueAt(double part) const
{
    if (!logarithmic)
        return std::clamp(std::lerp(low, high, part), -largest, largest);
    return std::clamp(std::exp(std::lerp(std::log(low), std::log(high), part)),
                      std::numeric_limits<double>::denorm_min(), largest);
}

std::vector<double> Axis::ticks(double most) const
{
    most = std::clamp(most, 2.5, 12.0);
    const double decades = logarithmic ? std::log10(high) - std::log10(low) : 0;
    if (decades < 0.8)
        return evenTicks(*this, most);
    const std::vector<double> factors =
        3 * decades <= most || decades < 2 ? std::vector{1.0, 2.0, 5.0} : std::vector{1.0};
    const auto stride = factors.size() > 1 ? 1 : static_cast<int>(std::ceil(decades / most));
    std::vector<double> values;
    for (auto power = static_cast<int>(std::floor(std::log10(low) / stride)) * stride; power <= std::log10(high);
         power += stride) {
        for (const double factor : factors) {
            if (const double value = factor * std::pow(10.0, power); contains(value))
                values.push_back(value);
        }
    }
    return values;
}

std::string tickText(double value, std::string_view unit, int digits)
{
    std::string text = formatValue(value, unit, digits);
    if (const size_t point = text.find('.'); point != std::string::npos) {
        const size_t end = std::min(text.find_first_not_of("0123456789", point + 1), text.size());
        const size_t last = text.find_last_not_of('0', end - 1);
        const size_t keep = last == point ? point : last + 1;
        text.erase(keep, end - keep);
    }
    return text;
}

} // namespace pclens
