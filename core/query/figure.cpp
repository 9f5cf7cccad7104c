#include "core/query/figure.h"

#include "core/support/time_units.h"

#include <fmt/core.h>

#include <cmath>

namespace pclens {
namespace {

constexpr std::string_view dash = "–";

int magnitudeOf(double value)
{
    return value == 0 ? 0 : static_cast<int>(std::floor(std::log10(std::abs(value))));
}

double rounded(double value, int digits)
{
    const double step = std::pow(10.0, magnitudeOf(value) - digits + 1);
    return step > 0 ? std::round(value / step) * step : value;
}

std::string plain(double value, int digits)
{
    if (value == 0)
        return "0";
    const int magnitude = magnitudeOf(rounded(value, digits) * (1 + 1e-12));
    if (magnitude < -4 || magnitude > 5)
        return fmt::format("{:.{}e}", value, digits - 1);
    return fmt::format("{:.{}f}", value, std::max(0, digits - 1 - magnitude));
}

template <size_t Count>
std::string scaled(double value, int digits, const std::array<std::string_view, Count>& suffixes)
{
    size_t step = 0;
    for (; step + 1 < Count && std::abs(rounded(value, std::max(digits, 3))) >= 1000; ++step)
        value /= 1000;
    return plain(value, digits).append(suffixes[step]);
}

/// Half the interval's width, as a part of the value.
double relativeError(const Figure& figure)
{
    if (!figure.value || !figure.interval || figure.interval->high == figure.interval->low)
        return 0;
    return (figure.interval->high - figure.interval->low) / 2 / std::abs(*figure.value);
}

} // namespace

std::string formatValue(double value, std::string_view unit, int digits)
{
    using Names = std::array<std::string_view, 4>;
    if (unit == "%")
        return formatShare(value, digits);
    if (unit == "percent")
        return formatShare(value / 100, digits);
    if (value == 0)
        return "0";
    if (const double factor = nanosecondsIn(unit); factor > 0)
        return scaled(value * factor, digits, Names{" ns", " µs", " ms", " s"});
    // A rate reads best per second.
    if (const size_t slash = unit.find('/'); slash != std::string_view::npos) {
        if (const double length = nanosecondsIn(unit.substr(slash + 1)); length > 0 && length < 1e9)
            return formatValue(value * 1e9 / length, unit.substr(0, slash), digits) + "/s";
    }
    if (unit == "bytes" && std::abs(value) >= 1000)
        return scaled(value, digits, std::array<std::string_view, 5>{" B", " kB", " MB", " GB", " TB"});

    const std::string suffix = unit.empty() ? "" : " " + std::string(unit == "bytes" ? "B" : unit);
    if (std::abs(value) < 10'000)
        return (value == std::round(value) ? fmt::format("{:.0f}", value) : plain(value, digits)) + suffix;
    return scaled(value, digits, std::array<std::string_view, 6>{"", " k", " M", " G", " T", " P"}) + suffix;
}

std::string formatShare(double share, int digits)
{
    const double percent = 100 * share;
    if (percent != 0 && std::abs(percent) < 0.01)
        return percent > 0 ? "<0.01%" : ">-0.01%";
    if (percent == 100)
        return "100%";
    // Never round a part up to the whole.
    if (percent < 100 && rounded(percent, digits) >= 100) {
        const int decimals = std::max(1, digits - 2);
        return fmt::format("{:.{}f}%", std::min(percent, 100 - std::pow(0.1, decimals)), decimals);
    }
    return plain(percent, std::min(digits, std::max(1, magnitudeOf(percent) + 3))) + "%";
}

int digitsFor(double value, double spread, int least)
{
    const double digits = std::floor(std::log10(std::abs(value))) - std::floor(std::log10(spread)) + 2;
    return std::isfinite(digits) ? static_cast<int>(std::clamp<double>(digits, least, 15)) : least;
}

std::string displayUnit(const Metric& metric)
{
    return metric.fraction ? "%" : metric.unit;
}

int Figure::digits() const
{
    const double error = relativeError(*this);
    return 2 + (error < 0.1 ? 1 : 0) + (error < 0.005 ? 1 : 0);
}

bool Figure::isThin() const
{
    return relativeError(*this) > 0.5;
}

std::string Figure::valueText() const
{
    return value ? formatValue(*value, unit, digits()) : std::string(dash);
}

std::string Figure::shareText() const
{
    return share ? formatShare(*share, std::min(digits(), 3)) : std::string(dash);
}

std::string Figure::intervalText() const
{
    if (!interval || !interval->isBounded())
        return std::string(dash);
    return formatValue(interval->low, unit, digits()) + " … " + formatValue(interval->high, unit, digits());
}

Figure figureOf(const Table& table, RowId row, size_t metric, Cost cost)
{
    const std::optional<double> value = table.value(row, metric, cost);
    return {value, table.interval(row, metric, cost), value ? table.share(row, metric, cost) : std::nullopt,
            table.samples(row, metric, cost), displayUnit(table.metrics()[metric])};
}

} // namespace pclens
