#pragma once

#include "core/analysis/compare/compared_runs.h"

#include <set>

namespace pclens {

/// Which functions the runs have inlined, and where. The runs must outlive it.
class Inlining {
public:
    Inlining() = default;
    explicit Inlining(const ComparedRuns& runs);

    /// Like "inlined in f"; empty if no run has the function inlined. It is numbered as in Runs::functions.
    [[nodiscard]] Message remarkOn(size_t function) const;

private:
    struct Copies {
        std::set<std::string_view> hosts{}; ///< The functions that it was in the end inlined into.
        bool standsAlone = false;
    };

    std::map<size_t, Copies> functions_;
};

} // namespace pclens
