#pragma once

#include "core/align/common_functions.h"
#include "core/query/sample_scan.h"

namespace pclens {

/// Datasets under their labels, lined up once: each module and function has one id in all of them, whatever each build
/// calls it. Queries run on each dataset, and joinTables() makes one table of their results.
/// Copying their samples into one profile would take as long as reading them.
struct Runs {
    struct Run {
        size_t label = 0;
        Dataset dataset{}; ///< See withPlainFunctions().
        double work = 0;
        std::optional<Usage> usage{};
        ModuleNames modules{};
        std::shared_ptr<ScanCache> cache = std::make_shared<ScanCache>();
    };

    /// Throws Error if there are fewer than two labels, or inputs of different kinds.
    explicit Runs(const std::vector<LabelledRun>& given);

    /// `filter`, which was written for the run `author`, in the names of the run `run`.
    [[nodiscard]] PcFilter filterFor(const PcFilter& filter, size_t run, size_t author = 0) const;
    [[nodiscard]] Scope scopeFor(Scope scope, size_t run, size_t author = 0) const;
    [[nodiscard]] Metric metricFor(Metric metric, size_t run, size_t author = 0) const;

    std::vector<std::string> labels; ///< The first is the baseline.
    std::vector<Run> all;            ///< In the order of their labels.
    CommonFunctions functions;
    Diagnostics diagnostics;
};

/// Throws the Error that says that two inputs do not compare.
[[noreturn]] void refuseOtherKind(const Profile& baseline, const Profile& other);

/// Whether `filter` means the same in another run: it names no time, CPU, address, thread or process.
[[nodiscard]] bool holdsAcrossRuns(const PcFilter& filter);

} // namespace pclens
