#include "core/model/code_map_builder.h"

#include "core/model/joined_functions.h"

#include <algorithm>

namespace pclens {

CodeMapBuilder::CodeMapBuilder(const Profile& profile) : profile_(profile)
{
    code_.binaries.resize(profile.modules.size());
    for (const PcId pc : profile.pcs.ids())
        code_.locations.add({pc, profile.pcs[pc].address});
}

FunctionId CodeMapBuilder::function(Function function)
{
    const std::string key = profile_.modules[function.module].name + '\0' + function.name + '\0' +
                            std::to_string(function.start) + '\0' + function.file + '\0' +
                            std::to_string(function.line);
    const auto [entry, isNew] = functions_.try_emplace(key, code_.functions.size());
    return isNew ? code_.functions.add(std::move(function)) : entry->second;
}

FileId CodeMapBuilder::file(std::string_view path)
{
    if (path.empty())
        return {};
    const auto [entry, isNew] = files_.try_emplace(std::string(path), code_.files.size());
    return isNew ? code_.files.add(entry->first) : entry->second;
}

FrameId CodeMapBuilder::frame(const Frame& frame)
{
    const auto [entry, isNew] =
        frames_.try_emplace({frame.function, frame.file, frame.line, frame.inlinedInto}, code_.frames.size());
    return isNew ? code_.frames.add(frame) : entry->second;
}

FrameId CodeMapBuilder::unknownFrame(ModuleId module)
{
    return frame({function({std::string(unknownName), module})});
}

CodeMap CodeMapBuilder::finish() &&
{
    code_.binaries.resize(profile_.modules.size());
    IdVector<ModuleId, FrameId> unknown(profile_.modules.size());
    for (Location& location : code_.locations) {
        if (location.frame)
            continue;
        const ModuleId module = profile_.pcs[location.pc].module;
        if (!unknown[module])
            unknown[module] = unknownFrame(module);
        location.frame = unknown[module];
    }
    joinFunctionsWithoutFiles(code_, profile_);
    std::ranges::sort(code_.routines, {}, [](const Routine& r) { return std::pair(r.module, r.address); });
    return std::move(code_);
}

} // namespace pclens
