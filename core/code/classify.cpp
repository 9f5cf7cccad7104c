#include "core/code/classify.h"

#include "core/code/decoded_routine.h"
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
    std::vector<uint64_t> targets; ///< Of its direct jumps and calls to other routines.
};

void findMoves(const Profile& profile, const CodeMap& code, const Routine& routine, Job& job)
{
    const DecodedRoutine decoding(routine);
    const std::vector<Instruction>& instructions = decoding.instructions();
    for (const Instruction& instruction : instructions) {
        if (instruction.target && *instruction.target - routine.address >= routine.bytes.size())
            job.targets.push_back(*instruction.target);
    }
    const ControlFlow flow(decoding);
    for (const LocationId id : job.locations) {
        const Location& location = code.locations[id];
        const std::optional<size_t> index = decoding.indexAt(location.address);
        if (!profile.pcs[location.pc].returnAddress && index && flow.onlyFollows(*index))
            job.moves.push_back({id, instructions[*index - 1].address, instructions[*index - 1].classes});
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
