#pragma once

// Runs made ready to be compared: one metric in one unit, and common names for their code.

#include "core/align/common_functions.h"
#include "core/analysis/compare/comparison.h"
#include "core/query/table.h"

namespace pclens {

struct Run {
    size_t label = 0;
    Dataset dataset{};
    Metric metric{};
    double scale = 1; ///< Turns the metric's values into the baseline's unit.
    Scope scope{};
    ModuleNames modules{};
    size_t input = 0; ///< Its number for Runs::functions. The repeats in one file share it.

    [[nodiscard]] const Profile& profile() const { return *dataset.profile; }
};

struct Runs {
    RunKind kind = RunKind::Sampled;
    /// They are tables without names and no metric was chosen, so each event is a row.
    bool byColumn = false;
    std::vector<std::string> labels{};
    std::vector<Run> all{}; ///< In the order of their labels.
    Diagnostics diagnostics{};
    bool complete = false;       ///< The metric has an event that a run sampled at every occurrence.
    CommonFunctions functions{}; ///< Timings have none.

    /// Gives `row` the file, the place and the definitions of a function.
    void describe(size_t function, ComparedRow& row) const
    {
        row.place = functions.placeOf(function);
        row.definitions = functions.definitionsOf(function);
        for (const auto& [profile, definition] : row.definitions)
            row.file = row.file.empty() ? definition.file : row.file;
    }
    [[nodiscard]] size_t countOf(size_t label) const;
    /// The number in `functions` of a row by function, in a table of the run at `index`.
    [[nodiscard]] size_t functionOf(size_t index, const Table& table, RowId row) const;
};

/// Throws Error if the runs cannot be compared.
[[nodiscard]] Runs prepareRuns(const std::vector<LabelledRun>& runs, const ComparisonRequest& request);

/// The usual event, or the first column of timings that measures something. Throws Error if none has a sample.
[[nodiscard]] EventId firstEvent(const Profile& profile);

/// Whether timings are a table without a column of names.
[[nodiscard]] bool lacksNames(const Dataset& dataset);

/// What a value in the unit `from` is multiplied by to be in `to`; nothing if they measure different things.
[[nodiscard]] std::optional<double> conversion(std::string_view from, std::string_view to);

/// The same, but it throws an Error that names `what` and the file of `run`.
[[nodiscard]] double scaleTo(const std::string& unit, const std::string& from, const std::string& what, const Run& run);

/// Whether `filter` means the same in another run: it names no time, CPU, address, thread or process.
[[nodiscard]] bool holdsAcrossRuns(const PcFilter& filter);

} // namespace pclens
