// A PC's rule is the first of these that covers it: .eh_frame and then .debug_frame, in the binary or its debug file;
// the known frames of signal returns, PLT stubs and the dynamic linker's entry; the frame pointer. The unwinding
// records of a jitdump are not read.

#include "core/symbols/unwind/unwind_rules.h"

#include "core/support/hash.h"
#include "core/symbols/downloader.h"
#include "core/symbols/module_files.h"
#include "core/symbols/unwind/call_frames.h"
#include "core/symbols/unwind/call_sites.h"
#include "core/symbols/unwind/known_frames.h"

#include <algorithm>
#include <deque>
#include <list>
#include <mutex>

namespace pclens::symbols {
namespace {

/// A system-wide recording names more binaries than a process may have open.
constexpr size_t mostOpenModules = 200;

bool hasFiles(const Module& module)
{
    // Some JIT compilers keep their code in a file that exists only in memory.
    return (module.kind == ModuleKind::File || module.kind == ModuleKind::Vdso) && !module.path.starts_with("/memfd:");
}

} // namespace

class ModuleRules {
public:
    ModuleRules(ModuleFiles files, bool isVdso) : files_(std::move(files)), isVdso_(isVdso)
    {
        for (const ElfFile* file : {files_.binary.get(), files_.debug.get()}) {
            if (file)
                tables_.emplace_back(*file);
        }
    }

    ModuleRules(const ModuleRules&) = delete;
    ModuleRules& operator=(const ModuleRules&) = delete;

    FrameRule at(uint64_t offset, Architecture architecture)
    {
        const ElfFile* layout = files_.layout();
        if (!layout || layout->architecture() != architecture)
            return {FrameRule::Kind::NoBinary};
        const std::optional<uint64_t> address = layout->addressOf(offset);
        std::optional<FrameRule> rule = address ? find(*address) : std::nullopt;
        if (rule)
            return std::move(*rule);
        return files_.binary ? framePointerRule(architecture) : FrameRule{FrameRule::Kind::NoBinary};
    }

    /// Where objdump shows the byte at `offset`, if the binary is at hand and has the architecture.
    [[nodiscard]] std::optional<uint64_t> codeAt(uint64_t offset, Architecture architecture) const
    {
        const ElfFile* binary = files_.binary.get();
        return binary && binary->architecture() == architecture ? binary->addressOf(offset) : std::nullopt;
    }

    /// Only for addresses from codeAt().
    CallSites& calls() { return calls_; }

private:
    std::optional<FrameRule> find(uint64_t address)
    {
        // Where the AArch64 vDSO has rules for its signal return at all, they leave out most registers.
        std::optional<FrameRule> rule =
            isVdso_ && files_.binary ? signalReturnRule(*files_.binary, address) : std::nullopt;
        for (CallFrames& table : tables_) {
            if (!rule)
                rule = table.at(address);
        }
        if (!rule && files_.binary)
            rule = signalReturnRule(*files_.binary, address);
        return !rule && files_.binary ? stubRule(*files_.binary, address) : rule;
    }

    ModuleFiles files_;
    bool isVdso_;
    std::vector<CallFrames> tables_;
    CallSites calls_{files_, [this](uint64_t address) { return find(address); }};
};

/// The mutex guards all that follows it. A libdw handle serves one thread at a time, so a thread takes a module's rules
/// out of `idle` while it reads them, and opens the module again if another thread has done so.
struct UnwindRules::State {
    using Open = std::list<std::pair<ModuleId, ModuleRules>>;

    const Architecture architecture;
    const RunInfo& info;
    const FrameRule framePointer = framePointerRule(architecture);
    std::mutex mutex{};
    Downloader downloader;
    Open idle{}; ///< The one last used comes first.
    FlatMap<std::tuple<ModuleId, uint64_t>, const FrameRule*> byPc{};
    std::deque<FrameRule> rules{};
    /// Few rules are distinct, and sharing them keeps them in the processor's cache.
    FlatMap<uint64_t, const FrameRule*> byHash{};

    /// Hands `work` a module's rules, and lets go of `lock` meanwhile.
    template <class Work>
    auto workOut(ModuleId id, const Module& module, std::unique_lock<std::mutex>& lock, Work work)
    {
        Open mine;
        if (const auto found = std::ranges::find(idle, id, &Open::value_type::first); found != idle.end()) {
            mine.splice(mine.end(), idle, found);
            lock.unlock();
        } else {
            downloader.fetch(module, info, Need::Rules);
            const SymbolOptions options = downloader.options();
            lock.unlock();
            mine.emplace_back(std::piecewise_construct, std::tuple(id),
                              std::forward_as_tuple(findFiles(module, info, options), module.kind == ModuleKind::Vdso));
        }
        auto result = work(mine.front().second);
        lock.lock();
        idle.splice(idle.begin(), mine);
        if (idle.size() > mostOpenModules)
            idle.pop_back();
        return result;
    }

    /// Hands `work` the calls in the binary of `place`, and its address there. Without a binary the result is empty.
    template <class Work>
    auto withCalls(const CodePlace& place, Work work)
    {
        using Result = std::invoke_result_t<Work, CallSites&, uint64_t>;
        if (!hasFiles(*place.module))
            return Result();
        std::unique_lock lock(mutex);
        return workOut(place.id, *place.module, lock, [&](ModuleRules& module) {
            const std::optional<uint64_t> address = module.codeAt(place.offset, architecture);
            return address ? work(module.calls(), *address) : Result();
        });
    }

    const FrameRule* intern(FrameRule rule)
    {
        if (!rule.expressions.empty())
            return &rules.emplace_back(std::move(rule));
        const auto head = [](const FrameRule& r) {
            return std::tuple(r.kind, r.returnColumn, r.cfaRegister, r.cfaOffset);
        };
        uint64_t hash = MixingHash()(head(rule));
        for (const RegisterRule& saved : rule.saved)
            hash = MixingHash()(std::tuple(hash, saved.number, saved.kind, saved.operand));
        const FrameRule*& known = byHash[hash];
        if (!known || head(*known) != head(rule) || known->saved != rule.saved)
            known = &rules.emplace_back(std::move(rule));
        return known;
    }
};

UnwindRules::UnwindRules(Architecture architecture, const RunInfo& info, const SymbolOptions& options,
                         Progress& progress)
    : state_(new State{.architecture = architecture, .info = info, .downloader = Downloader(options, progress)})
{
}

UnwindRules::~UnwindRules() = default;

const FrameRule& UnwindRules::at(ModuleId id, const Module& module, uint64_t address)
{
    if (!hasFiles(module))
        return state_->framePointer;
    std::unique_lock lock(state_->mutex);
    if (const auto known = state_->byPc.find({id, address}); known != state_->byPc.end())
        return *known->second;
    const FrameRule* rule = state_->intern(
        state_->workOut(id, module, lock, [&](ModuleRules& rules) { return rules.at(address, state_->architecture); }));
    state_->byPc[{id, address}] = rule;
    return *rule;
}

Range UnwindRules::calleeOf(const CodePlace& call)
{
    return state_->withCalls(call, [&](CallSites& calls, uint64_t linked) {
        const Range callee = calls.calleeBefore(linked + 1);
        return Range{callee.start + call.address - linked, callee.end + call.address - linked};
    });
}

std::optional<UnwoundFrame> UnwindRules::frameBetween(const CodePlace& call, const CodePlace& leaf)
{
    const auto loaded = [](std::optional<UnwoundFrame> frame, uint64_t slide) {
        if (frame)
            frame->address += slide;
        return frame;
    };
    std::string import;
    const std::optional<UnwoundFrame> near = state_->withCalls(call, [&](CallSites& calls, uint64_t linked) {
        const uint64_t slide = call.address - linked;
        const uint64_t callee = calls.calleeBefore(linked + 1).start;
        import = calls.importAt(callee);
        return loaded(calls.frameOf(callee, leaf.id == call.id ? std::optional(leaf.address - slide) : std::nullopt),
                      slide);
    });
    if (import.empty())
        return near;
    return state_->withCalls(leaf, [&](CallSites& calls, uint64_t linked) {
        return loaded(calls.frameOf(import, linked), leaf.address - linked);
    });
}

Diagnostics UnwindRules::diagnostics() const
{
    // Which thread came to which binary first must not show.
    std::vector<Diagnostic> all = state_->downloader.diagnostics().all();
    std::ranges::sort(all, {}, [](const Diagnostic& one) { return std::tie(one.id, one.arguments); });
    Diagnostics sorted;
    for (Diagnostic& diagnostic : all)
        sorted.add(std::move(diagnostic));
    return sorted;
}

} // namespace pclens::symbols
