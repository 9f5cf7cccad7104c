#include "core/analysis/branch_flow.h"

#include "core/analysis/series/sample_sieve.h"
#include "core/code/function_flow.h"
#include "core/query/stack_view.h"

#include <algorithm>

namespace pclens {
namespace {

PcFilter contextOf(const PcFilter& filter)
{
    PcFilter kept;
    for (const PcFilter& part : both(filter, {}).operands) {
        std::vector<Term> terms;
        part.collectTerms(terms);
        if (std::ranges::all_of(terms, [](const Term& term) {
                return term.testsContext() && dimensionOf(term.kind).basis != Dimension::Basis::Column;
            }))
            kept.operands.push_back(part);
    }
    return kept;
}

/// Follows branches through one function.
class FlowCounter {
public:
    FlowCounter(const Dataset& dataset, const Routine& routine)
        : dataset_(dataset), module_(routine.module), function_(*dataset.code, routine),
          flows_(function_.instructions().size()), exits_(function_.loops().loops().size())
    {
    }

    void add(const TakenBranch& branch, double taken, std::optional<double> mispredicted, std::optional<double> cycles)
    {
        const std::optional<size_t> last = indexOf(branch.from);
        if (!last)
            return;
        const isa::Instruction& instruction = function_.instructions()[*last];
        InstructionFlow& flow = flows_[*last];
        flow.taken += taken;
        if (mispredicted)
            flow.mispredicted = flow.mispredicted.value_or(0) + *mispredicted;
        if (cycles)
            flow.cycles = flow.cycles.value_or(0) + *cycles;
        const bool isCall = instruction.classes.has(InstructionClass::Call);
        if (instruction.jumpsIndirectly() || (isCall && !instruction.target)) {
            const auto known = std::ranges::find(flow.targets, branch.to, &std::pair<LocationId, double>::first);
            (known == flow.targets.end() ? flow.targets.emplace_back(branch.to, 0) : *known).second += taken;
        }

        const std::optional<size_t> first =
            branch.straightRun ? function_.decoded().indexAt(instruction.address - *branch.straightRun) : std::nullopt;
        if (!first || !isStraight(*first, *last))
            return;
        for (size_t index = *first; index <= *last; ++index) {
            flows_[index].runs += taken;
            if (index < *last)
                leave(index, index + 1, taken);
        }
        // A branch stack also has the way into an interrupt, from any instruction.
        if (!isCall &&
            (!instruction.fallsThrough || (instruction.target && *instruction.target == addressOf(branch.to)))) {
            flow.endedRuns += taken;
            leave(*last, indexOf(branch.to), taken);
        }
    }

    std::map<uint64_t, InstructionFlow> finish() &&
    {
        const std::vector<isa::ControlFlow::Block>& blocks = function_.flow().blocks();
        double all = 0;
        for (const isa::ControlFlow::Block& block : blocks)
            all += flows_[block.first].runs;
        for (const isa::ControlFlow::Block& block : blocks) {
            if (InstructionFlow& flow = flows_[block.first]; flow.runs > 0)
                flow.blockShare = flow.runs / all;
        }
        for (size_t loop = 0; loop < exits_.size(); ++loop)
            flows_[blocks[function_.loops().loops()[loop].header].first].exits = exits_[loop];

        std::map<uint64_t, InstructionFlow> result;
        for (size_t index = 0; index < flows_.size(); ++index) {
            const isa::Instruction& instruction = function_.instructions()[index];
            InstructionFlow& flow = flows_[index];
            flow.isConditional = instruction.classes.has(InstructionClass::Branch) && instruction.fallsThrough;
            std::ranges::stable_sort(flow.targets, std::greater(), &std::pair<LocationId, double>::second);
            if (flow.runs > 0 || flow.taken > 0)
                result.emplace(instruction.address, std::move(flow));
        }
        return result;
    }

private:
    [[nodiscard]] uint64_t addressOf(LocationId id) const { return dataset_.code->locations[id].address; }

    [[nodiscard]] std::optional<size_t> indexOf(LocationId id) const
    {
        return id && dataset_.profile->pcs[dataset_.code->locations[id].pc].module == module_
                   ? function_.decoded().indexAt(addressOf(id))
                   : std::nullopt;
    }

    /// If not, a branch is missing from the stack.
    [[nodiscard]] bool isStraight(size_t first, size_t last) const
    {
        return std::ranges::all_of(std::span(function_.instructions()).subspan(first, last - first),
                                   [](const isa::Instruction& each) {
                                       return each.fallsThrough && !each.classes.has(InstructionClass::Call);
                                   });
    }

    /// Counts the loops that hold `from` and not `to`.
    void leave(size_t from, std::optional<size_t> to, double count)
    {
        const isa::LoopForest& loops = function_.loops();
        for (uint32_t loop = function_.loopOf(from);
             loop != isa::LoopForest::none &&
             !(to && loops.contains(loop, static_cast<uint32_t>(function_.flow().blockOf(*to))));
             loop = loops.loops()[loop].parent)
            exits_[loop] += count;
    }

    const Dataset& dataset_;
    ModuleId module_;
    isa::FunctionFlow function_;
    std::vector<InstructionFlow> flows_;
    std::vector<double> exits_;
};

} // namespace

BranchFlow::BranchFlow(const Dataset& dataset, const Scope& scope) : dataset_(dataset)
{
    const Profile& profile = *dataset.profile;
    if (!computedEvent(profile, takenBranchesName))
        return;
    const Query query{{}, {contextOf(scope.where)}};
    const StackView view(dataset, query.scope, false);
    SampleSieve sieve(view, query);
    for (size_t sum = 0; const std::string_view name : {takenBranchesName, mispredictedBranchesName, blockCyclesName}) {
        std::vector<double>& sums = sums_.at(sum++);
        const EventId event = computedEvent(profile, name);
        if (!event || !profile.events[event].samples.columns.contains(wordOf(Key::Branch)))
            continue;
        const Samples& samples = profile.events[event].samples;
        const Column<uint32_t>& ids = samples.columns.find(wordOf(Key::Branch))->second;
        sums.resize(columnValues(profile, Key::Branch).size());
        for (size_t index = 0; index < samples.size(); ++index) {
            if (sieve.passes(query.scope.where, samples, index))
                sums[ids[index]] += samples.weight[index];
        }
    }
}

std::map<uint64_t, InstructionFlow> BranchFlow::through(const Routine& routine) const
{
    const auto& [taken, mispredicted, cycles] = sums_;
    if (taken.empty() || !routine.whole)
        return {};
    FlowCounter counter(dataset_, routine);
    const std::span<const ColumnValue> values = columnValues(*dataset_.profile, Key::Branch);
    for (size_t id = 1; id < taken.size(); ++id) {
        const auto ifRecorded = [id](const std::vector<double>& sums) {
            return sums.empty() ? std::nullopt : std::optional(sums[id]);
        };
        if (taken[id] > 0)
            counter.add(takenBranch(*dataset_.profile, values[id]), taken[id], ifRecorded(mispredicted),
                        ifRecorded(cycles));
    }
    return std::move(counter).finish();
}

} // namespace pclens
