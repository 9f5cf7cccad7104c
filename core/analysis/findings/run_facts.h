#pragma once

#include "core/analysis/findings/finding.h"
#include "core/code/loop_facts.h"
#include "core/model/function_roles.h"
#include "core/query/stack_costs.h"

namespace pclens {

/// A routine with samples.
struct HotRoutine {
    const Routine* routine = nullptr;
    Sums self{};
    /// By the address that perf gave them, which with skid is that of the instruction after the one that took the time.
    std::vector<std::pair<uint64_t, Sums>> landed{};
    /// For its samples that lie in no own code, the own frames that called it.
    std::map<FrameId, double> callers{};
};

/// What was sampled below one call instruction.
struct CallCost {
    double inclusive = 0;
    Sums inSmall{}; ///< In small functions that it called, except at their loads and divisions.
    std::map<const Routine*, double> smallCallees{};
};

/// What the rules know about a dataset's code whatever the filters. Several threads may use it.
class CodeFacts {
public:
    CodeFacts(Dataset data, const OwnCodeRules& ownership);

    /// See isa::isUnoptimised(). Each routine is looked at once.
    [[nodiscard]] bool isUnoptimised(const Routine& routine) const;

    Dataset dataset;
    OwnCode own;
    FunctionRoles roles;
    IdVector<PcId, const Routine*> routines; ///< Null where there is none, or only a part of one.

private:
    enum class Build : uint8_t { NotYetKnown, Optimised, Unoptimised };

    mutable std::vector<Build> builds_;
};

/// What the rules know about a run. It is for one thread at a time.
struct RunFacts {
    /// `cache` belongs to the dataset's profile.
    RunFacts(Dataset data, Scope given, Progress& told, ScanCache& kept);

    Dataset dataset;
    const Profile& profile;
    const CodeMap& code;
    Scope scope;
    Progress& progress;
    ScanCache& cache;
    std::shared_ptr<const CodeFacts> ofCode;
    const OwnCode& own;
    const FunctionRoles& roles;

    /// The event that stands for time on the CPU, or failing that for instructions. May be none.
    EventId time{};
    /// Where its samples land says which instructions are slow. Counts of instructions do not.
    bool showsStalls = false;
    std::vector<StackCost> costs{};
    IdVector<PcId, Sums> ofPcs{}; ///< The same, by the sampled PC.
    Sums total{};
    std::vector<HotRoutine> routines{}; ///< The heaviest first.
    /// By module and return address.
    std::map<std::pair<ModuleId, uint64_t>, CallCost> calls{};

    [[nodiscard]] Portion shareOf(const Sums& part) const;
    /// A function's name for a sentence, or its module's if it has none.
    [[nodiscard]] std::string nameOf(FunctionId function) const;
    [[nodiscard]] FunctionId functionOf(const Routine& routine) const;
};

/// A share for a sentence.
[[nodiscard]] std::string percent(double share);

/// The key with the largest value. There must be one.
template <class Key>
[[nodiscard]] Key heaviest(const std::map<Key, double>& weights)
{
    return std::ranges::max_element(weights, {}, &std::pair<const Key, double>::second)->first;
}

} // namespace pclens
