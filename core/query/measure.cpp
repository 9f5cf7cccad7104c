#include "core/query/measure.h"

#include "core/stats/poisson.h"

#include <bitset>
#include <cmath>

namespace pclens {
namespace {

/// Past this many terms, trying each combination takes too long, and whole filters are taken as independent.
constexpr size_t maxImaginedTerms = 8;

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

using FilterTest = std::function<bool(const PcFilter&)>;

/// Whether no sample can pass `first` and fail `second`.
bool implies(const Term& first, const Term& second)
{
    ClassSet either = first.classes;
    either.add(second.classes);
    return first.kind == Term::Kind::Class && second.kind == Term::Kind::Class && either == second.classes;
}

/// Whether a sample could pass just those of `terms` whose bits are set.
bool isPossible(const std::vector<Term>& terms, const std::bitset<maxImaginedTerms>& passed)
{
    for (size_t i = 0; i < terms.size(); ++i) {
        for (size_t j = 0; j < terms.size(); ++j) {
            const bool opposites = terms[i].kind == Term::Kind::Kernel && terms[j].kind == Term::Kind::User;
            if ((opposites && passed[i] == passed[j]) || (passed[i] && !passed[j] && implies(terms[i], terms[j])))
                return false;
        }
    }
    return true;
}

/// Imagines a sample that counts in `source` but not in the sum `avoided`, and returns which filters it passes; or
/// nothing if there can be no such sample.
FilterTest imagineSample(const Metric& metric, const Source& source, const std::vector<Source>& avoided)
{
    const auto fits = [&](const FilterTest& passes) {
        return passes(source.filter) && std::ranges::none_of(avoided, [&](const Source& other) {
                   return other.event == source.event && passes(other.filter);
               });
    };
    std::vector<Term> terms;
    metric.collectTerms(terms);
    if (terms.size() > maxImaginedTerms) {
        const FilterTest passes = [&source](const PcFilter& filter) {
            return filter.passesAll() || filter.text() == source.filter.text();
        };
        return fits(passes) ? passes : nullptr;
    }
    for (size_t bits = 0; bits < size_t{1} << terms.size(); ++bits) {
        const std::bitset<maxImaginedTerms> passed(bits);
        const auto passes = [passed](const std::vector<Term>& all, const PcFilter& filter) {
            return filter.passes([&](const Term& term) {
                return passed[static_cast<size_t>(std::ranges::find(all, term) - all.begin())];
            });
        };
        if (fits(std::bind_front(passes, std::cref(terms))) && isPossible(terms, passed))
            return std::bind_front(passes, terms);
    }
    return nullptr;
}

} // namespace

Measure Measure::ofReadings(const Metric& metric)
{
    Measure measure;
    for (size_t sum = 0; sum < metric.sums.size(); ++sum)
        measure.parts_.emplace_back(Part{std::vector<double>(metric.sums.size()), {}, 0, false}).coefficients[sum] = 1;
    return measure;
}

std::optional<size_t> Measure::partFor(const Metric& metric, const Event& event, EventId id, double typicalPeriod,
                                       const std::function<bool(const PcFilter&)>& passes)
{
    // A net sum of gains and losses is no Poisson count, and nothing says how large the two profiles were.
    const bool fixed = event.minPeriod == event.maxPeriod && event.maxPeriod > 0;
    Part part{std::vector<double>(metric.sums.size()), fixed ? EventId() : id, fixed ? event.maxPeriod : typicalPeriod,
              event.sampled && event.minPeriod >= 0};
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
    const auto imagine = [&](size_t sum, const std::vector<Source>& avoided) {
        for (const Source& source : metric.sums[sum]) {
            if (const FilterTest passes = imagineSample(metric, source, avoided))
                partFor(metric, profile.events[source.event], source.event, typicalPeriods[source.event], passes);
        }
    };
    for (size_t sum = 0; sum < metric.sums.size(); ++sum) {
        if (std::ranges::all_of(parts_, [&](const Part& part) { return part.coefficients[sum] == 0; }))
            imagine(sum, {});
    }
    for (size_t sum = 0; sum < metric.sums.size(); ++sum) {
        for (size_t other = 0; other < metric.sums.size(); ++other) {
            const auto alike = [&](const Part& part) { return part.coefficients[sum] == part.coefficients[other]; };
            if (other != sum && std::ranges::all_of(parts_, alike))
                imagine(sum, metric.sums[other]);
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

std::vector<double> Measure::sumsOf(const Metric& metric, std::span<const Sums> parts) const
{
    std::vector<double> sums;
    combine(metric, valuesOf(parts), sums);
    for (size_t sum = 0; metric.ofReadings && sum < sums.size(); ++sum) {
        bool counted = false;
        for (size_t part = 0; part < parts_.size(); ++part)
            counted = counted || (parts_[part].coefficients[sum] != 0 && parts[part].count > 0);
        if (!counted)
            sums[sum] = std::numeric_limits<double>::quiet_NaN();
    }
    return sums;
}

std::optional<double> Measure::value(const Metric& metric, std::span<const Sums> row, std::span<const Sums> total) const
{
    // Sorting and laying out ask for every row's value, mostly of a plain sum.
    if (metric.formula.op == Operator::Set && !metric.ofReadings && !metric.sums[metric.formula.sum].empty()) {
        double sum = 0;
        for (size_t part = 0; part < parts_.size(); ++part)
            sum += parts_[part].coefficients[metric.formula.sum] * row[part].value;
        return std::isfinite(sum) ? std::optional(sum) : std::nullopt;
    }
    const std::vector<double> rowSums = sumsOf(metric, row);
    const std::vector<double> totalSums =
        uses(metric.formula, Operator::Total) ? sumsOf(metric, total) : std::vector<double>();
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
