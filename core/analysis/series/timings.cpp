#include "core/analysis/series/timings.h"

#include "core/analysis/series/sample_sieve.h"
#include "core/query/caveats.h"

#include <cmath>

namespace pclens {
namespace {

constexpr DiagnosticKind unpaired{
    "unpaired-values", Severity::Serious,
    PCLENS_TEXT("%2 has no values for %3: the values of %4 (%5) and of %6 (%7) do not pair up row by row."),
    PCLENS_TEXT("A formula needs a value of each of its columns in every row. Names affected: %1.")};
constexpr DiagnosticKind unpairedRows{
    "unpaired-values", Severity::Serious,
    PCLENS_TEXT("%2 has no values: those of %3 (%4) and of %5 (%6) do not pair up row by row."),
    PCLENS_TEXT("A formula needs a value of each of its columns in every row.")};
constexpr DiagnosticKind gappyColumns{
    "unpaired-values", Severity::Serious,
    PCLENS_TEXT("%2 has no values: both %3 and %4 have empty cells, so their values do not pair up row by row."),
    PCLENS_TEXT("Fill in or remove those rows.")};

constexpr size_t rowsBetweenChecks = 1U << 16U;

/// The samples that measured one thing.
struct Measured {
    FunctionId function;
    IdVector<EventId, std::vector<uint32_t>> samples;
};

/// A metric's sums in each row of one subject.
struct Rows {
    std::vector<double> cells{}; ///< Row after row.
    std::vector<double> sums{};  ///< Over the rows.
    size_t count = 0;
    size_t skipped = 0;
};

/// Two events whose values for a subject do not pair up.
struct Mismatch {
    size_t subject = 0;
    EventId first{};
    EventId second{};
};

class Gatherer {
public:
    Gatherer(const Dataset& dataset, const Query& query, size_t skip, Progress& progress)
        : profile_(*dataset.profile), code_(*dataset.code), query_(query), skip_(skip), progress_(progress),
          view_(dataset, query.scope, false), sieve_(view_, query), diagnostics_(caveatsOf(dataset, query))
    {
    }

    ValueSet gather()
    {
        findSubjects();
        found_.resize(subjects_.size());
        std::vector<ValueSeries> empty;
        for (const Metric& metric : query_.metrics) {
            if (!metric.hasValue() || hasGappyColumns(metric) || !addSeries(metric))
                empty.push_back({summaryOf(metric)});
        }
        ValueSet set{{}, diagnostics_};
        const bool byMetric = query_.metrics.size() > 1;
        for (size_t subject = 0; subject < subjects_.size(); ++subject) {
            const std::string name = found_[subject].empty() ? "" : nameOf(subject);
            for (ValueSeries& series : found_[subject]) {
                series.summary.subject = name;
                if (!name.empty() && (!byMetric || subjects_.size() > 1))
                    series.summary.name = byMetric ? name + ": " + series.summary.metric : name;
                set.series.push_back(std::move(series));
            }
        }
        std::ranges::move(empty, std::back_inserter(set.series));
        return set;
    }

private:
    static SeriesSummary summaryOf(const Metric& metric)
    {
        SeriesSummary summary{metric.name, metric.unit, metric.fraction};
        summary.metric = metric.name;
        summary.per = {PCLENS_TEXT("measurement")};
        return summary;
    }

    [[nodiscard]] std::string nameOf(size_t subject) const
    {
        const Function& function = code_.functions[subjects_[subject].function];
        if (namesakes_.at(function.name) > 1)
            return function.name + " (" + profile_.modules[function.module].name + ")";
        return function.name == onlySubject && subjects_.size() == 1 ? "" : function.name;
    }

    void findSubjects()
    {
        constexpr size_t unseen = std::numeric_limits<size_t>::max();
        IdVector<FunctionId, size_t> ofFunction(code_.functions.size(), unseen);
        IdVector<StackId, size_t> ofStack(profile_.stacks.size(), unseen);
        const auto subjectOf = [&](FunctionId function) {
            if (ofFunction[function] == unseen) {
                ofFunction[function] = subjects_.size();
                subjects_.push_back({function, IdVector<EventId, std::vector<uint32_t>>(profile_.events.size())});
                ++namesakes_[code_.functions[function].name];
            }
            return ofFunction[function];
        };
        for (const EventId event : profile_.events.ids()) {
            progress_.throwIfCancelled();
            const Samples& samples = profile_.events[event].samples;
            for (size_t i = 0; i < samples.size(); ++i) {
                const StackId stack = samples.stack[i];
                if (ofStack[stack] == unseen)
                    ofStack[stack] = subjectOf(view_.functionOf(view_.leaf(stack)));
                subjects_[ofStack[stack]].samples[event].push_back(static_cast<uint32_t>(i));
            }
        }
    }

    /// Two columns that lack cells in different rows may be equally long, and still out of step.
    bool hasGappyColumns(const Metric& metric)
    {
        std::vector<std::string> names{metric.name};
        for (const EventId event : metric.events()) {
            const std::string& name = profile_.events[event].name;
            if (std::ranges::any_of(profile_.diagnostics.all(), [&](const Diagnostic& diagnostic) {
                    return diagnostic.id == "empty-cells" && !diagnostic.arguments.empty() &&
                           diagnostic.arguments.front() == name;
                }))
                names.push_back(name);
        }
        if (names.size() > 2)
            diagnostics_.add(gappyColumns, names);
        return names.size() > 2;
    }

    [[nodiscard]] bool pairUp(const Measured& subject, EventId first, EventId second) const
    {
        // Values from different files of a merge are of different threads.
        const auto threadIn = [&](EventId event) {
            return [&threads = profile_.events[event].samples.thread](uint32_t i) { return threads[i]; };
        };
        return std::ranges::equal(subject.samples[first], subject.samples[second], {}, threadIn(first),
                                  threadIn(second));
    }

    /// Fills in one row, and returns whether any of its samples counts.
    bool readRow(const Metric& metric, const Measured& subject, size_t row, std::span<double> cells)
    {
        bool counts = false;
        for (size_t sum = 0; sum < cells.size(); ++sum) {
            cells[sum] = 0;
            for (const Source& source : metric.sums[sum]) {
                const Samples& samples = profile_.events[source.event].samples;
                const size_t i = subject.samples[source.event][row];
                if (!sieve_.passes(query_.scope.where, samples, i))
                    return false;
                if (sieve_.passes(source.filter, samples, i)) {
                    cells[sum] += source.coefficient * samples.weight[i];
                    counts = true;
                }
            }
        }
        return counts;
    }

    Rows rowsOf(const Metric& metric, const Measured& subject, size_t count)
    {
        const size_t width = metric.sums.size();
        Rows rows{std::vector<double>(count * width)};
        size_t kept = 0;
        for (size_t row = 0; row < count; ++row) {
            if (row % rowsBetweenChecks == 0)
                progress_.throwIfCancelled();
            if (readRow(metric, subject, row, std::span(rows.cells).subspan(kept * width, width)))
                ++(rows.skipped < skip_ ? rows.skipped : kept);
        }
        rows.cells.resize(kept * width);
        rows.count = kept;
        for (size_t sum = 0; sum < width; ++sum) {
            long double total = 0;
            for (size_t row = 0; row < kept; ++row)
                total += rows.cells[row * width + sum];
            rows.sums.push_back(static_cast<double>(total));
        }
        return rows;
    }

    /// Turns those of `sums` that are of levels into the means of their `count` rows.
    void averageLevels(const Metric& metric, std::span<double> sums, size_t count) const
    {
        const auto isLevel = [&](const Source& source) { return profile_.events[source.event].averaged; };
        for (size_t sum = 0; sum < sums.size(); ++sum) {
            if (std::ranges::any_of(metric.sums[sum], isLevel))
                sums[sum] /= static_cast<double>(count);
        }
    }

    ValueSeries evaluated(const Metric& metric, Rows rows, std::span<const double> totals) const
    {
        averageLevels(metric, rows.sums, rows.count);
        ValueSeries series{summaryOf(metric), std::move(rows.cells), rows.skipped};
        if (const double overall = evaluate(metric.formula, {rows.sums, totals});
            !std::isnan(overall) && !series.values.empty())
            series.summary.overall = overall;
        // Each value takes the place of cells that have been read.
        const size_t width = rows.sums.size();
        size_t kept = 0;
        for (size_t at = 0; at < series.values.size(); at += width) {
            const double value = evaluate(metric.formula, {std::span(series.values).subspan(at, width), totals});
            if (std::isnan(value))
                ++series.summary.gaps;
            else
                series.values[kept++] = value;
        }
        series.values.resize(kept);
        return series;
    }

    void report(const Metric& metric, const std::vector<Mismatch>& mismatches)
    {
        const Mismatch& example = mismatches.front();
        const std::string name = nameOf(example.subject);
        std::vector<std::string> words{metric.name};
        if (!name.empty())
            words.push_back(name);
        for (const EventId event : {example.first, example.second}) {
            words.push_back(profile_.events[event].name);
            words.push_back(std::to_string(subjects_[example.subject].samples[event].size()));
        }
        diagnostics_.add(name.empty() ? unpairedRows : unpaired, words, mismatches.size());
    }

    /// Returns whether there were any.
    bool addSeries(const Metric& metric)
    {
        const MetricSet events = metric.events();
        std::vector<std::pair<size_t, Rows>> all;
        std::vector<Mismatch> mismatches;
        std::vector<double> totals(metric.sums.size());
        size_t count = 0;
        for (size_t index = 0; index < subjects_.size() && !events.empty(); ++index) {
            const Measured& subject = subjects_[index];
            const auto odd = std::find_if(events.begin() + 1, events.end(),
                                          [&](EventId event) { return !pairUp(subject, events.front(), event); });
            if (odd != events.end()) {
                if (isInScope(subject, events))
                    mismatches.push_back({index, events.front(), *odd});
                continue;
            }
            Rows rows = rowsOf(metric, subject, subject.samples[events.front()].size());
            std::ranges::transform(totals, rows.sums, totals.begin(), std::plus());
            count += rows.count;
            if (!rows.cells.empty() || rows.skipped > 0)
                all.emplace_back(index, std::move(rows));
        }
        if (!mismatches.empty())
            report(metric, mismatches);
        averageLevels(metric, totals, count);
        for (auto& [index, rows] : all) {
            found_[index].push_back(evaluated(metric, std::move(rows), totals));
            found_[index].back().metric = static_cast<size_t>(&metric - query_.metrics.data());
        }
        return !all.empty();
    }

    bool isInScope(const Measured& subject, const MetricSet& events)
    {
        return std::ranges::any_of(events, [&](EventId event) {
            return std::ranges::any_of(subject.samples[event], [&](uint32_t i) {
                return sieve_.passes(query_.scope.where, profile_.events[event].samples, i);
            });
        });
    }

    const Profile& profile_;
    const CodeMap& code_;
    const Query& query_;
    size_t skip_;
    Progress& progress_;
    StackView view_;
    SampleSieve sieve_;
    Diagnostics diagnostics_;
    std::vector<Measured> subjects_;
    std::unordered_map<std::string_view, size_t> namesakes_;
    std::vector<std::vector<ValueSeries>> found_; ///< For each subject.
};

} // namespace

ValueSet timingsOf(const Dataset& dataset, const Query& query, size_t skip, Progress& progress)
{
    return Gatherer(dataset, query, skip, progress).gather();
}

} // namespace pclens
