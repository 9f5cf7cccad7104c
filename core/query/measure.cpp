#include "core/query/measure.h"

#include "core/stats/poisson.h"

#include <cmath>

namespace pclens {
namespace {

std::vector<double> valuesOf(std::span<const Sums> parts)
{
    std::vector<double> values(parts.size());
    std::ranges::transform(parts, values.begin(), &Sums::value);
    return values;
}

/// The interval of `formula`, with a part of it taken as 0.
using IntervalOf = std::function<Interval(const Formula& formula, const Formula* zeroed)>;

/// Widens `interval` where the formula turns or breaks between its ends: at abs() of something that may be 0, and at a
/// divisor that may be.
void allowForZeros(const Formula& whole, const Formula& node, bool inTotal, const IntervalOf& intervalOf,
                   Interval& interval)
{
    if (node.op == Operator::Abs || node.op == Operator::Divide) {
        const Formula& operand = node.operands.back();
        const Interval range = intervalOf(inTotal ? Formula{Operator::Total, 0, 0, {operand}} : operand, nullptr);
        if (range.low < 0 && range.high > 0) {
            const Interval atZero = intervalOf(whole, &operand);
            interval = {std::min(interval.low, atZero.low), std::max(interval.high, atZero.high)};
        }
    }
    for (const Formula& operand : node.operands)
        allowForZeros(whole, operand, inTotal || node.op == Operator::Total, intervalOf, interval);
}

bool canChangeSign(const Metric& metric)
{
    const auto subtracts = [](const std::vector<Source>& sum) {
        return std::ranges::any_of(sum, [](const Source& source) { return source.coefficient < 0; });
    };
    return std::ranges::any_of(metric.sums, subtracts) || uses(metric.formula, Operator::Subtract) ||
           uses(metric.formula, Operator::Negate) || uses(metric.formula, Operator::Log);
}

} // namespace

std::optional<size_t> Measure::partFor(const Metric& metric, const Event& event, EventId id, double typicalPeriod,
                                       const std::function<bool(const PcFilter&)>& passes)
{
    const bool fixed = event.minPeriod == event.maxPeriod && event.maxPeriod > 0;
    Part part{std::vector<double>(metric.sums.size()), fixed ? EventId() : id, fixed ? event.maxPeriod : typicalPeriod,
              event.sampled};
    for (size_t sum = 0; sum < metric.sums.size(); ++sum) {
        for (const Source& source : metric.sums[sum]) {
            if (source.event == id && passes(source.filter))
                part.coefficients[sum] += source.coefficient;
        }
    }
    if (std::ranges::all_of(part.coefficients, [](double coefficient) { return coefficient == 0; }))
        return std::nullopt;
    const auto index = static_cast<size_t>(std::ranges::find(parts_, part) - parts_.begin());
    if (index == parts_.size())
        parts_.push_back(std::move(part));
    return index;
}

void Measure::addEmptyParts(const Metric& metric, const Profile& profile,
                            const IdVector<EventId, double>& typicalPeriods)
{
    for (size_t sum = 0; sum < metric.sums.size(); ++sum) {
        if (std::ranges::any_of(parts_, [&](const Part& part) { return part.coefficients[sum] != 0; }))
            continue;
        for (const Source& source : metric.sums[sum]) {
            partFor(
                metric, profile.events[source.event], source.event, typicalPeriods[source.event],
                [&](const PcFilter& filter) { return filter.passesAll() || filter.text() == source.filter.text(); });
        }
    }
}

void Measure::combine(const Metric& metric, std::span<const double> parts, std::vector<double>& sums) const
{
    sums.resize(metric.sums.size());
    for (size_t sum = 0; sum < sums.size(); ++sum) {
        sums[sum] = metric.sums[sum].empty() ? std::numeric_limits<double>::quiet_NaN() : 0;
        for (size_t part = 0; part < parts_.size(); ++part)
            sums[sum] += parts_[part].coefficients[sum] * parts[part];
    }
}

std::optional<double> Measure::value(const Metric& metric, std::span<const Sums> row, std::span<const Sums> total) const
{
    std::vector<double> rowSums;
    std::vector<double> totalSums;
    combine(metric, valuesOf(row), rowSums);
    if (uses(metric.formula, Operator::Total))
        combine(metric, valuesOf(total), totalSums);
    const double result = evaluate(metric.formula, {rowSums, totalSums});
    return std::isnan(result) ? std::nullopt : std::optional(result);
}

std::optional<Interval> Measure::interval(const Metric& metric, std::span<const Sums> row,
                                          std::span<const Sums> total) const
{
    if (std::ranges::none_of(parts_, &Part::sampled) || !value(metric, row, total))
        return std::nullopt;

    // For total(), the samples outside the row are further independent parts. The total row has none.
    const size_t count = parts_.size();
    const bool withRest = uses(metric.formula, Operator::Total) && row.data() != total.data();
    std::vector<Estimate> estimates;
    for (size_t i = 0; i < (withRest ? 2 * count : count); ++i) {
        const Part& part = parts_[i % count];
        const Sums sums = i < count ? row[i] : total[i - count].without(row[i - count]);
        estimates.push_back(part.sampled ? estimate(sums, part.typicalPeriod)
                                         : Estimate{sums.value, {sums.value, sums.value}});
    }

    std::vector<double> rowSums;
    std::vector<double> totalSums;
    const IntervalOf intervalOf = [&](const Formula& formula, const Formula* zeroed) {
        return propagate(estimates, [&](std::span<const double> values) {
            combine(metric, values.first(count), rowSums);
            if (withRest) {
                combine(metric, values.last(count), totalSums);
                std::ranges::transform(totalSums, rowSums, totalSums.begin(), std::plus());
            }
            return evaluate(formula, {rowSums, withRest ? totalSums : rowSums, zeroed});
        });
    };
    Interval result = intervalOf(metric.formula, nullptr);
    if (canChangeSign(metric))
        allowForZeros(metric.formula, metric.formula, false, intervalOf, result);
    return result;
}

} // namespace pclens
