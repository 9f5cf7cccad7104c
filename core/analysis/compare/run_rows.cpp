#include "core/analysis/compare/run_rows.h"

#include "core/analysis/compare/single_runs.h"
#include "core/stats/repeats.h"

#include <fmt/core.h>

#include <cmath>

namespace pclens {
namespace {

constexpr double intervalWidth = 2 * 1.96;
constexpr uint64_t fewestSamples = 10;

/// A row over the runs of one label in which it has a value.
struct Summary {
    std::vector<double> values{}; ///< Empty if it has none.
    uint64_t samples = 0;
    CountMean count{0, 0, 0};
    Estimate estimate{};
    RepeatScatter scatter{};
};

Summary summaryOf(const ComparedRuns& runs, const Observations& row, size_t label)
{
    Summary summary;
    double down = 0;
    double up = 0;
    for (size_t run = 0; run < row.size(); ++run) {
        if (runs.all[run].label != label)
            continue;
        const Observation& seen = row[run];
        summary.samples += seen.samples;
        if (!seen.value)
            continue;
        summary.values.push_back(*seen.value);
        summary.count.variance += seen.variance;
        summary.count.next = std::max(summary.count.next, seen.next);
        down = std::hypot(down, *seen.value - seen.interval.low);
        up = std::hypot(up, seen.interval.high - *seen.value);
    }
    if (summary.values.empty())
        return summary;
    const auto count = static_cast<double>(summary.values.size());
    summary.scatter = scatterOf(summary.values, summary.count.variance / count);
    const double mean = summary.scatter.mean;
    summary.count = {mean, summary.count.variance / (count * count), summary.count.next / count};
    summary.estimate = {mean, {mean - down / count, mean + up / count}};
    return summary;
}

std::vector<Summary> summariesOf(const ComparedRuns& runs, const Observations& row)
{
    std::vector<Summary> summaries(runs.labels.size());
    for (size_t label = 0; label < summaries.size(); ++label)
        summaries[label] = summaryOf(runs, row, label);
    return summaries;
}

void addScatters(const std::vector<Summary>& summaries, std::vector<RepeatScatter>& scatters)
{
    for (const Summary& summary : summaries) {
        if (summary.scatter.freedom > 0 && std::isfinite(summary.scatter.expected))
            scatters.push_back(summary.scatter);
    }
}

/// Tests the rows of sampled profiles.
class SampledTest {
public:
    SampledTest(const ComparedRuns& runs, const std::vector<Observations>& rows, bool asCounts, Progress& progress)
        : dispersion_(scattersOf(runs, std::span(rows).subspan(1))),
          drift_(driftOf(scattersOf(runs, std::span(rows).first(1)))), single_(singleRunsOf(runs, progress)),
          asCounts_(asCounts)
    {
    }

    void test(const std::vector<Summary>& summaries, bool isTotal, Candidate& candidate) const
    {
        const Summary& before = summaries.front();
        const Summary& after = summaries.back();
        if (single_) {
            candidate.row.evidence = testSingleRuns(before, after);
            return;
        }
        std::vector<RepeatScatter> own;
        addScatters(summaries, own);
        const double size = (before.scatter.size() + after.scatter.size()) / 2;
        const Dispersion dispersion = isTotal ? dispersion_.ofTotal(own) : dispersion_.of(size, own);
        // Three times the variance, since the luckiest of many rows adds its own noise to the drift.
        const double drift = 3 * drift_.relativeVariance;
        if (!isTotal && isSteadierThan(std::max(dispersion.factor, drift * size), own)) {
            const double step = std::max(before.count.next, after.count.next);
            candidate.row.evidence = weakerOf(compare(before, after, {}), compareMeans(meanOfRuns(before.values, step),
                                                                                       meanOfRuns(after.values, step)));
            return;
        }
        candidate.row.evidence = compare(before, after, dispersion);
        const auto drifting = [&](const Summary& summary) {
            const auto count = static_cast<double>(summary.values.size());
            const double mean = summary.scatter.mean;
            return MeasuredMean{mean, drift * mean * mean / count, count, drift_.freedom / 2};
        };
        if (drift_.relativeVariance > 0 && before.scatter.mean > 0 && after.scatter.mean > 0)
            candidate.shared = compareMeans(drifting(before), drifting(after));
    }

    [[nodiscard]] std::vector<Message> explain() const
    {
        if (single_)
            return {{PCLENS_TEXT("Noise is the sampling error and how the other functions moved: by %L1× on average, "
                                 "±%L2. Only a change beyond that gets a verdict."),
                     {fmt::format("{:.2f}", single_->shared.ratio()),
                      fmt::format("{:.0f}%", 100 * single_->shared.scatter())}}};
        const Dispersion overall = dispersion_.overall();
        std::vector<Message> noise{{PCLENS_TEXT("Noise is the sampling error: no row has enough samples for the "
                                                "repeats to show run-to-run noise.")}};
        if (std::isfinite(overall.freedom))
            noise = {{PCLENS_TEXT("Noise comes from the repeats: their variance is %L1 times that of sampling alone "
                                  "(the dispersion), and may be more for large rows."),
                      {fmt::format("{:.2f}", overall.factor)}}};
        if (drift_.relativeVariance > 0)
            noise.push_back({PCLENS_TEXT("Whole runs vary by %L1. A row's change must exceed that too, unless the row "
                                         "itself clearly varies less."),
                             {fmt::format("{:.1f}%", 100 * std::sqrt(drift_.relativeVariance))}});
        return noise;
    }

private:
    /// `factor` multiplies the baseline.
    [[nodiscard]] Evidence compare(const Summary& before, const Summary& after, Dispersion dispersion,
                                   double factor = 1) const
    {
        const auto [value, variance, next] = before.count;
        const auto [low, high] = before.estimate.interval;
        return asCounts_
                   ? compareCounts({factor * value, factor * factor * variance, factor * next}, after.count, dispersion)
                   : compareEstimates({factor * value, {factor * low, factor * high}}, after.estimate, dispersion);
    }

    /// The shared change may be the machine's or the program's, and the evidence must hold either way.
    [[nodiscard]] Evidence testSingleRuns(const Summary& before, const Summary& after) const
    {
        const auto relativeVariance = [](const CountMean& mean) {
            return (mean.variance + mean.next * mean.next) / std::pow(std::abs(mean.value) + mean.next, 2);
        };
        const double variance = relativeVariance(before.count) + relativeVariance(after.count);
        const bool isExplained =
            single_->explainsTotal && single_->samples == std::array{before.samples, after.samples};
        const Dispersion dispersion =
            std::isnormal(variance) && !isExplained ? single_->shared.dispersionFor(variance) : Dispersion();
        const double ratio = single_->shared.ratio();
        Evidence evidence = weakerOf(compare(before, after, dispersion), compare(before, after, dispersion, ratio));
        if ((after.count.value > before.count.value) != (after.count.value > ratio * before.count.value))
            evidence.p = 1;
        return evidence;
    }

    static std::vector<RepeatScatter> scattersOf(const ComparedRuns& runs, std::span<const Observations> rows)
    {
        std::vector<RepeatScatter> scatters;
        for (const Observations& row : rows)
            addScatters(summariesOf(runs, row), scatters);
        return scatters;
    }

    PooledDispersion dispersion_;
    Drift drift_;
    std::optional<SingleRuns> single_;
    bool asCounts_;
};

std::optional<Evidence> testExact(const std::vector<double>& before, const std::vector<double>& after)
{
    if (before.size() + after.size() < 3)
        return std::nullopt;
    const double step = std::min(stepOf(before), stepOf(after));
    return compareMeans(meanOfRuns(before, step), meanOfRuns(after, step));
}

Message explainExact(const ComparedRuns& runs)
{
    if (runs.countOf(0) + runs.countOf(runs.labels.size() - 1) > 2)
        return {PCLENS_TEXT("Noise comes from the repeats: the values are exact, and each run is one measurement.")};
    return {
        PCLENS_TEXT("There is no measure of noise: the values are exact, and one run cannot show run-to-run noise.")};
}

} // namespace

Observer::Observer(const ComparedRuns& runs, const Table& table)
{
    for (size_t run = 0; run < runs.all.size(); ++run) {
        runs_.push_back(prepare(table.runs[run], runs.all[run].scale));
        counts_ = counts_ && !runs_.back().coefficients.empty();
    }
}

Observer::OfRun Observer::prepare(const Table& cells, double scale)
{
    OfRun run{&cells, scale};
    const Metric& metric = cells.metrics().front();
    const Profile& profile = *cells.dataset.profile;
    if (!metric.additive ||
        !std::ranges::all_of(metric.events(), [&](EventId id) { return profile.events[id].sampled; }))
        return run;
    const std::span<const Sums> total = cells.sums(totalRow, 0, Cost::Self);
    const std::vector<double> factors = cells.measures.front().factors(metric);
    for (size_t part = 0; part < total.size(); ++part) {
        const double coefficient = scale * factors[part];
        if (coefficient < 0 || total[part].value < 0)
            return {&cells, scale};
        run.coefficients.push_back(coefficient);
        // As in a single value's interval: a long period, but not a freak among many.
        const double usual = total[part].value > 0 ? total[part].squares / total[part].value : metric.period.max;
        run.next = std::max(run.next, coefficient * std::clamp(metric.period.max, usual, 2 * usual));
    }
    return run;
}

Observations Observer::operator()(RowId row) const
{
    Observations seen(runs_.size());
    std::ranges::transform(runs_, seen.begin(), [&](const OfRun& run) { return observe(run, row); });
    return seen;
}

Observation Observer::observe(const OfRun& run, RowId row) const
{
    const Metric& metric = run.cells->metrics().front();
    const Measure& measure = run.cells->measures.front();
    const std::span<const Sums> total = run.cells->sums(totalRow, 0, Cost::Self);
    const std::vector<Sums> none(row ? 0 : total.size());
    const std::span<const Sums> sums = row ? run.cells->sums(row, 0, run.cells->mainCost()) : none;

    Observation seen{measure.value(metric, sums, total), measure.samples(sums)};
    if (!seen.value || !std::isfinite(*seen.value))
        return {std::nullopt, seen.samples};
    seen.value = *seen.value * run.scale;
    seen.interval = {*seen.value, *seen.value};
    if (counts_) {
        for (size_t part = 0; part < sums.size(); ++part)
            seen.variance += run.coefficients[part] * run.coefficients[part] * sums[part].squares;
        seen.next = std::max(run.next, *seen.value > 0 ? seen.variance / *seen.value : 0);
    } else if (const std::optional<Interval> interval = measure.interval(metric, sums, total)) {
        seen.interval = {interval->low * run.scale, interval->high * run.scale};
        seen.variance = std::pow((seen.interval.high - seen.interval.low) / intervalWidth, 2);
    }
    return seen;
}

TestedRows testRows(const ComparedRuns& runs, const std::vector<Observations>& rows, bool asCounts, Progress& progress)
{
    const bool sampled = runs.sampled;
    const Metric& metric = runs.all.front().metric;
    const SampledTest sampledTest(runs, rows, asCounts, progress);
    TestedRows tested{{}, sampled ? sampledTest.explain() : std::vector{explainExact(runs)}};
    if (sampled && runs.complete)
        tested.noise.push_back(
            {PCLENS_TEXT("Exact event counts are tested like sample counts, because they also vary from run to run.")});
    for (size_t index = 0; index < rows.size(); ++index) {
        progress.advance(static_cast<double>(index) / static_cast<double>(rows.size()));
        std::vector<Summary> summaries = summariesOf(runs, rows[index]);
        const Summary& before = summaries.front();
        const Summary& after = summaries.back();
        Candidate& candidate = tested.candidates.emplace_back(Candidate{{runs.common}});
        candidate.absentIsZero = metric.additive && capabilitiesOf(runs.all.front().profile()).absentIsZero;
        candidate.ranInBoth = index == 0 || (before.samples > 0 && after.samples > 0);
        candidate.isExact = !sampled;
        candidate.isThin = sampled && before.samples + after.samples < fewestSamples;
        candidate.ofOtherWork = runs.isOfOtherWork(index == 0);
        // A ratio says nothing of size, so the rows with more samples come first.
        if (!metric.additive && sampled)
            candidate.weight = static_cast<double>(std::min(before.samples, after.samples));
        if (!before.values.empty() && !after.values.empty()) {
            if (sampled)
                sampledTest.test(summaries, index == 0, candidate);
            else
                candidate.row.evidence = testExact(before.values, after.values);
        }
        for (Summary& summary : summaries) {
            const bool present = !summary.values.empty() && (summary.samples > 0 || index == 0);
            candidate.row.tallies.push_back(present ? std::optional(tallyOf(std::move(summary.values))) : std::nullopt);
        }
    }
    return tested;
}

} // namespace pclens
