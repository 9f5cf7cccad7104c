#include "core/analysis/compare/call_rows.h"

#include "core/analysis/compare/operations.h"
#include "core/analysis/compare/verdicts.h"
#include "core/stats/repeats.h"

#include <cmath>
#include <numeric>

namespace pclens {
namespace {

constexpr DiagnosticKind otherCalls{"runs-differ-in-calls", Severity::Note,
                                    PCLENS_TEXT("The runs differ in their numbers of calls. A total is called slower "
                                                "or faster only if that also holds at the baseline's call counts."),
                                    ""};

double sumOf(const std::vector<double>& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0);
}

void finishTallies(ComparedRow& row)
{
    for (std::optional<LabelTally>& tally : row.tallies) {
        if (tally) {
            std::string name = std::move(tally->name);
            tally = tallyOf(std::move(tally->values));
            tally->name = std::move(name);
        }
    }
}

class CallTest {
public:
    explicit CallTest(const ComparedRuns& runs)
        : runs_(runs), last_(runs.labels.size() - 1), byRepeats_(runs.countOf(0) + runs.countOf(last_) > 2)
    {
    }

    /// Sets the mean of one call against that of another.
    [[nodiscard]] Candidate single(const Operation& operation) const
    {
        Candidate candidate{operation.row};
        finishTallies(candidate.row);
        candidate.isExact = true;
        const std::optional<LabelTally>& before = candidate.row.tallies.front();
        const std::optional<LabelTally>& after = candidate.row.tallies.back();
        candidate.weight = callsPerRun(operation, after ? last_ : 0);
        if (before && after)
            candidate.row.evidence = test(meanOfCall(operation, 0), meanOfCall(operation, last_));
        return candidate;
    }

    /// Sets the time that `operations` take in one run against that in another.
    [[nodiscard]] Candidate sum(const std::string& name, const std::vector<const Operation*>& operations,
                                double threshold) const
    {
        Candidate candidate{
            {{.unit = operations.front()->row.unit, .higherIsBetter = operations.front()->row.higherIsBetter}, name}};
        candidate.isExact = true;
        for (size_t label = 0; label <= last_; ++label) {
            std::vector<double> values;
            for (const Operation* operation : operations) {
                if (const std::optional<LabelTally>& tally = operation->row.tallies[label])
                    values.insert(values.end(), tally->values.begin(), tally->values.end());
            }
            std::optional<LabelTally>& tally = candidate.row.tallies.emplace_back();
            if (!values.empty()) {
                tally = tallyOf(std::move(values));
                tally->level = tally->total / static_cast<double>(runs_.countOf(label));
            }
        }
        if (!candidate.row.tallies.front() || !candidate.row.tallies.back())
            return candidate;
        const MeasuredMean before = meanOfSum(operations, 0, false);
        const MeasuredMean after = meanOfSum(operations, last_, false);
        candidate.row.evidence = test(before, after);
        if (differInCalls(operations)) {
            // A benchmark that merely went round more often is no slower.
            const MeasuredMean alike = meanOfSum(operations, last_, true);
            const std::optional<Evidence> evidence = test(before, alike);
            candidate.doubtful = !evidence || evidence->p >= significance ||
                                 !isPastThreshold(before.value, alike.value, threshold) ||
                                 (alike.value > before.value) != (after.value > before.value);
        }
        return candidate;
    }

    [[nodiscard]] bool differInCalls(const std::vector<const Operation*>& operations) const
    {
        const auto [before, after] = callsToGoBy(operations);
        return before != after || std::ranges::any_of(operations, [&](const Operation* one) {
                   return isInBoth(*one) && callsPerRun(*one, 0) != callsPerRun(*one, last_);
               });
    }

    [[nodiscard]] Message explain() const
    {
        if (byRepeats_)
            return {PCLENS_TEXT("Noise comes from the repeats: each run counts as one measurement, however many calls "
                                "it has. Two runs a label show only large changes; three or more do much better.")};
        return {PCLENS_TEXT("Noise comes from each row's calls: one run cannot show run-to-run noise.")};
    }

private:
    static bool isInBoth(const Operation& one) { return one.row.tallies.front() && one.row.tallies.back(); }

    [[nodiscard]] double callsPerRun(const Operation& operation, size_t label) const
    {
        const std::optional<LabelTally>& tally = operation.row.tallies[label];
        return tally ? static_cast<double>(tally->values.size()) / static_cast<double>(runs_.countOf(label)) : 0;
    }

    [[nodiscard]] std::optional<Evidence> test(const MeasuredMean& before, const MeasuredMean& after) const
    {
        const double freedom = byRepeats_ ? before.freedom + after.freedom : std::min(before.freedom, after.freedom);
        return freedom > 0 ? std::optional(compareMeans(before, after)) : std::nullopt;
    }

    [[nodiscard]] MeasuredMean meanOfCall(const Operation& operation, size_t label) const
    {
        std::vector<MeasuredMean> means;
        double calls = 0;
        double sum = 0;
        for (const Calls* ofRun : operation.runs) {
            if (ofRun != nullptr && runs_.all[ofRun->run].label == label) {
                means.push_back(meanOfCalls(ofRun->values, ofRun->step));
                calls += means.back().count;
                sum += sumOf(ofRun->values);
            }
        }
        if (!byRepeats_)
            return means.front();
        // Runs that happen to agree closely do not make the mean surer than its calls allow.
        const auto count = static_cast<double>(means.size());
        double within = 0;
        double between = 0;
        for (const MeasuredMean& mean : means) {
            within += std::pow(mean.count / calls, 2) * mean.variance;
            between += std::pow(mean.count / calls * (mean.value - sum / calls), 2);
        }
        return {sum / calls, std::max(within, between * count / std::max(1.0, count - 1)), count, count - 1};
    }

    /// The calls per run of the operations that the baseline and the last label share, or of all if they share none.
    [[nodiscard]] std::pair<double, double> callsToGoBy(const std::vector<const Operation*>& operations) const
    {
        const bool anyShared = std::ranges::any_of(operations, [](const Operation* one) { return isInBoth(*one); });
        std::pair<double, double> calls;
        for (const Operation* one : operations) {
            if (!anyShared || isInBoth(*one)) {
                calls.first += callsPerRun(*one, 0);
                calls.second += callsPerRun(*one, last_);
            }
        }
        return calls;
    }

    /// For each of `operations`, what brings the last label's calls to the baseline's number. Those that the baseline
    /// lacks go with the others.
    [[nodiscard]] std::vector<double> likeBaseline(const std::vector<const Operation*>& operations) const
    {
        const std::pair<double, double> calls = callsToGoBy(operations);
        std::vector<double> weights(operations.size());
        std::ranges::transform(operations, weights.begin(), [&](const Operation* one) {
            return isInBoth(*one) ? callsPerRun(*one, 0) / callsPerRun(*one, last_) : calls.first / calls.second;
        });
        return weights;
    }

    [[nodiscard]] MeasuredMean meanOfSum(const std::vector<const Operation*>& operations, size_t label,
                                         bool alike) const
    {
        const std::vector<double> weights = alike ? likeBaseline(operations) : std::vector(operations.size(), 1.0);
        std::vector<double> sums;
        // Operations take turns and share the machine's moods, so their errors are added as if they went together.
        double error = 0;
        double variance = 0;
        double errorPerFreedom = 0;
        double unrepeated = 0;
        for (size_t run = 0; run < runs_.all.size(); ++run) {
            if (runs_.all[run].label != label)
                continue;
            sums.push_back(0);
            for (size_t i = 0; i < operations.size(); ++i) {
                if (const Calls* calls = operations[i]->runs[run]) {
                    const MeasuredMean mean = meanOfCalls(calls->values, calls->step);
                    const double own = weights[i] * mean.count * std::sqrt(mean.variance);
                    sums.back() += weights[i] * sumOf(calls->values);
                    variance += own * own;
                    error += mean.freedom > 0 ? own : 0;
                    errorPerFreedom += mean.freedom > 0 ? own / mean.freedom : 0;
                    unrepeated += mean.freedom > 0 ? 0 : weights[i] * std::abs(mean.value);
                }
            }
        }
        MeasuredMean mean = meanOfRuns(sums, 0);
        if (byRepeats_) {
            mean.variance = std::max(mean.variance, variance / (mean.count * mean.count));
        } else if (unrepeated <= std::abs(mean.value) / 2 && error > 0) {
            // What ran only once is allowed to be off by a quarter.
            mean.variance = std::pow(error + unrepeated / 4, 2);
            mean.freedom = error / errorPerFreedom;
        }
        return mean;
    }

    const ComparedRuns& runs_;
    size_t last_;
    bool byRepeats_;
};

std::vector<Candidate> rollUpOf(const std::vector<Operation>& operations, const CallTest& test, double threshold)
{
    std::vector<std::string> names;
    std::map<std::string, std::vector<const Operation*>> modules;
    for (const Operation& operation : operations) {
        const std::string name = operation.row.module.empty() ? std::string(unknownName) : operation.row.module;
        if (!modules.contains(name))
            names.push_back(name);
        modules[name].push_back(&operation);
    }
    std::vector<Candidate> candidates(names.size());
    std::ranges::transform(names, candidates.begin(),
                           [&](const std::string& name) { return test.sum(name, modules[name], threshold); });
    return candidates;
}

} // namespace

TestedRows testSumsOfCalls(const ComparedRuns& runs, const ComparisonRequest& request, Progress& progress)
{
    std::vector<Calls> calls;
    const std::vector<Operation> operations = operationsOf(runs, request, calls, progress);
    const CallTest test(runs);
    TestedRows tested{.noise = {test.explain()}};
    std::vector<const Operation*> all;
    for (const Operation& operation : operations) {
        all.push_back(&operation);
        const std::optional<LabelTally>& after = operation.row.tallies.back();
        const std::string& name = after && !after->name.empty() ? after->name : operation.row.name;
        tested.candidates.emplace_back(test.sum(name, {&operation}, request.threshold)).row.module =
            operation.row.module;
    }
    if (!all.empty())
        tested.candidates.push_back(test.sum("[total]", all, request.threshold));
    return tested;
}

void compareCalls(ComparedRuns& runs, Comparison& comparison, Progress& progress)
{
    const ComparisonRequest& request = comparison.request;
    std::vector<Calls> calls;
    const std::vector<Operation> operations = operationsOf(runs, request, calls, progress);
    const CallTest test(runs);
    comparison.noise = {test.explain()};
    const bool addsUp = runs.all.front().metric.additive;
    const bool hasModules =
        addsUp && std::ranges::any_of(operations, [](const Operation& one) { return !one.row.module.empty(); });
    comparison.rowsAreSums = request.by == Key::Module && hasModules;

    std::vector<Candidate> candidates;
    if (comparison.rowsAreSums)
        candidates = rollUpOf(operations, test, request.threshold);
    else if (hasModules)
        comparison.rollUp = judge(rollUpOf(operations, test, request.threshold), request.threshold);
    std::vector<const Operation*> all;
    for (const Operation& operation : operations) {
        progress.throwIfCancelled();
        all.push_back(&operation);
        if (!comparison.rowsAreSums)
            candidates.push_back(test.single(operation));
    }
    // Columns need not be parts of a whole.
    const bool hasTotal = addsUp && !all.empty() && !runs.byColumn && (all.size() > 1 || hasModules);
    if (hasTotal)
        candidates.push_back(test.sum("[total]", all, request.threshold));
    if (hasTotal && test.differInCalls(all))
        runs.diagnostics.add(otherCalls);
    comparison.rows = judge(std::move(candidates), request.threshold);
    if (hasTotal) {
        comparison.total = std::move(comparison.rows.back());
        comparison.rows.pop_back();
    }
}

} // namespace pclens
