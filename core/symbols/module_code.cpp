#include "core/symbols/module_code.h"

#include "core/code/instruction.h"
#include "core/code/jump_tables.h"
#include "core/model/own_code.h"
#include "core/support/parallel.h"
#include "core/symbols/eh_frame.h"
#include "core/symbols/elf_symbols.h"
#include "core/symbols/frame_finder.h"
#include "core/symbols/given_names.h"
#include "core/symbols/jit/jit_code.h"
#include "core/symbols/kernel_module.h"

#include <algorithm>

namespace pclens::symbols {
namespace {

constexpr uint64_t maxInstructionSize = 15;

/// A share of the samples well below that at which a loop can be a finding.
constexpr float hotRoutine = 0.01F;

/// An address that a stack has.
struct Asked {
    uint64_t address = 0;
    bool isCaller = false;
    float share = 0; ///< See Job::shares.

    auto operator<=>(const Asked&) const = default;
};

class Resolver {
public:
    Resolver(const Job& job, ModuleId id, std::span<const PcId> pcs)
        : job_(job), id_(id), module_(job.profile.modules[id]), pcs_(pcs)
    {
    }

    ModuleCode run() &&
    {
        switch (module_.kind) {
        case ModuleKind::File:
        case ModuleKind::Vdso: resolveProgram(); break;
        case ModuleKind::Kernel:
            if (!resolveVmlinux())
                resolveKallsyms();
            break;
        case ModuleKind::KernelModule:
            if (!resolveKernelModule())
                resolveKallsyms();
            break;
        case ModuleKind::KernelSymbol: nameAfterModule(); break;
        case ModuleKind::Anonymous:
            return module_.path.empty() ? resolvePerfMap(job_, id_, pcs_) : resolveJitDump(job_, id_, pcs_);
        case ModuleKind::Unknown: break;
        }
        if (job_.given)
            keepGivenNames(job_, pcs_, code_);
        return std::move(code_);
    }

private:
    void note(Shortfall shortfall) { code_.shortfalls.push_back(shortfall); }

    void nameAfterModule()
    {
        const FrameId frame = code_.frames.add({code_.functions.add({module_.name, id_})});
        for (const PcId pc : pcs_)
            code_.locations.push_back({pc, job_.profile.pcs[pc].address, frame});
    }

    void resolveProgram()
    {
        const ModuleFiles files = findFiles(module_, job_.profile.info, job_.options);
        const ElfFile* layout = files.layout();
        if (!layout) {
            if (files.damaged)
                note(Shortfall::Damaged);
            else if (module_.replaced)
                note(Shortfall::Replaced);
            else if (files.sawOtherBuild)
                note(Shortfall::OtherBuild);
            else
                note(files.debug ? Shortfall::OnlyDebugFile : Shortfall::Missing);
            return;
        }
        if (!files.verified)
            note(Shortfall::Unverified);
        std::optional<ElfSymbols> read;
        if (job_.detail.lines && files.dwarf())
            files.dwarf()->unpackDebugSections([&] { read.emplace(files); });
        const ElfSymbols& symbols = read ? *read : read.emplace(files);
        if (module_.addressing == Addressing::InFunction)
            code_.locations = placeInFunctions(job_, pcs_, symbols.table());
        else
            place(*layout);

        // Where an input has no build id, the code is the only evidence that this is the binary that ran.
        const bool checks = job_.given && !files.verified;
        resolveElf(files, symbols, job_.detail.code || checks);
        if (checks &&
            ((code_.locations.empty() && !symbols.stripped()) || !agreesWithInput(job_, code_, symbols.table())))
            code_ = {.shortfalls = {Shortfall::Disagrees}};
        if (!job_.detail.code)
            code_.routines.clear();
        noteDamage(files);
    }

    /// Damage explains what else is missing.
    void noteDamage(const ModuleFiles& files)
    {
        if ((files.binary && files.binary->hasChanged()) || (files.debug && files.debug->hasChanged())) {
            code_ = {.shortfalls = {Shortfall::Damaged}};
        } else if (files.damaged) {
            std::erase(code_.shortfalls, Shortfall::Stripped);
            std::erase(code_.shortfalls, Shortfall::NoLines);
            std::erase(code_.shortfalls, Shortfall::UnreadableDwarf);
            note(Shortfall::Damaged);
        }
    }

    void place(const ElfFile& layout)
    {
        for (const PcId id : pcs_) {
            // A call may be the last instruction of its segment.
            const uint64_t back = stepBack(id);
            const uint64_t recorded = job_.profile.pcs[id].address - back;
            if (module_.addressing == Addressing::Linked) {
                if (layout.isCode(recorded))
                    code_.locations.push_back({id, recorded + back});
            } else if (const auto address = layout.addressOf(recorded)) {
                code_.locations.push_back({id, *address + back});
            }
        }
    }

    bool resolveVmlinux()
    {
        const ModuleFiles files = findFiles(module_, job_.profile.info, job_.options);
        const auto anchor = module_.loadAddress == 0 ? std::nullopt : findSymbol(files, module_.anchorSymbol);
        if (!anchor)
            return false;
        if (!files.verified)
            note(Shortfall::KernelUnverified);
        for (const PcId pc : pcs_)
            code_.locations.push_back({pc, job_.profile.pcs[pc].address - module_.loadAddress + *anchor});
        resolveElf(files, ElfSymbols(files), job_.detail.code);
        noteDamage(files);
        return true;
    }

    bool resolveKernelModule()
    {
        const ModuleFiles files =
            module_.loadAddress == 0 ? ModuleFiles() : findFiles(module_, job_.profile.info, job_.options);
        if (!files.binary && !files.debug)
            return false;
        const ElfSymbols symbols(files);
        const ModulePlacement placement(module_, job_.profile.info, files, symbols.table(),
                                        kernelFunctions(job_.kernel, module_));
        for (const PcId pc : pcs_) {
            if (const auto address = placement.addressOf(job_.profile.pcs[pc].address - stepBack(pc)))
                code_.locations.push_back({pc, *address + stepBack(pc)});
        }
        if (code_.locations.empty() || symbols.stripped()) {
            code_.locations.clear();
            return false;
        }
        if (code_.locations.size() < pcs_.size())
            note(Shortfall::KernelModuleMissing);
        if (!files.verified)
            note(Shortfall::Unverified);
        resolveElf(files, symbols, job_.detail.code);
        noteDamage(files);
        return true;
    }

    void resolveKallsyms()
    {
        const KernelSymbols& kernel = job_.kernel;
        if (!kernel.list) {
            note(kernel.hiddenPath.empty() ? Shortfall::KernelMissing : Shortfall::KernelHidden);
            return;
        }
        const SymbolTable table = kernelFunctions(kernel, module_);
        if (table.all().empty()) {
            note(module_.kind == ModuleKind::Kernel ? Shortfall::KernelMissing : Shortfall::KernelModuleMissing);
            return;
        }
        if (!kernel.verified)
            note(Shortfall::KernelUnverified);
        if (!kernel.shift && module_.kind == ModuleKind::Kernel && job_.options.kallsyms.empty())
            note(Shortfall::KernelUnanchored);
        if (kernel.list->damaged())
            note(Shortfall::Damaged);
        code_.binary.path = kernel.list->path();
        FrameFinder frames(id_, table, [] { return nullptr; }, false, code_);
        for (const PcId pc : pcs_) {
            const uint64_t address = job_.profile.pcs[pc].address;
            code_.locations.push_back({pc, address, frames.at(address - stepBack(pc))});
        }
    }

    /// Gives frames and routines to the locations, whose addresses are already those of the files.
    void resolveElf(const ModuleFiles& files, const ElfSymbols& symbols, bool withCode)
    {
        const ElfFile& named = files.binary ? *files.binary : *files.debug;
        code_.binary = {named.path(), named.modified()};
        std::unique_ptr<DebugInfo> debugInfo;
        const auto dwarf = [&] {
            if (!debugInfo && files.dwarf())
                debugInfo = DebugInfo::open(*files.dwarf(), job_.options);
            return debugInfo.get();
        };
        FrameFinder frames(id_, symbols.table(), dwarf, job_.detail.lines, code_);
        std::vector<uint64_t> addresses(code_.locations.size());
        std::ranges::transform(code_.locations, addresses.begin(),
                               [&](const Location& location) { return location.address - stepBack(location.pc); });
        frames.prepare(addresses, job_.progress);
        bool unnamed = false;
        for (Location& location : code_.locations) {
            job_.progress.throwIfCancelled();
            const uint64_t address = location.address - stepBack(location.pc);
            location.frame = frames.at(address);
            unnamed = unnamed || (!symbols.table().at(address).symbol && !givenFunction(job_.given, location.pc));
        }
        const bool hasLines = !code_.files.empty();
        if (withCode && files.binary)
            addRoutines(*files.binary, symbols.table(), frames);
        frames.finish();
        // No package or option would help with the vDSO.
        if (module_.kind == ModuleKind::Vdso)
            return;
        if (unnamed && symbols.stripped())
            note(Shortfall::Stripped);
        if (job_.detail.lines)
            noteGaps(debugInfo ? debugInfo->gaps() : std::set<DwarfGap>(), hasLines);
    }

    void noteGaps(const std::set<DwarfGap>& gaps, bool hasLines)
    {
        if (gaps.empty() && !hasLines)
            note(Shortfall::NoLines);
        for (const DwarfGap gap : gaps)
            note(static_cast<Shortfall>(static_cast<int>(Shortfall::UnreadableDwarf) + static_cast<int>(gap)));
    }

    /// Each routine keeps to a stretch that has one symbol or none, so that none hides another.
    void addRoutines(const ElfFile& binary, const SymbolTable& symbols, FrameFinder& frames)
    {
        // Callers have code worth showing too, but not in a system library that stacks only pass through.
        if (isSystemModule(module_) &&
            std::ranges::none_of(code_.locations, [&](const Location& location) { return stepBack(location.pc) == 0; }))
            return;
        std::vector<Asked> addresses;
        addresses.reserve(code_.locations.size());
        for (const Location& location : code_.locations)
            addresses.push_back({location.address - stepBack(location.pc), stepBack(location.pc) != 0,
                                 job_.shares ? (*job_.shares)[location.pc] : 1});
        std::ranges::sort(addresses);
        std::optional<RangeMap> unwindBounds;
        Range done;
        uint64_t lastPieceEnd = 0;
        for (const auto& [address, isCaller, share] : addresses) {
            job_.progress.throwIfCancelled();
            if (done.contains(address))
                continue;
            auto [symbol, range] = symbols.at(address);
            bool whole = symbol != nullptr;
            if (!whole) {
                if (!unwindBounds)
                    unwindBounds = functionBounds(binary);
                const RangeMap::Entry function = unwindBounds->at(address);
                whole = function.value != RangeMap::none;
                range = range.within(function.range);
            }
            if (whole && range.size() > maxRoutineSize)
                range = pieceAt(binary, {std::max(range.start, lastPieceEnd), range.end}, address);
            lastPieceEnd = whole ? range.end : lastPieceEnd;
            whole = whole && range.contains(address);
            if (isCaller && !whole)
                continue;
            done = whole ? range : Range{address, address + 1};
            addRoutine(binary, whole ? range : Range{address, address + maxInstructionSize}, whole, addresses, frames);
        }
        parallelFor(needJumpTables_.size(), [&](size_t index) {
            job_.progress.throwIfCancelled();
            Routine& routine = code_.routines[needJumpTables_[index]];
            routine.tableJumps = isa::readJumpTables(
                routine, [&](uint64_t address, size_t count) { return binary.read({address, address + count}); });
        });
    }

    /// Cuts a long function between instructions, and returns the piece that holds `address`, or none.
    [[nodiscard]] Range pieceAt(const ElfFile& binary, Range function, uint64_t address) const
    {
        Range piece{function.start, function.start};
        while (piece.end <= address) {
            job_.progress.throwIfCancelled();
            piece.start = piece.end;
            const std::string text = binary.read({piece.start, std::min(function.end, piece.start + maxRoutineSize)});
            const std::vector<uint8_t> bytes(text.begin(), text.end());
            if (bytes.size() < maxRoutineSize)
                return {piece.start, piece.start + bytes.size()};
            while (piece.size() + maxInstructionSize < bytes.size())
                piece.end +=
                    isa::decode(binary.architecture(), std::span(bytes).subspan(piece.size()), piece.end).length;
        }
        return piece;
    }

    void addRoutine(const ElfFile& binary, Range range, bool whole, std::span<const Asked> all, FrameFinder& frames)
    {
        const std::string bytes = binary.read(range);
        // In a damaged file, code may run past the last address.
        if (bytes.empty() || bytes.size() > UINT64_MAX - range.start)
            return;
        Routine routine{id_, range.start, binary.architecture(), whole, {bytes.begin(), bytes.end()}};
        if (!whole) {
            const size_t length = isa::decode(routine.architecture, routine.bytes, range.start).length;
            routine.bytes.resize(std::min(length, bytes.size()));
        }
        range.end = range.start + (whole ? bytes.size() : 1);
        float share = 0;
        std::vector<Range> sampled;
        for (auto one = std::ranges::lower_bound(all, range.start, {}, &Asked::address);
             one != all.end() && one->address < range.end; ++one) {
            share += one->share;
            if (!one->isCaller)
                sampled.push_back({one->address - std::min(one->address, maxInstructionSize), one->address + 1});
        }
        if (share >= hotRoutine || !sampled.empty())
            needJumpTables_.push_back(code_.routines.size());
        routine.lines = share >= hotRoutine ? frames.runs(range) : frames.runs(range, sampled);
        code_.routines.push_back(std::move(routine));
    }

    [[nodiscard]] uint64_t stepBack(PcId pc) const { return job_.profile.pcs[pc].returnAddress ? 1 : 0; }

    const Job& job_;
    ModuleId id_;
    const Module& module_;
    std::span<const PcId> pcs_;
    ModuleCode code_;
    std::vector<size_t> needJumpTables_; ///< Of its routines.
};

} // namespace

ModuleCode resolveModule(const Job& job, ModuleId module, std::span<const PcId> pcs)
{
    return Resolver(job, module, pcs).run();
}

} // namespace pclens::symbols
