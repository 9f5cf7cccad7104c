#include "core/model/code_map.h"

#include <algorithm>

namespace pclens {
namespace {

std::pair<ModuleId, uint64_t> startOf(const Routine& routine)
{
    return {routine.module, routine.address};
}

bool isSound(const Routine& routine, const CodeMap& code, const Profile& profile)
{
    return profile.modules.contains(routine.module) && !routine.lines.empty() && routine.lines.front().offset == 0 &&
           std::ranges::is_sorted(routine.lines, {}, &LineRun::offset) &&
           std::ranges::all_of(routine.lines, [&](const LineRun& run) { return code.frames.contains(run.frame); });
}

} // namespace

FrameId Routine::frameAt(uint64_t instructionAddress) const
{
    return std::prev(std::ranges::upper_bound(lines, instructionAddress - address, {}, &LineRun::offset))->frame;
}

FrameId CodeMap::outermost(FrameId frame) const
{
    while (frames[frame].inlinedInto)
        frame = frames[frame].inlinedInto;
    return frame;
}

const Routine* CodeMap::routineAt(ModuleId module, uint64_t address) const
{
    const auto after = std::ranges::upper_bound(routines, std::pair(module, address), {}, startOf);
    if (after == routines.begin())
        return nullptr;
    const Routine& routine = *std::prev(after);
    return routine.module == module && address - routine.address < routine.bytes.size() ? &routine : nullptr;
}

std::string findFault(const CodeMap& code, const Profile& profile)
{
    if (code.binaries.size() != profile.modules.size() || code.locations.size() < profile.pcs.size())
        return PCLENS_TEXT("a module or a PC has no entry");
    if (!std::ranges::all_of(code.functions, [&](const Function& f) { return profile.modules.contains(f.module); }))
        return PCLENS_TEXT("a function has no module");
    for (const FrameId id : code.frames.ids()) {
        const Frame& frame = code.frames[id];
        if (!code.functions.contains(frame.function) || (frame.file && !code.files.contains(frame.file)) ||
            (frame.inlinedInto && frame.inlinedInto >= id))
            return PCLENS_TEXT("a frame has no function or file, or comes before its call site");
    }
    for (const Location& location : code.locations) {
        if (!profile.pcs.contains(location.pc) || !code.frames.contains(location.frame) ||
            (location.previous && !code.locations.contains(location.previous)))
            return PCLENS_TEXT("a location has no PC or no frame");
    }
    if (!std::ranges::is_sorted(code.routines, {}, startOf) ||
        !std::ranges::all_of(code.routines, [&](const Routine& routine) { return isSound(routine, code, profile); }))
        return PCLENS_TEXT("a routine is out of order, or has no module or lines");
    return "";
}

} // namespace pclens
