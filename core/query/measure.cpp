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

void widen(Interval& interval, const Interval& other)
{
    interval = {std::min(interval.low, other.low), std::max(interval.high, other.high)};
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
        if (range.low < 0 && range.high > 0)
            widen(interval, intervalOf(whole, &operand));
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

using FilterTest = Measure::FilterTest;

std::vector<double> coefficientsOf(const Metric& metric, EventId event, const FilterTest& passes)
{
    std::vector<double> coefficients(metric.sums.size());
    for (size_t sum = 0; sum < metric.sums.size(); ++sum) {
        for (const Source& source : metric.sums[sum]) {
            if (source.event == event && passes(source.filter))
                coefficients[sum] += source.coefficient;
        }
    }
    return coefficients;
}

bool anyCounts(const std::vector<double>& coefficients)
{
    return std::ranges::any_of(coefficients, [](double coefficient) { return coefficient != 0; });
}

/// Whether no sample can pass `first` and fail `second`.
bool implies(const Term& first, const Term& second)
{
    ClassSet either = first.classes;
    either.add(second.classes);
    return first.kind == Key::Class && second.kind == Key::Class && either == second.classes;
}

/// Whether a sample could pass just those of `terms` whose bits are set.
bool isPossible(const std::vector<Term>& terms, const std::bitset<maxImaginedTerms>& passed)
{
    for (size_t i = 0; i < terms.size(); ++i) {
        for (size_t j = 0; j < terms.size(); ++j) {
            const bool opposites = terms[i].kind == Key::Kernel && terms[j].kind == Key::User;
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

Measure Measure::ofPools(const Metric& metric)
{
    Measure measure;
    for (size_t sum = 0; sum < metric.sums.size(); ++sum)
        measure.parts_.emplace_back(Part{std::vector<double>(metric.sums.size()), {}, 0, false}).coefficients[sum] = 1;
    return measure;
}

std::optional<size_t> Measure::partFor(const Metric& metric, const Event& event, EventId id, double typicalPeriod,
                                       const FilterTest& passes, std::span<const FilterTest> guesses)
{
    const bool fixed = event.minPeriod == event.maxPeriod && event.maxPeriod > 0;
    // A net sum of gains and losses is no Poisson count, and nothing says how large the two profiles were.
    Part part{.coefficients = coefficientsOf(metric, id, passes),
              .event = fixed ? EventId() : id,
              .typicalPeriod = fixed ? event.maxPeriod : typicalPeriod,
              .sampled = event.sampled && !event.complete && event.minPeriod >= 0,
              .averaged = event.averaged,
              .unknownCode = !guesses.empty()};
    for (const FilterTest& guess : guesses)
        part.guessed.push_back(coefficientsOf(metric, id, guess));
    if (std::ranges::count(part.guessed, part.coefficients) == std::ssize(part.guessed))
        part.guessed.clear();
    if (!anyCounts(part.coefficients) && part.guessed.empty())
        return std::nullopt;
    return intern(std::move(part));
}

size_t Measure::uncountedPart(const Metric& metric)
{
    return intern({std::vector<double>(metric.sums.size()), {}, 0, false});
}

size_t Measure::intern(Part part)
{
    const auto index = static_cast<size_t>(std::ranges::find(parts_, part) - parts_.begin());
    if (index < parts_.size())
        return index;
    // Most guesses agree on all that a metric tests.
    for (size_t guess = 0; guess < part.guessed.size(); ++guess) {
        const auto agrees = [&](size_t other) {
            const auto alike = [&](const Part& each) {
                return each.guessed.empty() || each.guessed[guess] == each.guessed[other];
            };
            return alike(part) && std::ranges::all_of(parts_, alike);
        };
        if (std::ranges::none_of(distinctGuesses_, agrees))
            distinctGuesses_.push_back(guess);
    }
    parts_.push_back(std::move(part));
    return index;
}

bool Measure::wouldCount(const Metric& metric, EventId event, const FilterTest& passes)
{
    return anyCounts(coefficientsOf(metric, event, passes));
}

uint64_t Measure::samples(std::span<const Sums> row) const
{
    uint64_t count = 0;
    for (size_t part = 0; part < parts_.size(); ++part)
        count += anyCounts(parts_[part].coefficients) ? row[part].count : 0;
    return count;
}

std::vector<double> Measure::factors(const Metric& metric) const
{
    std::vector<double> factors;
    std::vector<Sums> alone(parts_.size());
    for (Sums& part : alone) {
        part = {1, 1, 1};
        factors.push_back(metric.additive ? filteredValue(metric, alone, alone).value_or(0) : 0);
        part = {};
    }
    return factors;
}

bool Measure::hasGuesses() const
{
    return !distinctGuesses_.empty();
}

bool Measure::knowsNothing(std::span<const Sums> row) const
{
    if (!hasGuesses())
        return false;
    bool depends = false;
    for (size_t part = 0; part < parts_.size(); ++part) {
        if (row[part].count > 0 && !parts_[part].unknownCode)
            return false;
        depends = depends || (row[part].count > 0 && !parts_[part].guessed.empty());
    }
    return depends;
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

void Measure::combine(const Metric& metric, std::span<const double> parts, std::vector<double>& sums,
                      std::optional<size_t> guess) const
{
    sums.resize(metric.sums.size());
    for (size_t sum = 0; sum < sums.size(); ++sum) {
        sums[sum] = metric.sums[sum].empty() ? std::numeric_limits<double>::quiet_NaN() : 0;
        for (size_t index = 0; index < parts_.size(); ++index) {
            const Part& part = parts_[index];
            sums[sum] +=
                (guess && !part.guessed.empty() ? part.guessed[*guess] : part.coefficients)[sum] * parts[index];
        }
    }
}

std::vector<double> Measure::sumsOf(const Metric& metric, std::span<const Sums> parts) const
{
    std::vector<double> sums;
    combine(metric, valuesOf(parts), sums);
    for (size_t sum = 0; sum < sums.size(); ++sum) {
        uint64_t count = 0;
        bool averaged = false;
        for (size_t part = 0; part < parts_.size(); ++part) {
            count += parts_[part].coefficients[sum] != 0 ? parts[part].count : 0;
            averaged = averaged || (parts_[part].coefficients[sum] != 0 && parts_[part].averaged);
        }
        if (count == 0 && (!metric.absentIsZero || averaged))
            sums[sum] = std::numeric_limits<double>::quiet_NaN();
        else if (averaged)
            sums[sum] /= static_cast<double>(count);
    }
    return sums;
}

std::optional<double> Measure::value(const Metric& metric, std::span<const Sums> row, std::span<const Sums> total) const
{
    return knowsNothing(row) ? std::nullopt : filteredValue(metric, row, total);
}

std::optional<double> Measure::filteredValue(const Metric& metric, std::span<const Sums> row,
                                             std::span<const Sums> total) const
{
    // Sorting and laying out ask for every row's value, mostly of a plain sum.
    if (metric.formula.op == Operator::Set && metric.additive && metric.absentIsZero &&
        !metric.sums[metric.formula.sum].empty()) {
        double sum = 0;
        for (size_t part = 0; part < parts_.size(); ++part)
            sum += parts_[part].coefficients[metric.formula.sum] * row[part].value;
        return std::isfinite(sum) ? std::optional(sum) : std::nullopt;
    }
    const std::vector<double> rowSums = sumsOf(metric, row);
    const std::vector<double> totalSums =
        uses(metric.formula, Operator::Total) ? sumsOf(metric, total) : std::vector<double>();
    const double result = evaluate(metric.formula, {rowSums, totalSums});
    return std::isnan(result) ? std::nullopt : std::optional(std::min(result, ceilingOf(metric)));
}

std::optional<Interval> Measure::interval(const Metric& metric, std::span<const Sums> row,
                                          std::span<const Sums> total) const
{
    const std::span<const Sums> used = uses(metric.formula, Operator::Total) ? total : row;
    bool inDoubt = false;
    for (size_t part = 0; part < parts_.size(); ++part)
        inDoubt = inDoubt || (used[part].count > 0 && !parts_[part].guessed.empty());
    if ((!inDoubt && std::ranges::none_of(parts_, &Part::sampled)) || !value(metric, row, total))
        return std::nullopt;

    Interval result = intervalUnder(std::nullopt, metric, row, total);
    for (const size_t guess : inDoubt ? distinctGuesses_ : std::vector<size_t>())
        widen(result, intervalUnder(guess, metric, row, total));
    result = {std::min(result.low, ceilingOf(metric)), std::min(result.high, ceilingOf(metric))};
    return result;
}

Interval Measure::intervalUnder(std::optional<size_t> guess, const Metric& metric, std::span<const Sums> row,
                                std::span<const Sums> total) const
{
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
            combine(metric, values.first(count), rowSums, guess);
            if (withRest) {
                combine(metric, values.last(count), totalSums, guess);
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
