#pragma once

#include "core/model/code_map.h"
#include "core/stats/interval.h"
#include "core/stats/sums.h"

namespace pclens {

enum class Confidence : uint8_t {
    Possible,
    Likely,   ///< The samples and the code agree.
    Measured, ///< An event counted it.
};

/// A part of a run's cost.
struct Portion {
    double value = 0; ///< From 0 to 1.
    Interval interval{};
};

/// Of sampled cost. `part` is among `whole`.
[[nodiscard]] Portion portionOf(const Sums& part, const Sums& whole);
/// Of cost that has no sampling error.
[[nodiscard]] inline Portion exactPortion(double value)
{
    return {value, {value, value}};
}

/// One reason for a run's cost, and what to try.
struct Finding {
    std::string_view kind{}; ///< One of the words in docs/explain.md. Scripts rely on them.
    Confidence confidence = Confidence::Likely;
    Portion share{};   ///< The cost that it covers.
    double saving = 0; ///< A guess at the share that a fix would remove. It orders findings, and is not shown.
    /// Both are of the wall time, and not of the time on the CPUs.
    bool isOfWallTime = false;
    /// Both are of the cost of the sampled accesses to memory, and not of any time.
    bool isOfAccesses = false;
    FrameId place{}; ///< In own code; none for the whole run.
    Message evidence{};
    Message advice{};
    Message check{}; ///< The recording that would settle it, unless it is measured.
    /// The instructions that are the evidence, the heaviest first.
    ModuleId module{};
    std::vector<uint64_t> instructions{};

    /// The advice, and the check if there is one.
    [[nodiscard]] Message wholeAdvice() const;
};

/// A PCLENS_TEXT word, like "likely".
[[nodiscard]] const char* wordOf(Confidence confidence);

/// What stands out in a run.
struct Explanation {
    Dataset dataset;
    std::vector<Finding> findings{}; ///< By their savings, but an unoptimised build comes first.
    Diagnostics lacks{};             ///< What kept findings from being made, and how to record it.
    bool isConclusive = false;       ///< There was enough to go by for no finding to mean something.
};

} // namespace pclens
