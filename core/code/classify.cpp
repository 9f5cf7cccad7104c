#include "core/code/classify.h"

#include "core/code/function_flow.h"
#include "core/support/hash.h"
#include "core/support/message.h"
#include "core/support/parallel.h"

#include <algorithm>

namespace pclens::isa {
namespace {

/// A location whose samples skid correction moves, and where to.
struct Move {
    LocationId from;
    uint64_t address;
    ClassSet classes;
    LoopId loop{};
};

/// The work on one routine.
struct Job {
    std::vector<LocationId> locations;
    std::vector<Move> moves;
    std::vector<uint64_t> targets; ///< Of its direct jumps and calls to other routines.
    std::vector<Loop> loops;       ///< Those that hold a location. Until they are numbered, ids are indices into these.
};

void findMoves(const Profile& profile, const CodeMap& code, const FunctionFlow& function, Job& job)
{
    const std::vector<Instruction>& instructions = function.instructions();
    for (const Instruction& instruction : instructions) {
        if (instruction.target && !function.decoded().indexAt(*instruction.target))
            job.targets.push_back(*instruction.target);
    }
    for (const LocationId id : job.locations) {
        const Location& location = code.locations[id];
        const std::optional<size_t> index = function.decoded().indexAt(location.address);
        if (!profile.pcs[location.pc].returnAddress && index && function.flow().onlyFollows(*index))
            job.moves.push_back({id, instructions[*index - 1].address, instructions[*index - 1].classes});
    }
}

void findLoops(const Profile& profile, CodeMap& code, const FunctionFlow& function, Job& job)
{
    const std::vector<LoopForest::Loop>& all = function.loops().loops();
    std::vector<LoopId> ids(all.size());
    const auto loopAt = [&](uint64_t address) {
        const uint32_t innermost = function.loopOf(function.indexHolding(address));
        std::vector<uint32_t> unknown;
        for (uint32_t loop = innermost; loop != LoopForest::none && !ids[loop]; loop = all[loop].parent)
            unknown.push_back(loop);
        for (const uint32_t loop : unknown | std::views::reverse) {
            ids[loop] = LoopId(job.loops.size());
            job.loops.push_back({all[loop].depth > 1 ? ids[all[loop].parent] : LoopId(), function.statementOf(loop),
                                 function.headerAddress(loop), all[loop].depth});
        }
        return innermost == LoopForest::none ? LoopId() : ids[innermost];
    };
    for (const LocationId id : job.locations) {
        Location& location = code.locations[id];
        location.loop = loopAt(location.address - (profile.pcs[location.pc].returnAddress ? 1 : 0));
    }
    for (Move& move : job.moves)
        move.loop = loopAt(move.address);
}

void classifyRoutine(const Profile& profile, CodeMap& code, const Routine& routine, Job& job, bool withLoops)
{
    bool sampled = false;
    for (const LocationId id : job.locations) {
        Location& location = code.locations[id];
        const auto bytes = std::span(routine.bytes).subspan(location.address - routine.address);
        location.classes = decode(routine.architecture, bytes, location.address).classes;
        sampled = sampled || !profile.pcs[location.pc].returnAddress;
    }
    if (!routine.whole || (!sampled && (!withLoops || job.locations.empty())))
        return;
    const FunctionFlow function(code, routine);
    if (sampled)
        findMoves(profile, code, function, job);
    if (withLoops)
        findLoops(profile, code, function, job);
}

void numberLoops(CodeMap& code, Job& job)
{
    const auto number = [first = code.loops.size()](LoopId& id) { id = id ? LoopId(first + id.index()) : id; };
    for (Loop& loop : job.loops) {
        number(loop.parent);
        code.loops.add(loop);
    }
    for (const LocationId id : job.locations)
        number(code.locations[id].loop);
    for (Move& move : job.moves)
        number(move.loop);
}

/// Drops the moves from places that another routine jumps to, as the cold part of a function does into the hot part.
void dropMovesFromTargets(const CodeMap& code, std::vector<Job>& jobs)
{
    std::vector<std::pair<ModuleId, uint64_t>> targets;
    for (size_t index = 0; index < jobs.size(); ++index) {
        for (const uint64_t target : jobs[index].targets)
            targets.emplace_back(code.routines[index].module, target);
    }
    std::ranges::sort(targets);
    for (size_t index = 0; index < jobs.size(); ++index) {
        std::erase_if(jobs[index].moves, [&](const Move& move) {
            return std::ranges::binary_search(
                targets, std::pair(code.routines[index].module, code.locations[move.from].address));
        });
    }
}

void appendPrevious(const Profile& profile, CodeMap& code, const Routine& routine, const std::vector<Move>& moves)
{
    FlatMap<std::tuple<uint64_t, uint64_t>, LocationId> appended;
    for (const Move& move : moves) {
        const PcId pc = code.locations[move.from].pc;
        const auto [entry, isNew] =
            appended.try_emplace({move.address, profile.pcs[pc].kernel ? 1U : 0U}, code.locations.size());
        if (isNew)
            code.locations.add({pc, move.address, routine.frameAt(move.address), move.classes, {}, move.loop});
        code.locations[move.from].previous = entry->second;
    }
}

} // namespace

void classifyLocations(const Profile& profile, CodeMap& code, Progress& progress, bool withLoops)
{
    progress.begin(PCLENS_TEXT("Classifying instructions"));
    code.locations.resize(profile.pcs.size()); // Forgets what an earlier call appended.
    code.loops = {};
    std::vector<Job> jobs(code.routines.size());
    for (const LocationId id : code.locations.ids()) {
        Location& location = code.locations[id];
        location.previous = {};
        location.loop = {};
        if (const Routine* routine = code.routineAt(profile.pcs[location.pc].module, location.address))
            jobs[static_cast<size_t>(routine - code.routines.data())].locations.push_back(id);
    }
    parallelFor(jobs.size(), [&](size_t index) {
        progress.advance(static_cast<double>(index) / static_cast<double>(jobs.size()));
        classifyRoutine(profile, code, code.routines[index], jobs[index], withLoops);
    });
    dropMovesFromTargets(code, jobs);
    for (size_t index = 0; index < jobs.size(); ++index) {
        numberLoops(code, jobs[index]);
        appendPrevious(profile, code, code.routines[index], jobs[index].moves);
    }
}

} // namespace pclens::isa
