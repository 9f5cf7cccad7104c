#include "core/symbols/unwind/rule_book.h"

#include "core/support/hash.h"
#include "core/symbols/downloader.h"
#include "core/symbols/module_files.h"
#include "core/symbols/unwind/call_frames.h"
#include "core/symbols/unwind/known_frames.h"

#include <algorithm>
#include <deque>
#include <list>
#include <mutex>

namespace pclens::symbols {
namespace {

/// A system-wide recording names more binaries than a process may have open.
constexpr size_t mostOpenModules = 200;

class ModuleRules {
public:
    ModuleRules(ModuleFiles files, bool isVdso) : files_(std::move(files)), isVdso_(isVdso)
    {
        for (const ElfFile* file : {files_.binary.get(), files_.debug.get()}) {
            if (file)
                tables_.emplace_back(*file);
        }
    }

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
};

} // namespace

/// The mutex guards all that follows it. A libdw handle serves one thread at a time, so a thread takes a module's rules
/// out of `idle` while it reads them, and opens the module again if another thread has done so.
struct RuleBook::State {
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

    /// Lets go of `lock` while it works.
    FrameRule workOut(ModuleId id, const Module& module, uint64_t address, std::unique_lock<std::mutex>& lock)
    {
        Open mine;
        if (const auto found = std::ranges::find(idle, id, &Open::value_type::first); found != idle.end()) {
            mine.splice(mine.end(), idle, found);
            lock.unlock();
        } else {
            downloader.fetch(module, info, Need::Rules);
            const SymbolOptions options = downloader.options();
            lock.unlock();
            mine.emplace_back(id, ModuleRules(findFiles(module, info, options), module.kind == ModuleKind::Vdso));
        }
        FrameRule rule = mine.front().second.at(address, architecture);
        lock.lock();
        idle.splice(idle.begin(), mine);
        if (idle.size() > mostOpenModules)
            idle.pop_back();
        return rule;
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

RuleBook::RuleBook(Architecture architecture, const RunInfo& info, const SymbolOptions& options, Progress& progress)
    : state_(new State{.architecture = architecture, .info = info, .downloader = Downloader(options, progress)})
{
}

RuleBook::~RuleBook() = default;

const FrameRule& RuleBook::at(ModuleId id, const Module& module, uint64_t address)
{
    if (module.kind != ModuleKind::File && module.kind != ModuleKind::Vdso)
        return state_->framePointer;
    // Some JIT compilers keep their code in a file that exists only in memory.
    if (module.path.starts_with("/memfd:"))
        return state_->framePointer;
    std::unique_lock lock(state_->mutex);
    if (const auto known = state_->byPc.find({id, address}); known != state_->byPc.end())
        return *known->second;
    const FrameRule* rule = state_->intern(state_->workOut(id, module, address, lock));
    state_->byPc[{id, address}] = rule;
    return *rule;
}

Diagnostics RuleBook::diagnostics() const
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
