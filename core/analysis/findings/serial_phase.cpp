#include "core/analysis/findings/thread_facts.h"
#include "core/analysis/findings/thresholds.h"
#include "core/query/figure.h"
#include "core/support/wording.h"

#include <algorithm>

namespace pclens {
namespace {

/// For each function, whether several threads work in it or below it.
IdVector<FunctionId, bool> commonFunctions(const ThreadFacts& facts)
{
    constexpr uint32_t several = Stretch::none - 1;
    const auto join = [](uint32_t& lives, uint32_t more) {
        if (more != Stretch::none)
            lives = lives == Stretch::none || lives == more ? more : several;
    };
    const RunFacts& run = facts.run;
    IdVector<StackId, uint32_t> ofStack(run.profile.stacks.size(), Stretch::none);
    IdVector<FunctionId, uint32_t> ofFunction(run.code.functions.size(), Stretch::none);
    facts.forEachWork([&](const ThreadFacts::Work& work) { join(ofStack[work.stack], work.life); });
    for (const StackId id : ofStack.ids() | std::views::reverse) {
        const Stack& stack = run.profile.stacks[id];
        if (stack.parent)
            join(ofStack[stack.parent], ofStack[id]);
        for (FrameId frame = run.code.locations[locationOf(stack.pc)].frame; frame;
             frame = run.code.frames[frame].inlinedInto)
            join(ofFunction[run.code.frames[frame].function], ofStack[id]);
    }
    IdVector<FunctionId, bool> common;
    for (const uint32_t lives : ofFunction)
        common.add(lives == several);
    return common;
}

/// The heaviest line of the heaviest own function that only one thread runs. A helper of all would say nothing.
FrameId placeOf(const ThreadFacts& facts, const std::map<StackId, double>& stacks)
{
    const RunFacts& run = facts.run;
    const IdVector<FunctionId, bool> common = commonFunctions(facts);
    std::map<FunctionId, double> functions;
    std::map<FunctionId, std::map<FrameId, double>> lines;
    for (const auto& [leaf, weight] : stacks) {
        FrameId frame;
        for (StackId stack = leaf; stack && !frame; stack = run.profile.stacks[stack].parent) {
            frame = run.own.innermost(run.code.locations[locationOf(run.profile.stacks[stack].pc)].frame);
            while (frame && common[run.code.frames[frame].function])
                frame = run.own.innermost(run.code.frames[frame].inlinedInto);
        }
        if (frame = frame ? frame : run.own.innermost(leaf).frame; frame) {
            functions[run.code.frames[frame].function] += weight;
            lines[run.code.frames[frame].function][facts.lineOf(frame)] += weight;
        }
    }
    return functions.empty() ? FrameId() : heaviest(lines[heaviest(functions)]);
}

} // namespace

/// Amdahl's law: what one thread does alone does not get shorter with more CPUs.
void rules::serialPhase(const ThreadFacts& facts, std::vector<Finding>& findings)
{
    if (facts.parallel < threshold::parallelPart * facts.wall)
        return;
    double alone = 0;
    for (const ThreadFacts::Solo& solo : facts.solos)
        alone += solo.time.high - solo.time.low;

    Sums all;
    Sums serial;
    std::map<StackId, double> stacks;
    facts.forEachWork([&](const ThreadFacts::Work& work) {
        const auto solo = std::ranges::lower_bound(facts.solos, work.time, {},
                                                   [](const ThreadFacts::Solo& each) { return each.time.high; });
        if (solo == facts.solos.end() || solo->time.low > work.time || solo->life != work.life)
            return;
        all.add(work.weight);
        // The last thread to finish shared work is alone too, but that is an imbalance.
        if (!facts.shared[work.stack]) {
            serial.add(work.weight);
            stacks[work.stack] += work.weight;
        }
    });
    if (serial.count < threshold::loopSamples)
        return;
    const Portion part = portionOf(serial, all);
    const double whole = alone / facts.wall;
    const double share = part.value * whole;
    if (share < threshold::serialPart)
        return;

    findings.push_back(
        {.kind = "serial-phase",
         .confidence = Confidence::Measured,
         .share = {share, {part.interval.low * whole, part.interval.high * whole}},
         .saving = 0.5 * share,
         .isOfWallTime = true,
         .place = placeOf(facts, stacks),
         .evidence = {PCLENS_TEXT("For %1 of the run, %L2, one thread works alone. With any number of CPUs the run is "
                                  "at most %L3 times as fast."),
                      {percent(share), formatValue(share * facts.wall, "ns"), formatValue(1 / share, "", 2)}},
         .advice = {PCLENS_TEXT("Share this work among the threads, overlap it with theirs, or make it quicker.")}});
}

} // namespace pclens
