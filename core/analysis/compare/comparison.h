#pragma once

// Sets labelled runs side by side, row by row, and says which changes are real.

#include "core/metrics/catalog.h"
#include "core/model/code_map.h"
#include "core/query/query.h"
#include "core/query/sources.h"
#include "core/stats/change.h"
#include "core/support/progress.h"

namespace pclens {

/// A function of a comparison, as any of the runs calls it.
struct ComparedFunction {
    std::string name{};
    std::string module{};
    std::string place{}; ///< See ComparedRow.
};

struct ComparisonRequest {
    /// The name of an event, of a built-in metric or of one of `definitions`; "" for the baseline's first event.
    std::string metric{};
    std::vector<MetricDefinition> definitions{};
    Scope scope{};
    Key by = Key::Function;
    bool inclusive = false;
    double threshold = 1.2;
    std::vector<std::string> higherIsBetter{}; ///< Names of metrics, or of a table's columns.
    /// If set, `by` is Key::Line, the rows are this function's lines, and the total is its row.
    std::optional<ComparedFunction> within{};
    SourceFinder sources{}; ///< For following lines through edits.
    EventId event{};        ///< If set, `metric` is this event of the run that the request was written for.
};

/// One row under one label: its calls for timings, and otherwise its value in each run.
struct LabelTally {
    std::vector<double> values{}; ///< Not empty.
    double total = 0;
    double mean = 0;
    double min = 0;
    double max = 0;
    std::optional<double> cv{}; ///< The population's standard deviation over the mean.
    double level = 0;           ///< What is compared: the mean, or for a sum of timings the total per run.
    std::string name{};         ///< What the label's runs call the row, if they differ from the others.
    std::string module{};       ///< Likewise.
};

/// A change with all that a report says of its row.
struct ComparedRow : Change {
    std::string name{};
    std::string module{};
    std::vector<std::optional<LabelTally>> tallies{}; ///< For each label.
    /// The words in which the last label's name or module differ from the baseline's, like "avx2 → sse41".
    std::string changed{};
    bool followsRename = false; ///< Those words are only one of Comparison::renamedModules.
    Message remark{};           ///< To go beside the name: where a function is inlined, for instance.

    bool highlight = false; ///< Some two labels differ by more than the threshold.
    double impact = 0;      ///< The size of the change, for timings over all calls of a run.

    // Of a function.
    std::string file{};
    std::string place{}; ///< What tells it from its namesakes in all the runs, if it has any.
    /// What it is in each run that has it. The profile only says which run that is.
    std::vector<std::pair<const Profile*, Function>> definitions{};

    /// The name and the place.
    [[nodiscard]] std::string title() const;
    /// The same with shortName().
    [[nodiscard]] std::string shortTitle(Key key, size_t room = 60) const;
};

/// A diagnostic, and the labels that it concerns unless it is of the whole comparison.
struct Caveat {
    Diagnostic diagnostic;
    std::vector<std::string> labels{};
};

/// What is known of how much work the runs did. Only sums depend on it.
enum class WorkDone : uint8_t {
    Equal,   ///< As far as anything tells.
    Given,   ///< Costs are per unit of work.
    InTotal, ///< Likewise, but it holds for the total alone: several benchmarks each ran for a fixed time.
    Unknown, ///< The runs went on for a fixed time, or only some have an amount.
};

/// A finding of explain() under the baseline, the last label or both.
struct FindingChange {
    enum class Kind : uint8_t { Went, Came, Stayed };

    Kind kind = Kind::Stayed;
    std::string finding{};  ///< Its kind, as in JSON.
    std::string function{}; ///< "" for a whole run.
    std::string file{};
    uint32_t line = 0;
};

struct Comparison {
    ComparisonRequest request{};
    std::string metric{};
    std::vector<std::string> labels{};               ///< The first is the baseline.
    std::vector<std::vector<std::string>> sources{}; ///< For each label, the file of each run.
    /// Timings in first-seen order; otherwise in that of largestChanges().
    std::vector<ComparedRow> rows{};
    std::vector<ComparedRow> rollUp{};  ///< Of timings that have modules: the total of each.
    bool rowsAreSums = false;           ///< The rows themselves are such a roll-up.
    std::optional<ComparedRow> total{}; ///< The columns of a table have none.
    /// Wall time, CPU time and peak memory, if all runs have them.
    std::vector<ComparedRow> usage{};
    WorkDone work = WorkDone::Equal;
    /// See explainChanges(). The lines, like "solve.cpp:24", are the hottest of some functions, by their rows.
    std::vector<FindingChange> findings{};
    std::map<size_t, std::string> lines{};
    std::vector<Message> noise{};  ///< Sentences on where the measure of noise comes from.
    std::vector<Caveat> caveats{}; ///< The worst first.
    bool ofCode = false;           ///< The rows are places in a program, which have self and inclusive cost.
    /// What the baseline and the last label call one module, where they differ.
    std::vector<std::pair<std::string, std::string>> renamedModules{};

    /// The rows are of single measurements, with a value for each call rather than for each run.
    bool ofCalls = false;

    /// The total, the rows and the usage.
    [[nodiscard]] std::vector<const ComparedRow*> judgedRows() const;
    [[nodiscard]] bool hasRegression() const;
    [[nodiscard]] bool hasRepeats() const;
    [[nodiscard]] bool isPerUnit() const { return work == WorkDone::Given || work == WorkDone::InTotal; }
    /// Whether a row changed by enough of the total to be worth a look, and that change is of speed.
    [[nodiscard]] bool isSizeable(const ComparedRow& row) const;
    /// Whether the baseline and the last label have one run each, so that nothing shows how runs vary.
    [[nodiscard]] bool isOfSingleRuns() const;
};

/// Throws Error if there are fewer than two labels, or if the runs measure different things.
[[nodiscard]] Comparison compareRuns(const std::vector<LabelledRun>& runs, const ComparisonRequest& request,
                                     Progress& progress);

/// The indices of the `count` largest changes, past the threshold or not. Those that noise explains come last.
[[nodiscard]] std::vector<size_t> largestChanges(const std::vector<ComparedRow>& rows, size_t count);

/// The indices of the `count` rows for a short table, ascending. Half of the places go to the largest changes, and the
/// others to findings first, since even a small one fails the gate.
[[nodiscard]] std::vector<size_t> rowsThatMatter(const std::vector<ComparedRow>& rows, size_t count);

} // namespace pclens
