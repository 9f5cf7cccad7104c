#pragma once

#include "core/model/code_map.h"
#include "core/support/progress.h"
#include "core/symbols/kallsyms.h"

namespace pclens::symbols {

/// A longer function is kept in pieces, and one from a jitdump file not at all.
inline constexpr uint64_t maxRoutineSize = uint64_t{1} << 20U;

/// What keeps a module's names or lines from being complete and certain.
enum class Shortfall : uint8_t {
    Missing,
    OtherBuild,
    Replaced,
    OnlyDebugFile,
    Unverified,
    Stripped,
    NoLines,
    UnreadableDwarf, ///< This and the next four are in the order of DwarfGap.
    NoAlternate,
    NoSplitUnit,
    UnreadableSplitUnit,
    PackedSplitUnit,
    Anonymous,
    ForeignPerfMap,
    StalePerfMap,
    AmbiguousPerfMap,
    KernelMissing,
    KernelHidden,
    KernelUnverified,
    KernelUnanchored,
    KernelModuleMissing,
    Damaged,
    Disagrees,
    UnverifiedCode,
};

/// One module's part of a CodeMap, with ids of its own so that threads share nothing.
struct ModuleCode {
    Binary binary{};
    IdVector<FunctionId, Function> functions{};
    IdVector<FileId, std::string> files{};
    IdVector<FrameId, Frame> frames{};
    std::vector<Location> locations{}; ///< PCs about which nothing is known may be left out.
    std::vector<Routine> routines{};
    std::vector<Shortfall> shortfalls{};
};

/// What all modules share.
struct Job {
    const Profile& profile;
    const SymbolOptions& options;
    SymbolDetail detail;
    const KernelSymbols& kernel;
    const Progress& progress;
    /// Each PC's share of an event's samples, as their leaf or its caller. Null if every routine is to get all its
    /// lines.
    const IdVector<PcId, float>* shares = nullptr;
    const CodeMap* given = nullptr; ///< What the input itself says about the PCs, if anything.
};

/// Looks up `pcs`, which all lie in `module`.
[[nodiscard]] ModuleCode resolveModule(const Job& job, ModuleId module, std::span<const PcId> pcs);

} // namespace pclens::symbols
