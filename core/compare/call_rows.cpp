#include "core/compare/call_rows.h"

#include "core/compare/line_up.h"
#include "core/compare/verdicts.h"
#include "core/counters/timings.h"
#include "core/query/term_tests.h"
#include "core/stats/repeats.h"
#include "core/support/stable_order.h"
#include "core/support/text.h"

#include <array>
#include <cmath>
#include <numeric>

namespace pclens {
namespace {

constexpr DiagnosticKind otherCalls{
    "runs-differ-in-calls", Severity::Note,
    PCLENS_TEXT("The runs differ in their numbers of calls, so a total is only called slower or faster if it is so at "
                "the baseline's numbers too."),
    ""};

/// The measurements of one thing in one run.
struct Calls {
    size_t run = 0;
    std::string unit{};
    std::string column{};
    std::vector<double> values{};
    double step = 0; ///< What they were rounded to.
};

/// A row, with its calls in each run; null where it has none.
struct Operation {
    ComparedRow row{};
    std::vector<const Calls*> runs{};
};

double sumOf(const std::vector<double>& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0);
}

bool isOneEvent(const Metric& metric)
{
    return metric.additive && metric.sums.size() == 1 && metric.sums.front().size() == 1;
}

Entry entryOf(const Run& run, const Function& function, const Metric& metric)
{
    const Profile& profile = run.profile();
    if (function.name == "[all]")
        return {run.label, metric.name, "", measuredEvents(profile).size() == 1 ? function.name : ""};
    const std::string& module = profile.modules[function.module].name;
    return {run.label, function.name, module == unknownName ? "" : module, function.identity};
}

ValueSet formulaValues(const Run& run, Progress& progress)
{
    return timingsOf(run.dataset, {{run.metric}, run.scope}, 0, progress);
}

/// Takes the values that the Distribution view shows for the run's formula.
void collectFormula(const Runs& runs, size_t index, std::vector<Entry>& entries, std::vector<Calls>& all,
                    Progress& progress)
{
    const Run& run = runs.all[index];
    std::map<std::string, const Function*> subjects;
    for (const Function& function : run.dataset.code->functions) {
        subjects.try_emplace(function.name, &function);
        subjects.try_emplace(function.name + " (" + run.profile().modules[function.module].name + ")", &function);
    }
    ValueSet set = formulaValues(run, progress);
    for (ValueSeries& series : set.series) {
        if (series.values.empty())
            continue;
        const std::string& subject = series.summary.subject;
        entries.push_back(entryOf(run, *subjects.at(subject.empty() ? "[all]" : subject), run.metric));
        entries.back().calls = series.values.size();
        const double step = stepOf(series.values);
        all.push_back({index, series.summary.shownUnit(), run.metric.name, std::move(series.values), step});
    }
}

void collect(const Runs& runs, size_t index, const Metric& metric, std::vector<Entry>& entries, std::vector<Calls>& all)
{
    const Run& run = runs.all[index];
    const Profile& profile = run.profile();
    const Source& source = metric.sums.front().front();
    const Event& event = profile.events[source.event];
    const std::vector<double> one{source.coefficient};
    const double factor = evaluate(metric.formula, {one, one});

    const PcFilter filter = both(run.scope.where, source.filter);
    std::vector<Term> terms;
    filter.collectTerms(terms);
    const size_t contextCount = stablePartition(terms, &Term::testsContext);
    const std::ranges::subrange ofStacks(terms.begin() + static_cast<ptrdiff_t>(contextCount), terms.end());
    const ContextKinds contexts(profile, {terms.begin(), ofStacks.begin()});
    const StackView view(run.dataset, run.scope, false);
    const StackKinds stacks = sortStacks(view, {ofStacks.begin(), ofStacks.end()});
    const auto passes = [&](const Sample& sample) {
        const Passes& ofStack = stacks.table[stacks.kindOf[sample.stack]];
        return ofStack.back() != '1' && filter.passes([&](const Term& term) {
            const auto at = static_cast<size_t>(std::ranges::find(terms, term) - terms.begin());
            return (at < contextCount ? contexts.passes(contexts.kindOf(sample.thread, sample.cpu, sample.time))[at]
                                      : ofStack[at - contextCount]) == '1';
        });
    };

    const size_t first = all.size();
    FlatMap<FunctionId, size_t> places;
    for (size_t i = 0; i < event.samples.size(); ++i) {
        const Sample sample = event.samples[i];
        if (!passes(sample))
            continue;
        const FunctionId id = view.functionOf(view.leaf(sample.stack));
        const auto [place, isNew] = places.try_emplace(id, all.size());
        if (isNew) {
            entries.push_back(entryOf(run, run.dataset.code->functions[id], metric));
            all.push_back({index, metric.unit, metric.name});
        }
        all[place->second].values.push_back(sample.weight);
    }
    // One log is rounded alike throughout, though a row's few values may look coarser.
    double step = 1;
    for (size_t i = first; i < all.size(); ++i)
        step = std::min(step, stepOf(all[i].values));
    for (size_t i = first; i < all.size(); ++i) {
        entries[i].calls = all[i].values.size();
        all[i].step = step * std::abs(factor);
        for (double& value : all[i].values)
            value *= factor;
    }
}

std::vector<Operation> operationsOf(const Runs& runs, const ComparisonRequest& request, std::vector<Calls>& all,
                                    Progress& progress)
{
    std::vector<Entry> entries;
    for (size_t index = 0; index < runs.all.size(); ++index) {
        const Run& run = runs.all[index];
        if (runs.byColumn) {
            for (const EventId event : measuredEvents(run.profile()))
                collect(runs, index, rawMetric(run.profile(), event), entries, all);
        } else if (isOneEvent(run.metric)) {
            collect(runs, index, run.metric, entries, all);
        } else {
            collectFormula(runs, index, entries, all, progress);
        }
    }
    const std::vector<size_t> rows = lineUp(entries);
    std::vector<Operation> operations;
    for (size_t i = 0; i < entries.size(); ++i) {
        const Entry& entry = entries[i];
        Calls& calls = all[i];
        if (rows[i] == operations.size())
            operations.push_back({{entry.name, entry.module, calls.unit, false,
                                   std::vector<std::optional<LabelTally>>(runs.labels.size())},
                                  std::vector<const Calls*>(runs.all.size())});
        ComparedRow& row = operations[rows[i]].row;
        row.higherIsBetter =
            row.higherIsBetter || runs.all[calls.run].metric.higherIsBetter || isHigherBetter(calls.column, request);
        const double scale = scaleTo(row.unit, calls.unit, calls.column, runs.all[calls.run]);
        calls.step *= scale;
        for (double& value : calls.values)
            value *= scale;

        const Calls*& place = operations[rows[i]].runs[calls.run];
        if (place != nullptr)
            throw Error(PCLENS_TEXT("%1 has two series called %2. Give them different names."),
                        {runs.all[calls.run].profile().info.source, entry.name});
        place = &calls;
        LabelTally& tally = row.tallies[entry.group] ? *row.tallies[entry.group] : row.tallies[entry.group].emplace();
        tally.values.insert(tally.values.end(), calls.values.begin(), calls.values.end());
        tally.name = entry.name == row.name ? "" : entry.name;
    }
    return operations;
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
    explicit CallTest(const Runs& runs)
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
        Candidate candidate{{name, "", operations.front()->row.unit, operations.front()->row.higherIsBetter}};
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
        return {PCLENS_TEXT("Noise comes from each row's calls: one run cannot show run-to-run noise. Give a label "
                            "several runs to measure that.")};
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

    const Runs& runs_;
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

std::vector<EventId> measuredEvents(const Profile& profile)
{
    constexpr std::array<std::string_view, 12> numberings{"run", "iteration",  "iter",  "index", "idx", "id",
                                                          "rep", "repetition", "trial", "round", "no",  "#"};
    // Data frames write their index under an empty heading.
    const bool hasHeadings =
        std::ranges::any_of(profile.events, [](const Event& event) { return !event.name.starts_with("column "); });
    std::vector<EventId> all;
    std::vector<EventId> measured;
    for (const EventId id : profile.events.ids()) {
        const Event& event = profile.events[id];
        if (event.samples.size() == 0)
            continue;
        all.push_back(id);
        bool numbers =
            std::ranges::count(numberings, lowerCase(event.name)) > 0 || (hasHeadings && event.name == "column 1");
        for (size_t i = 0; numbers && i < event.samples.size(); ++i)
            numbers = event.samples.weight[i] == std::floor(event.samples.weight[i]);
        if (!numbers)
            measured.push_back(id);
    }
    return measured.empty() ? all : measured;
}

bool comparesCalls(const Runs& runs, const ComparisonRequest& request, Progress& progress)
{
    const auto hasCalls = [&](const Run& run) {
        return isOneEvent(run.metric) || ((run.metric.additive || request.by == Key::Function) &&
                                          !formulaValues(run, progress).diagnostics.find("unpaired-values"));
    };
    return runs.kind == RunKind::Timings &&
           (runs.byColumn || request.by == Key::Function || request.by == Key::Module) &&
           std::ranges::all_of(runs.all, hasCalls);
}

void compareCalls(Runs& runs, Comparison& comparison, Progress& progress)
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
