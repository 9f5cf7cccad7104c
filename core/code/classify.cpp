#include "core/code/classify.h"

#include "core/code/instruction.h"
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
};

/// The work on one routine.
struct Job {
    std::vector<LocationId> locations;
    std::vector<Move> moves;
    std::vector<uint64_t> targets; ///< Of its direct jumps and calls, wherever they lie; sorted.
};

std::vector<uint64_t> targetsOf(const std::vector<Instruction>& instructions)
{
    std::vector<uint64_t> targets;
    for (const Instruction& instruction : instructions) {
        if (instruction.target)
            targets.push_back(*instruction.target);
    }
    std::ranges::sort(targets);
    return targets;
}

bool jumpsIndirectly(const Instruction& instruction)
{
    return instruction.classes.has(InstructionClass::Branch) && !instruction.target;
}

/// For each instruction, whether the one before it in memory is, as far as the routine shows, the only one that can
/// have run before it.
std::vector<bool> findSuccessors(const std::vector<Instruction>& instructions, const std::vector<uint64_t>& targets)
{
    // Jump tables are not among a routine's bytes, but compilers align the cases that they list.
    const bool mayHaveTable = std::ranges::any_of(instructions, jumpsIndirectly);
    std::vector<bool> follows(instructions.size());
    bool flowing = false; // Execution can run off the end of the instruction before.
    for (size_t index = 0; index < instructions.size(); ++index) {
        const Instruction& instruction = instructions[index];
        const bool entered =
            index == 0 || instruction.entryPoint || std::ranges::binary_search(targets, instruction.address);
        if (flowing && !entered) {
            const Instruction& before = instructions[index - 1];
            // What runs before the instruction after a call is the callee's return.
            follows[index] = !before.classes.intersects({InstructionClass::Call, InstructionClass::Unknown}) &&
                             !(mayHaveTable && before.padding);
        }
        const bool neverRuns = instruction.padding && !flowing && !entered;
        flowing = instruction.fallsThrough && !neverRuns;
    }
    return follows;
}

void findMoves(const Profile& profile, const CodeMap& code, const Routine& routine, Job& job)
{
    const std::vector<Instruction> instructions = decodeAll(routine.architecture, routine.bytes, routine.address);
    job.targets = targetsOf(instructions);
    const std::vector<bool> follows = findSuccessors(instructions, job.targets);
    for (const LocationId id : job.locations) {
        const Location& location = code.locations[id];
        const auto at = std::ranges::lower_bound(instructions, location.address, {}, &Instruction::address);
        if (!profile.pcs[location.pc].returnAddress && at != instructions.end() && at->address == location.address &&
            follows[static_cast<size_t>(at - instructions.begin())])
            job.moves.push_back({id, std::prev(at)->address, std::prev(at)->classes});
    }
}

void classifyRoutine(const Profile& profile, CodeMap& code, const Routine& routine, Job& job)
{
    bool sampled = false;
    for (const LocationId id : job.locations) {
        Location& location = code.locations[id];
        const auto bytes = std::span(routine.bytes).subspan(location.address - routine.address);
        location.classes = decode(routine.architecture, bytes, location.address).classes;
        sampled = sampled || !profile.pcs[location.pc].returnAddress;
    }
    if (routine.whole && sampled)
        findMoves(profile, code, routine, job);
}

/// Drops the moves from places that another routine jumps to, as the cold part of a function does into the hot part.
void dropMovesFromTargets(const CodeMap& code, std::vector<Job>& jobs)
{
    std::vector<std::pair<ModuleId, uint64_t>> targets;
    for (size_t index = 0; index < jobs.size(); ++index) {
        const Routine& routine = code.routines[index];
        for (const uint64_t target : jobs[index].targets) {
            if (target - routine.address >= routine.bytes.size())
                targets.emplace_back(routine.module, target);
        }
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
            code.locations.add({pc, move.address, routine.frameAt(move.address), move.classes});
        code.locations[move.from].previous = entry->second;
    }
}

} // namespace

void classifyLocations(const Profile& profile, CodeMap& code, Progress& progress)
{
    progress.begin(PCLENS_TEXT("Classifying instructions"));
    code.locations.resize(profile.pcs.size()); // Forgets what an earlier call appended.
    std::vector<Job> jobs(code.routines.size());
    for (const LocationId id : code.locations.ids()) {
        Location& location = code.locations[id];
        location.previous = {};
        if (const Routine* routine = code.routineAt(profile.pcs[location.pc].module, location.address))
            jobs[static_cast<size_t>(routine - code.routines.data())].locations.push_back(id);
    }
    parallelFor(jobs.size(), [&](size_t index) {
        progress.advance(static_cast<double>(index) / static_cast<double>(jobs.size()));
        classifyRoutine(profile, code, code.routines[index], jobs[index]);
    });
    dropMovesFromTargets(code, jobs);
    for (size_t index = 0; index < jobs.size(); ++index)
        appendPrevious(profile, code, code.routines[index], jobs[index].moves);
}

} // namespace pclens::isa
