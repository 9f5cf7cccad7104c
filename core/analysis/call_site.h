#pragma once

#include "core/query/run_query.h"

namespace pclens {

/// Where one function calls another, as a row that can be selected.
struct CallSite {
    Table table;
    RowId row{};
};

/// The line of `caller` whose direct calls of `callee` weigh most in `metric`. Without line information it is the
/// instruction, and failing that the caller itself. Nothing if the caller has no samples in the scope.
[[nodiscard]] std::optional<CallSite> findCallSite(const Dataset& dataset, const Metric& metric, const Scope& scope,
                                                   const PcFilter& caller, const PcFilter& callee, Progress& progress,
                                                   ScanCache* cache = nullptr);

} // namespace pclens
