#include "core/analysis/findings/run_facts.h"

#include "core/analysis/findings/thresholds.h"
#include "core/model/capabilities.h"
#include "core/query/short_name.h"
#include "core/support/glob.h"

#include <fmt/core.h>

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

void addCalls(RunFacts& run)
{
    IdVector<StackId, double> inclusive(run.profile.stacks.size());
    IdVector<PcId, double> ofPc(run.profile.pcs.size());
    for (const StackCost& cost : run.costs)
        inclusive[cost.stack] += cost.sums.value;
    for (const StackId id : run.profile.stacks.ids() | std::views::reverse) {
        if (const StackId parent = run.profile.stacks[id].parent) {
            inclusive[parent] += inclusive[id];
            ofPc[run.profile.stacks[parent].pc] += inclusive[id];
        }
    }
    for (const PcId id : ofPc.ids()) {
        if (const Pc& pc = run.profile.pcs[id]; pc.returnAddress && ofPc[id] > run.total.value / 1000)
            run.calls[{pc.module, run.code.locations[locationOf(id)].address}].inclusive += ofPc[id];
    }
}

void addRoutines(RunFacts& run)
{
    const CodeMap& code = run.code;
    IdVector<PcId, Sums> ofPc(run.profile.pcs.size());
    IdVector<PcId, const Routine*> routines(ofPc.size());
    std::vector<HotRoutine> all(code.routines.size());
    for (const auto& [id, sums] : run.costs) {
        const Stack& stack = run.profile.stacks[id];
        const Location& location = code.locations[locationOf(stack.pc)];
        if (ofPc[stack.pc].count == 0)
            routines[stack.pc] = code.routineAt(run.profile.pcs[stack.pc].module, location.address);
        ofPc[stack.pc] += sums;
        const Routine* routine = routines[stack.pc];
        if (routine == nullptr || !routine->whole || !stack.parent || !run.own.has(routine->module))
            continue;
        if (const FrameId caller = run.own.innermost(location.frame) ? FrameId() : run.own.innermost(id).frame)
            all[static_cast<size_t>(routine - code.routines.data())].callers[caller] += sums.value;
        if (routine->bytes.size() > threshold::smallFunction ||
            isAtSlowInstruction(code, location, run.profile.events[run.time].hasSkid))
            continue;
        const PcId from = run.profile.stacks[stack.parent].pc;
        if (const auto call = run.calls.find({run.profile.pcs[from].module, code.locations[locationOf(from)].address});
            call != run.calls.end()) {
            call->second.inSmall += sums;
            call->second.smallCallees[routine] += sums.value;
        }
    }
    for (const PcId pc : ofPc.ids()) {
        if (routines[pc] == nullptr || !routines[pc]->whole)
            continue;
        HotRoutine& hot = all[static_cast<size_t>(routines[pc] - code.routines.data())];
        hot.routine = routines[pc];
        hot.self += ofPc[pc];
        hot.landed[code.locations[locationOf(pc)].address] += ofPc[pc];
    }
    std::erase_if(all, [](const HotRoutine& hot) { return hot.routine == nullptr; });
    std::ranges::stable_sort(all, std::greater(), [](const HotRoutine& hot) { return hot.self.value; });
    run.routines = std::move(all);
}

} // namespace

RunFacts::RunFacts(Dataset data, Scope given, Progress& told, ScanCache& kept)
    : dataset(std::move(data)), profile(*dataset.profile), code(*dataset.code), scope(std::move(given)), progress(told),
      cache(kept), own(dataset, scope.ownership), roles(code), time(timeEventOf(profile))
{
    if (!time)
        return;
    showsStalls = profile.events[time].sampled && fitnessOf(profile.events[time]) > 1;
    costs = stackCostsOf(dataset, time, scope, progress, cache);
    for (const StackCost& cost : costs)
        total += cost.sums;
    if (!code.routines.empty()) {
        addCalls(*this);
        addRoutines(*this);
    }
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
