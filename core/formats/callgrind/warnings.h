#pragma once

#include "core/model/code_map.h"

#include <set>

namespace pclens::callgrind {

/// Collects what a file's calls leave open. A `share` is of the total, and only picks the example that is named.
class Warnings {
public:
    void inCycle(FunctionId function, double share) { inCycles_.add(function, share); }

    /// The calls to `function` claim `missing` more than it cost.
    void overclaimed(FunctionId function, EventId event, int64_t missing, double share)
    {
        if (overclaimed_.add(function, share)) {
            event_ = event;
            missing_ = missing;
        }
    }

    void report(Profile& profile, const CodeMap& code) const;

private:
    struct Functions {
        std::set<FunctionId> all;
        FunctionId worst;
        double worstShare = 0;

        /// Says whether it is the worst so far.
        bool add(FunctionId function, double share)
        {
            all.insert(function);
            if (share < worstShare)
                return false;
            worst = function;
            worstShare = share;
            return true;
        }
    };

    Functions inCycles_;
    Functions overclaimed_;
    EventId event_;
    int64_t missing_ = 0;
};

} // namespace pclens::callgrind
