#include "core/symbols/jit/jit_code.h"

#include "core/support/hash.h"
#include "core/support/input_file.h"
#include "core/symbols/jit/jit_dump.h"
#include "core/symbols/runtime_names.h"
#include "core/symbols/this_machine.h"

#include <algorithm>

namespace pclens::symbols {
namespace {

class DumpResolver {
public:
    DumpResolver(const Job& job, ModuleId module, const JitDump& dump)
        : job_(job), module_(module), dump_(dump), file_(dump.path, unwatched_)
    {
        code_.binary.path = dump.path;
    }

    ModuleCode run(std::span<const PcId> pcs) &&
    {
        for (const PcId id : pcs) {
            const Pc& pc = job_.profile.pcs[id];
            const uint64_t address = pc.address - (pc.returnAddress ? 1 : 0);
            const auto next = std::ranges::upper_bound(dump_.functions, address, {}, &JitFunction::offset);
            if (next == dump_.functions.begin() || address - std::prev(next)->offset >= std::prev(next)->size)
                continue;
            const JitFunction& function = *std::prev(next);
            Entry& entry = entryOf(function);
            const auto after = std::ranges::upper_bound(entry.runs, address - function.offset, {}, &LineRun::offset);
            code_.locations.push_back({id, pc.address, std::prev(after)->frame});
            if (job_.detail.code && !pc.returnAddress && !entry.hasRoutine && function.size <= maxRoutineSize) {
                const std::string bytes = file_.read(function.offset, function.size);
                code_.routines.push_back(
                    {module_, function.offset, dump_.architecture, true, {bytes.begin(), bytes.end()}, entry.runs});
                entry.hasRoutine = true;
            }
        }
        // The file may have been cut since the recording was read.
        if (code_.locations.size() < pcs.size())
            code_.shortfalls.push_back(Shortfall::Damaged);
        return std::move(code_);
    }

private:
    struct Entry {
        std::vector<LineRun> runs{};
        bool hasRoutine = false;
    };

    Entry& entryOf(const JitFunction& function)
    {
        Entry& entry = entries_[function.offset];
        if (!entry.runs.empty())
            return entry;
        entry.runs.push_back({0, named_.of(function.name)});
        const FunctionId id = code_.frames[entry.runs.front().frame].function;
        for (const JitLine& line : function.lines) {
            if (line.offset >= function.size)
                break;
            if (line.offset == entry.runs.back().offset)
                entry.runs.pop_back();
            FileId& file = files_[line.file];
            if (!file)
                file = code_.files.add(dump_.files[line.file]);
            entry.runs.push_back({static_cast<uint32_t>(line.offset), code_.frames.add({id, file, line.line})});
        }
        return entry;
    }

    const Job& job_;
    ModuleId module_;
    const JitDump& dump_;
    Progress unwatched_;
    InputFile file_;
    ModuleCode code_;
    JitFrames named_{job_, module_, code_};
    FlatMap<uint64_t, Entry> entries_;
    FlatMap<uint32_t, FileId> files_;
};

} // namespace

FrameId JitFrames::of(std::string_view symbol)
{
    const std::optional<ScriptFunction> script = scriptFunctionCalled(symbol);
    if (!script)
        return code_.frames.add(
            {code_.functions.add({demangle_(readableJavaName(symbol.empty() ? unknownName : symbol)), module_})});
    // CPython does not tell lines.
    const bool asksSource = job_.detail.lines && script->line == 0 && script->file.ends_with(".py");
    return code_.frames.add(
        {code_.functions.add({.name = script->name, .module = module_, .file = script->file, .line = script->line}),
         script->file.empty() ? FileId() : code_.files.add(script->file),
         asksSource ? pythonDefinitionLine(sourceAt(script->file), script->name) : script->line});
}

const std::string& JitFrames::sourceAt(const std::string& path)
{
    const auto [entry, isNew] = sources_.try_emplace(path);
    if (isNew && readRegularFile(job_.options.sysroot + path, entry->second) != 0)
        entry->second.clear();
    return entry->second;
}

ModuleCode resolveJitDump(const Job& job, ModuleId module, std::span<const PcId> pcs)
{
    const std::optional<JitDump> dump =
        readJitDump(job.profile.modules[module].path, job.profile.info, job.options, job.detail.lines, job.progress);
    return dump ? DumpResolver(job, module, *dump).run(pcs) : ModuleCode{.shortfalls = {Shortfall::Anonymous}};
}

} // namespace pclens::symbols
