#include "core/analysis/findings/run_facts.h"

#include "core/analysis/findings/thresholds.h"
#include "core/code/loop_facts.h"
#include "core/model/capabilities.h"
#include "core/query/sample_scan.h"
#include "core/query/short_name.h"
#include "core/support/glob.h"
#include "core/support/huge_pages.h"

#include <fmt/core.h>

#include <atomic>

namespace pclens {
namespace {

bool isCalled(const Event& event, const Glob& names)
{
    return names.matches(event.genericName) || names.matches(event.name.substr(0, event.name.find_first_of(":/")));
}

/// 0 for an event that says nothing of the time on the CPU.
int fitnessOf(const Event& event)
{
    static const Glob clocks("cycles|cpu-cycles|ref-cycles|cpu-clock|task-clock|cpu_clk_unhalted*|cpu",
                             Glob::Case::Any);
    static const Glob vague("samples|sample|time|wall|cputime|realtime|ticks", Glob::Case::Any);
    static const Glob counts("instructions|Ir");
    static const Glob waits("off*cpu*|delay");
    if (event.samples.size() == 0 || event.minPeriod < 0 || event.lasts || event.computed || isCalled(event, waits))
        return 0;
    if (isCalled(event, clocks))
        return 3;
    return isCalled(event, vague) || event.unit == "ns" ? 2 : static_cast<int>(isCalled(event, counts));
}

EventId timeEventOf(const Profile& profile)
{
    if (profile.events.empty() || !capabilitiesOf(profile).code)
        return {};
    const EventId best = std::ranges::max(profile.events.ids(), {}, [&](EventId id) {
        return std::tuple(fitnessOf(profile.events[id]), id == profile.defaultEvent, profile.events[id].samples.size());
    });
    return fitnessOf(profile.events[best]) > 0 ? best : EventId();
}

/// A sample after a load or a division is the function's work, however small the function is.
bool isAtSlowInstruction(const CodeMap& code, const Location& location, bool hasSkid)
{
    const ClassSet classes =
        hasSkid && location.previous ? code.locations[location.previous].classes : location.classes;
    return classes.intersects({InstructionClass::Load, InstructionClass::Divide, InstructionClass::Atomic}) &&
           !classes.has(InstructionClass::Return) && (location.previous || !hasSkid);
}

/// Returns for each PC its entry in RunFacts::calls, or null.
IdVector<PcId, CallCost*> addCalls(RunFacts& run)
{
    std::vector<double> inclusive = largeVector<double>(run.profile.stacks.size());
    IdVector<PcId, double> ofPc(run.profile.pcs.size());
    for (const StackCost& cost : run.costs)
        inclusive[cost.stack.index()] += cost.sums.value;
    for (size_t index = inclusive.size(); index-- > 0;) {
        if (const StackId parent = run.profile.stacks[StackId(index)].parent) {
            inclusive[parent.index()] += inclusive[index];
            ofPc[run.profile.stacks[parent].pc] += inclusive[index];
        }
    }
    const auto placeOf = [&](PcId pc) {
        return std::pair(run.profile.pcs[pc].module, run.code.locations[locationOf(pc)].address);
    };
    for (const PcId id : ofPc.ids()) {
        if (ofPc[id] > run.total.value / 1000 && run.profile.pcs[id].returnAddress)
            run.calls[placeOf(id)].inclusive += ofPc[id];
    }
    IdVector<PcId, CallCost*> calls(ofPc.size());
    for (const PcId id : ofPc.ids()) {
        if (const auto call = ofPc[id] != 0 ? run.calls.find(placeOf(id)) : run.calls.end(); call != run.calls.end())
            calls[id] = &call->second;
    }
    return calls;
}

void addRoutines(RunFacts& run, const IdVector<PcId, CallCost*>& calls)
{
    const CodeMap& code = run.code;
    std::vector<HotRoutine> all(code.routines.size());
    const auto hotOf = [&](const Routine* routine) -> HotRoutine& {
        return all[static_cast<size_t>(routine - code.routines.data())];
    };
    // Whether a PC's samples say something of their callers. There are far fewer PCs than stacks.
    IdVector<PcId, bool> isForeign(run.ofPcs.size());
    IdVector<PcId, bool> isInSmall(run.ofPcs.size());
    for (const PcId pc : run.ofPcs.ids()) {
        const Routine* routine = run.ofCode->routines[pc];
        if (routine == nullptr || run.ofPcs[pc].count == 0)
            continue;
        const Location& location = code.locations[locationOf(pc)];
        HotRoutine& hot = hotOf(routine);
        hot.routine = routine;
        hot.self += run.ofPcs[pc];
        hot.landed.emplace_back(location.address, run.ofPcs[pc]);
        if (calls.empty() || !run.own.has(routine->module))
            continue;
        isForeign[pc] = !run.own.innermost(location.frame);
        isInSmall[pc] = routine->bytes.size() <= threshold::smallFunction &&
                        !isAtSlowInstruction(code, location, run.profile.events[run.time].hasSkid);
    }
    for (const auto& [id, sums] : run.costs) {
        const auto [parent, pc] = run.profile.stacks[id];
        if (const FrameId caller = parent && isForeign[pc] ? run.own.innermost(id).frame : FrameId())
            hotOf(run.ofCode->routines[pc]).callers[caller] += sums.value;
        if (CallCost* call = parent && isInSmall[pc] ? calls[run.profile.stacks[parent].pc] : nullptr) {
            call->inSmall += sums;
            call->smallCallees[run.ofCode->routines[pc]] += sums.value;
        }
    }
    std::erase_if(all, [](const HotRoutine& hot) { return hot.routine == nullptr; });
    std::ranges::stable_sort(all, std::greater(), [](const HotRoutine& hot) { return hot.self.value; });
    run.routines = std::move(all);
}

std::shared_ptr<const CodeFacts> codeFactsOf(const Dataset& dataset, const OwnCodeRules& ownership, ScanCache& cache)
{
    return cache.kept(std::pair(SameObject{dataset.code}, ownership), 1, [&] { return CodeFacts(dataset, ownership); });
}

} // namespace

CodeFacts::CodeFacts(Dataset data, const OwnCodeRules& ownership)
    : dataset(std::move(data)), own(dataset, ownership), roles(*dataset.code), builds_(dataset.code->routines.size())
{
    for (const PcId pc : dataset.profile->pcs.ids()) {
        const Routine* routine =
            dataset.code->routineAt(dataset.profile->pcs[pc].module, dataset.code->locations[locationOf(pc)].address);
        routines.add(routine != nullptr && routine->whole ? routine : nullptr);
    }
}

bool CodeFacts::isUnoptimised(const Routine& routine) const
{
    const std::atomic_ref build(builds_[static_cast<size_t>(&routine - dataset.code->routines.data())]);
    if (build == Build::NotYetKnown)
        build = isa::isUnoptimised(isa::FunctionFlow(*dataset.code, routine)) ? Build::Unoptimised : Build::Optimised;
    return build == Build::Unoptimised;
}

RunFacts::RunFacts(Dataset data, Scope given, Progress& told, ScanCache& kept)
    : dataset(std::move(data)), profile(*dataset.profile), code(*dataset.code), scope(std::move(given)), progress(told),
      cache(kept), ofCode(codeFactsOf(dataset, scope.ownership, cache)), own(ofCode->own), roles(ofCode->roles),
      time(timeEventOf(profile))
{
    if (!time)
        return;
    showsStalls = profile.events[time].sampled && fitnessOf(profile.events[time]) > 1;
    costs = stackCostsOf(dataset, time, scope, progress, cache);
    ofPcs.resize(profile.pcs.size());
    for (const StackCost& cost : costs) {
        total += cost.sums;
        ofPcs[profile.stacks[cost.stack].pc] += cost.sums;
    }
    if (!code.routines.empty())
        addRoutines(*this, profile.hasCallers() ? addCalls(*this) : IdVector<PcId, CallCost*>());
}

Portion RunFacts::shareOf(const Sums& part) const
{
    return profile.events[time].sampled ? portionOf(part, total) : exactPortion(part.value / total.value);
}

std::string RunFacts::nameOf(FunctionId function) const
{
    const Function& named = code.functions[function];
    return named.name == unknownName ? profile.modules[named.module].name : briefName(named.name);
}

FunctionId RunFacts::functionOf(const Routine& routine) const
{
    return code.frames[code.outermost(routine.lines.front().frame)].function;
}

std::string percent(double share)
{
    return fmt::format("{:.0f}%", 100 * share);
}

} // namespace pclens
