#include "core/analysis/findings/hot_loop.h"

#include "core/analysis/findings/thresholds.h"

#include <set>

namespace pclens {
namespace {

/// The samples of each routine's calls of small functions, which make a loop hot as its own do.
std::map<const Routine*, double> costsOfSmallCalls(const RunFacts& run)
{
    std::map<const Routine*, double> costs;
    for (const auto& [place, call] : run.calls)
        costs[run.code.routineAt(place.first, place.second - 1)] += call.inSmall.value;
    return costs;
}

void addLoops(const RunFacts& run, const HotRoutine& hot, std::vector<HotLoop>& loops)
{
    const auto function = std::make_shared<const isa::FunctionFlow>(run.code, *hot.routine);
    const auto isListed = [&](const HotLoop& loop) {
        return loop.function->parts().front() == function->parts().front();
    };
    if (std::ranges::any_of(loops, isListed) || run.ofCode->isUnoptimised(*hot.routine))
        return;
    const auto landed = std::make_shared<std::vector<Sums>>(function->instructions().size());
    for (const HotRoutine& part : run.routines) {
        if (std::ranges::count(function->parts(), part.routine) == 0)
            continue;
        for (const auto& [address, sums] : part.landed)
            (*landed)[function->indexHolding(address)] += sums;
    }
    for (uint32_t next = 0; next <= function->loops().loops().size(); ++next) {
        HotLoop loop{run, hot, function, landed, next - 1};
        const std::vector<size_t> instructions = function->ownInstructions(loop.loop);
        Sums withCalls;
        for (const size_t index : instructions) {
            loop.self += (*landed)[index];
            if (const CallCost* call = loop.costOfCall(index))
                withCalls += call->inSmall;
        }
        withCalls += loop.self;
        if (withCalls.value < threshold::hotLoop * run.total.value || withCalls.count < threshold::loopSamples ||
            loop.self.count == 0)
            continue;
        run.progress.throwIfCancelled();
        loop.facts = isa::factsOf(*function, loop.loop);
        loops.push_back(std::move(loop));
    }
}

} // namespace

bool HotLoop::isOwn() const
{
    const FrameId frame = isLoop() ? function->statementOf(loop) : routine.routine->lines.front().frame;
    return static_cast<bool>(run.own.innermost(frame));
}

std::vector<size_t> HotLoop::having(ClassSet classes) const
{
    std::vector<size_t> found = facts.instructions;
    std::erase_if(found, [&](size_t index) { return !instruction(index).classes.intersects(classes); });
    return found;
}

const CallCost* HotLoop::costOfCall(size_t index) const
{
    const isa::Instruction& call = instruction(index);
    const auto cost = call.classes.has(InstructionClass::Call)
                          ? run.calls.find({routine.routine->module, call.address + call.length})
                          : run.calls.end();
    return cost == run.calls.end() ? nullptr : &cost->second;
}

Sums HotLoop::costOf(std::span<const size_t> instructions) const
{
    const bool hasSkid = run.profile.events[run.time].hasSkid;
    Sums cost;
    for (const size_t index : std::set(instructions.begin(), instructions.end())) {
        if (!hasSkid)
            cost += (*landed)[index];
        else if (instruction(index).fallsThrough && index + 1 < landed->size() && function->loopOf(index + 1) == loop)
            cost += (*landed)[index + 1];
    }
    return cost;
}

Finding HotLoop::finding(std::string_view kind, double saved, std::vector<size_t> instructions) const
{
    Finding found{.kind = kind, .share = run.shareOf(self), .module = routine.routine->module};
    found.saving = saved * found.share.value;
    std::ranges::stable_sort(instructions, std::greater(),
                             [&](size_t index) { return costOf(std::array{index}).value; });
    for (const size_t index : instructions) {
        found.instructions.push_back(instruction(index).address);
        const FrameId frame = run.own.innermost(function->frameOf(index));
        if (frame && (!found.place || run.code.frames[found.place].line == 0))
            found.place = frame;
    }
    if (isLoop() && (!found.place || run.code.frames[found.place].line == 0))
        found.place = run.own.innermost(function->statementOf(loop));
    if (!found.place && !routine.callers.empty())
        found.place = heaviest(routine.callers);
    for (const size_t index : instructions.empty() ? facts.instructions : std::vector<size_t>())
        found.instructions.push_back(instruction(index).address);
    return found;
}

std::vector<HotLoop> hotLoopsOf(const RunFacts& run)
{
    std::vector<HotLoop> loops;
    std::map<const Routine*, double> inCalls = costsOfSmallCalls(run);
    for (const HotRoutine& hot : run.routines) {
        if (run.showsStalls && hot.self.value + inCalls[hot.routine] >= threshold::hotLoop * run.total.value &&
            run.own.has(hot.routine->module) && run.roles[run.functionOf(*hot.routine)] == Role::None)
            addLoops(run, hot, loops);
    }
    std::vector<const HotLoop*> order(loops.size());
    std::ranges::transform(loops, order.begin(), [](const HotLoop& loop) { return &loop; });
    std::ranges::stable_sort(order, std::greater(), [](const HotLoop* loop) { return loop->self.value; });
    std::vector<HotLoop> sorted;
    std::ranges::transform(order, std::back_inserter(sorted), [](const HotLoop* loop) { return *loop; });
    return sorted;
}

} // namespace pclens
