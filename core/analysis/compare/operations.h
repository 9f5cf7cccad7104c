#pragma once

// The single measurements of timings, gathered from each run and lined up.

#include "core/analysis/compare/compared_runs.h"

namespace pclens {

/// The measurements of one thing in one run.
struct Calls {
    size_t run = 0;
    std::string unit{};
    std::string column{};
    std::vector<double> values{};
    double step = 0; ///< What they were rounded to.
    bool higherIsBetter = false;
};

/// A row, with its calls in each run; null where it has none.
struct Operation {
    ComparedRow row{};
    std::vector<const Calls*> runs{};
};

/// The events of timings that measure something: all that have values, but for columns that number the rows.
[[nodiscard]] std::vector<EventId> measuredEvents(const Profile& profile);

/// Whether the runs are timings that the request leaves as single measurements, rather than turning them into a sum
/// for each run. A formula has a value for each call if its columns pair up.
[[nodiscard]] bool comparesCalls(const ComparedRuns& runs, const ComparisonRequest& request, Progress& progress);

/// Adds the calls of every run to `all`, which the result points into.
[[nodiscard]] std::vector<Operation> operationsOf(const ComparedRuns& runs, const ComparisonRequest& request,
                                                  std::vector<Calls>& all, Progress& progress);

} // namespace pclens
