#include "core/symbols/symbolize.h"

#include "core/code/classify.h"
#include "core/model/code_map_builder.h"
#include "core/support/parallel.h"
#include "core/symbols/downloader.h"
#include "core/symbols/given_names.h"
#include "core/symbols/shortfalls.h"

#include <sys/stat.h>

#include <algorithm>
#include <cerrno>

namespace pclens {
namespace {

using namespace symbols;
using PcsByModule = IdVector<ModuleId, std::vector<PcId>>;

void requireFolder(const std::string& path)
{
    struct stat status{};
    const bool exists = ::stat(path.c_str(), &status) == 0;
    if (!exists || !S_ISDIR(status.st_mode))
        throw Error(PCLENS_TEXT("Cannot look for symbols in %1: %t2"),
                    {path, systemErrorText(exists ? ENOTDIR : errno)});
}

bool isInKernel(const Module& module)
{
    return module.kind == ModuleKind::Kernel || module.kind == ModuleKind::KernelModule;
}

KernelSymbols loadKernelSymbols(const Profile& profile, const PcsByModule& pcs, const SymbolOptions& options)
{
    Module kernel;
    size_t kernelPcs = 0;
    bool needed = false;
    for (const ModuleId id : profile.modules.ids()) {
        const Module& module = profile.modules[id];
        if (module.kind == ModuleKind::Kernel && pcs[id].size() >= kernelPcs) {
            kernel = module;
            kernelPcs = pcs[id].size();
        }
        needed = needed || (isInKernel(module) && !pcs[id].empty());
    }
    return needed ? findKallsyms(kernel, profile.info, options) : KernelSymbols();
}

struct Resolved {
    IdVector<ModuleId, ModuleCode> parts;
    SampleCounts samples{};
};

/// Fills in `kernel`, which is the job's, on the way: the system takes as long to list its symbols as other modules
/// take altogether.
Resolved resolveAll(const Job& job, const PcsByModule& pcs, KernelSymbols& kernel, Progress& progress)
{
    std::vector<ModuleId> inKernel;
    std::vector<ModuleId> others;
    for (const ModuleId module : pcs.ids()) {
        if (!pcs[module].empty())
            (isInKernel(job.profile.modules[module]) ? inKernel : others).push_back(module);
    }
    // The longest tasks start first, so that the threads finish together.
    std::ranges::sort(others, std::greater(), [&](ModuleId module) { return pcs[module].size(); });

    Resolved resolved{IdVector<ModuleId, ModuleCode>(pcs.size())};
    std::atomic<size_t> done = 0;
    const auto resolve = [&](ModuleId module) {
        resolved.parts[module] = resolveModule(job, module, pcs[module]);
        done += pcs[module].size();
        progress.advance(static_cast<double>(done) / static_cast<double>(job.profile.pcs.size()));
    };
    parallelFor(others.size() + 2, [&](size_t task) {
        if (task == 0) {
            kernel = loadKernelSymbols(job.profile, pcs, job.options);
            std::ranges::for_each(inKernel, resolve);
        } else if (task <= others.size()) {
            resolve(others[task - 1]);
        } else {
            resolved.samples = countSamples(job.profile);
        }
    });
    return resolved;
}

/// Adds the functions, files, frames, locations and routines of a ModuleCode or a CodeMap.
template <class Code>
void addCode(Code part, CodeMapBuilder& builder)
{
    IdVector<FunctionId, FunctionId> functions;
    for (Function& function : part.functions)
        functions.add(builder.function(std::move(function)));
    IdVector<FileId, FileId> files;
    for (const std::string& file : part.files)
        files.add(builder.file(file));
    IdVector<FrameId, FrameId> frames;
    for (const Frame& frame : part.frames) {
        frames.add(builder.frame({functions[frame.function], frame.file ? files[frame.file] : FileId(), frame.line,
                                  frame.inlinedInto ? frames[frame.inlinedInto] : FrameId()}));
    }

    CodeMap& code = builder.code();
    for (const Location& location : part.locations) {
        Location& known = code.locations[locationOf(location.pc)];
        known.address = location.address;
        if (location.frame)
            known.frame = frames[location.frame];
    }
    for (Routine& routine : part.routines) {
        for (LineRun& run : routine.lines)
            run.frame = frames[run.frame];
        code.routines.push_back(std::move(routine));
    }
}

void addGiven(CodeMap given, size_t pcCount, CodeMapBuilder& builder)
{
    given.locations.resize(pcCount);
    builder.code().diagnostics = std::move(given.diagnostics);
    builder.code().binaries = std::move(given.binaries);
    for (Binary& binary : builder.code().binaries)
        binary.pending = false;
    addCode(std::move(given), builder);
}

PcsByModule pcsToLookUp(const Profile& profile, const CodeMap* given, SymbolDetail detail)
{
    PcsByModule pcs(profile.modules.size());
    for (const PcId id : profile.pcs.ids()) {
        const Pc& pc = profile.pcs[id];
        if (!given || (given->binaries[pc.module].pending && pc.address != noAddress))
            pcs[pc.module].push_back(id);
    }
    const auto isNamed = [&](PcId pc) { return givenFunction(given, pc) != nullptr; };
    for (std::vector<PcId>& ofModule : pcs) {
        if (!detail.lines && !detail.code && std::ranges::all_of(ofModule, isNamed))
            ofModule.clear();
    }
    return pcs;
}

/// For Job::shares. Some thousand samples tell which functions are hot.
IdVector<PcId, float> sharesOfPcs(const Profile& profile)
{
    constexpr size_t mostSamples = 50'000;
    IdVector<PcId, float> shares(profile.pcs.size());
    for (const Event& event : profile.events) {
        const Samples& samples = event.samples;
        const size_t step = samples.count.isConstant() ? samples.size() / mostSamples + 1 : 1;
        double total = 0;
        for (size_t index = 0; index < samples.size(); index += step)
            total += std::abs(samples.weight[index]);
        for (size_t index = 0; index < samples.size() && total > 0; index += step) {
            const Stack& stack = profile.stacks[samples.stack[index]];
            const auto share = static_cast<float>(std::abs(samples.weight[index]) / total);
            shares[stack.pc] += share;
            if (stack.parent)
                shares[profile.stacks[stack.parent].pc] += share;
        }
    }
    return shares;
}

CodeMap lookUp(const Profile& profile, const CodeMap* given, const SymbolOptions& options, SymbolDetail detail,
               Progress& progress)
{
    progress.begin(PCLENS_TEXT("Reading symbols"));
    if (!options.sysroot.empty())
        requireFolder(options.sysroot);
    std::ranges::for_each(options.debugPaths, requireFolder);
    checkKallsymsOption(options);

    const PcsByModule pcs = pcsToLookUp(profile, given, detail);
    Downloader downloader(options, progress);
    for (const ModuleId module : pcs.ids()) {
        if (!pcs[module].empty())
            downloader.fetch(profile.modules[module], profile.info, detail.lines ? Need::Lines : Need::Names);
    }
    const bool isSparse = detail.lines && detail.code && !detail.loops;
    const IdVector<PcId, float> shares = isSparse ? sharesOfPcs(profile) : IdVector<PcId, float>();
    KernelSymbols kernel;
    const Job job{profile, downloader.options(), detail, kernel, progress, isSparse ? &shares : nullptr, given};
    auto [parts, samples] = resolveAll(job, pcs, kernel, progress);

    // Merging in the order of the modules makes the ids independent of the threads.
    CodeMapBuilder builder(profile);
    if (given)
        addGiven(*given, profile.pcs.size(), builder);
    IdVector<ModuleId, std::vector<Shortfall>> shortfalls;
    for (const ModuleId module : parts.ids()) {
        shortfalls.add(parts[module].shortfalls);
        if (!pcs[module].empty())
            builder.code().binaries[module] = parts[module].binary;
        addCode(std::move(parts[module]), builder);
    }
    CodeMap code = std::move(builder).finish();
    reportShortfalls(job, shortfalls, samples, code);
    code.diagnostics.add(downloader.diagnostics());
    if (detail.code)
        isa::classifyLocations(profile, code, progress, detail.loops);
    return code;
}

} // namespace

CodeMap symbolize(const Profile& profile, const SymbolOptions& options, SymbolDetail detail, Progress& progress)
{
    return lookUp(profile, nullptr, options, detail, progress);
}

CodeMap symbolize(const Profile& profile, const CodeMap& given, const SymbolOptions& options, SymbolDetail detail,
                  Progress& progress)
{
    return lookUp(profile, &given, options, detail, progress);
}

} // namespace pclens
