#include "core/align/code_merger.h"

#include "core/code/classify.h"
#include "core/support/text.h"

#include <bit>

namespace pclens {
namespace {

constexpr DiagnosticKind severalBuilds{
    "merge-several-builds", Severity::Warning, PCLENS_TEXT("The files ran different builds of %2."),
    PCLENS_TEXT("Functions add up by name, but an address or a line may mean different code in each. To look at those, "
                "filter by source.")};

/// Old files pad a build id with zeros.
std::string_view withoutPadding(std::string_view buildId)
{
    return buildId.substr(0, buildId.find_last_not_of('0') + 1);
}

} // namespace

CodeMerger::Modules CodeMerger::addModules(const Dataset& dataset, bool foreign)
{
    Modules modules;
    for (const ModuleId id : dataset.profile->modules.ids()) {
        const Module& module = dataset.profile->modules[id];
        Binary binary = dataset.code ? dataset.code->binaries[id] : Binary{.pending = true};
        if (foreign && module.buildId.empty()) {
            binary.pending = false;
            needsCode_ = true;
        }
        // The binary is part of the key: one without a build id may have been rebuilt between two sessions.
        const auto [entry, isNew] = modules_.try_emplace(
            {module.kind, module.name, module.path, module.buildId, module.anchorSymbol, module.loadAddress, module.pid,
             module.addressing, module.replaced, binary.pending, binary.path, binary.modified},
            merged_.modules.size());
        if (isNew) {
            merged_.modules.add(module);
            names_.code().binaries.add(std::move(binary));
        }
        modules.add(entry->second);
    }
    return modules;
}

CodeMerger::Frames CodeMerger::addFrames(const CodeMap& code, const Modules& modules)
{
    IdVector<FunctionId, FunctionId> functions;
    for (Function function : code.functions) {
        function.module = modules[function.module];
        functions.add(names_.function(std::move(function)));
    }
    IdVector<FileId, FileId> files;
    for (const std::string& file : code.files)
        files.add(names_.file(file));
    Frames frames;
    for (const Frame& frame : code.frames) {
        frames.add(names_.frame({functions[frame.function], frame.file ? files[frame.file] : FileId(), frame.line,
                                 frame.inlinedInto ? frames[frame.inlinedInto] : FrameId()}));
    }
    return frames;
}

IdVector<PcId, PcId> CodeMerger::addPcs(const Dataset& dataset, const Modules& modules, const Frames& frames)
{
    const Profile& profile = *dataset.profile;
    auto& locations = names_.code().locations;
    IdVector<PcId, PcId> pcs;
    std::vector<std::pair<PcId, LocationId>> skidding;
    for (const PcId id : profile.pcs.ids()) {
        Pc pc = profile.pcs[id];
        pc.module = modules[pc.module];
        const Location location = dataset.code ? dataset.code->locations[locationOf(id)] : Location{id, pc.address};
        const FrameId frame = location.frame ? frames[location.frame] : FrameId();
        const uint64_t flags = uint64_t{std::bit_cast<uint16_t>(location.classes)} << 2U | (pc.kernel ? 1U : 0U) |
                               (pc.returnAddress ? 2U : 0U);
        const auto [entry, isNew] = pcs_.try_emplace(
            {pc.address, location.address, uint64_t{pc.module.index()} << 32U | flags, frame}, merged_.pcs.size());
        if (isNew)
            locations.add({merged_.pcs.add(pc), location.address, frame, location.classes});
        if (isNew && location.previous)
            skidding.emplace_back(entry->second, location.previous);
        pcs.add(entry->second);
    }
    for (const auto& [pc, id] : skidding) {
        const Location& previous = dataset.code->locations[id];
        if (id.index() < profile.pcs.size())
            locations[locationOf(pc)].previous = locationOf(pcs[PcId(id.index())]);
        else
            unsampled_.emplace_back(
                pc, Location{pcs[previous.pc], previous.address, frames[previous.frame], previous.classes});
    }
    return pcs;
}

void CodeMerger::addRoutines(const CodeMap& code, const Modules& modules, const Frames& frames)
{
    std::vector<Routine>& routines = names_.code().routines;
    for (const Routine& routine : code.routines) {
        const auto [entry, isNew] = routines_.try_emplace({modules[routine.module], routine.address}, routines.size());
        if (!isNew && routines[entry->second].bytes.size() >= routine.bytes.size())
            continue;
        Routine& copy = isNew ? routines.emplace_back() : routines[entry->second];
        copy = routine;
        copy.module = modules[routine.module];
        for (LineRun& run : copy.lines)
            run.frame = frames[run.frame];
    }
}

IdVector<StackId, StackId> CodeMerger::add(const Dataset& dataset, bool foreign)
{
    const Modules modules = addModules(dataset, foreign);
    Frames frames;
    if (dataset.code) {
        needsCode_ = true;
        hasLoops_ = hasLoops_ || !dataset.code->loops.empty();
        frames = addFrames(*dataset.code, modules);
        addRoutines(*dataset.code, modules, frames);
    }
    const IdVector<PcId, PcId> pcs = addPcs(dataset, modules, frames);

    IdVector<StackId, StackId> stacks;
    for (const Stack& own : dataset.profile->stacks) {
        const Stack stack{own.parent ? stacks[own.parent] : StackId(), pcs[own.pc]};
        const auto [entry, isNew] = stacks_.try_emplace({stack.parent, stack.pc}, merged_.stacks.size());
        stacks.add(isNew ? merged_.stacks.add(stack) : entry->second);
    }
    return stacks;
}

void CodeMerger::reportBuilds()
{
    IdVector<ModuleId, bool> used(merged_.modules.size());
    for (const Pc& pc : merged_.pcs)
        used[pc.module] = true;
    std::map<std::string, std::pair<std::set<std::string_view>, std::set<int64_t>>> builds;
    for (const ModuleId id : merged_.modules.ids()) {
        const Module& module = merged_.modules[id];
        if (used[id] && !module.buildId.empty())
            builds[module.name].first.insert(withoutPadding(module.buildId));
        else if (const int64_t modified = names_.code().binaries[id].modified; used[id] && modified != 0)
            builds[module.name].second.insert(modified);
    }
    std::vector<std::string> names;
    for (const auto& [name, marks] : builds) {
        if (marks.first.size() > 1 || marks.second.size() > 1)
            names.push_back(name);
    }
    if (!names.empty())
        merged_.diagnostics.add(severalBuilds, {join(names, ", ")});
}

std::shared_ptr<const CodeMap> CodeMerger::finish(Diagnostics diagnostics) &&
{
    reportBuilds();
    if (!needsCode_)
        return nullptr;
    names_.code().diagnostics = std::move(diagnostics);
    auto& locations = names_.code().locations;
    for (const auto& [pc, previous] : unsampled_) {
        const LocationId id = locations.add(previous);
        locations[locationOf(pc)].previous = id;
    }
    const auto code = std::make_shared<CodeMap>(std::move(names_).finish());
    if (Progress progress; hasLoops_)
        isa::classifyLocations(merged_, *code, progress);
    return code;
}

} // namespace pclens
