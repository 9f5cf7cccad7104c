#include "core/formats/perf/jit_spaces.h"

#include "core/formats/perf/problems.h"
#include "core/support/text.h"
#include "core/symbols/jit/jit_dump.h"

#include <algorithm>

namespace pclens::perf {
namespace {

bool hasMonotonicTimes(const AttrTable& attrs)
{
    return attrs.timed() && std::ranges::all_of(attrs.all(), &Attr::monotonicClock);
}

/// A compiler maps its file before it logs anything, so code from well before then is another process's.
bool isStale(const symbols::JitDump& dump, Moment mapped)
{
    constexpr uint64_t second = 1'000'000'000;
    return !dump.placements.empty() && mapped > second && dump.placements.front().time < mapped - second;
}

} // namespace

void JitSpaces::notice(const Mmap& mmap, SpaceId space, Moment moment)
{
    if (symbols::isJitDumpPath(mmap.path))
        announcements_.try_emplace({space, mmap.path}, Announcement{mmap.task.pid, moment});
    injected_ = injected_ || baseName(mmap.path).starts_with("jitted-");
}

void JitSpaces::load(AddressSpaces& spaces, ModuleCatalog& modules, Survey& survey, const SymbolOptions& options,
                     const Progress& progress)
{
    if (injected_)
        return;
    Diagnostics& diagnostics = survey.diagnostics;
    std::map<SpaceId, std::vector<Mapping>> mappings;
    for (const auto& [key, announcement] : announcements_) {
        const auto& [space, path] = key;
        const auto dump = symbols::readJitDump(path, survey.features.info, options, false, progress);
        const bool timed = dump && !dump->cycleTimes && hasMonotonicTimes(survey.attrs);
        if (!dump || (timed && isStale(*dump, announcement.moment))) {
            diagnostics.add(dump ? problem::staleJitDump : problem::missingJitDump, {printable(path)});
            continue;
        }
        if (dump->damage)
            diagnostics.add(problem::damagedJitDump, {printable(dump->path), std::to_string(*dump->damage)});
        if (!timed)
            diagnostics.add(problem::jitClock);

        const ModuleId module = modules.jitModule(announcement.pid, path);
        for (const symbols::JitPlacement& code : dump->placements) {
            if (code.offset)
                mappings[space].push_back({timed ? code.time : 0, code.address, code.address + code.size,
                                           code.address - *code.offset, module});
            else if (timed)
                mappings[space].push_back({code.time, code.address, code.address + code.size});
        }
    }

    for (const auto& [space, list] : mappings) {
        // Several threads may write to one file, so it is not quite in the order of time.
        std::vector<std::pair<Moment, size_t>> order;
        order.reserve(list.size());
        for (const Mapping& mapping : list)
            order.emplace_back(mapping.from, order.size());
        std::ranges::sort(order);
        const SpaceId overlay = overlays_[space] = spaces.create();
        for (const auto& entry : order)
            spaces.add(overlay, list[entry.second]);
    }
}

SpaceId JitSpaces::over(SpaceId space) const
{
    const auto found = overlays_.find(space);
    return found == overlays_.end() ? SpaceId() : found->second;
}

} // namespace pclens::perf
