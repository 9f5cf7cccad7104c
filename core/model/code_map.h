#pragma once

// What a profile's PCs mean: functions, lines and instructions. These are facts per distinct PC, kept apart from the
// Profile so that they can be worked out after it, and only as far as a question needs.

#include "core/model/instruction_class.h"
#include "core/model/profile.h"
#include "core/support/lazy.h"

#include <map>
#include <memory>
#include <span>

namespace pclens {

namespace isa {
class DecodedRoutine;
}

/// Inlined copies and the out-of-line copy are one Function, as are those of modules with equal names.
struct Function {
    std::string name; ///< Demangled, or unknownName.
    ModuleId module{};
    /// Set only where several symbols of the module have this name, as static functions may: this one's addresses.
    uint64_t start = 0;
    uint64_t end = 0;
    /// If set, runs are lined up by this rather than by the name, which then also says how the work was done.
    std::string identity{};
    /// The source file that defines it, where the input tells. Functions of one name in different files are different.
    std::string file{};
    /// The line that defines it, where only that tells it from a namesake in the same file; otherwise 0.
    uint32_t line = 0;
};

/// A place in the source.
struct Frame {
    FunctionId function{};
    FileId file{}; ///< May be none.
    uint32_t line = 0;
    FrameId inlinedInto{}; ///< The call site, if this copy of the function is inlined. It has a smaller id.
};

/// A natural loop in a function's machine code. A compiler may make several of one loop statement.
struct Loop {
    LoopId parent{};      ///< The loop around it in the same function, if any. It has a smaller id.
    FrameId frame{};      ///< Of the loop statement.
    uint64_t address = 0; ///< Where each step starts.
    uint32_t depth = 1;
};

/// An instruction that cost can be charged to.
struct Location {
    PcId pc{}; ///< Gives the module and the mode.
    /// As objdump shows it where the binary was found, else as the input gives it. It may be noAddress.
    uint64_t address = 0;
    FrameId frame{}; ///< The innermost.
    ClassSet classes{InstructionClass::Unknown};
    /// Where skid correction moves a sample to; none if it stays.
    LocationId previous{};
    LoopId loop{}; ///< The innermost; for a return address, that of the call.
};

/// From `offset` up to the next run, a routine's bytes belong to `frame`.
struct LineRun {
    uint32_t offset = 0;
    FrameId frame{};
};

/// One of the places that an indirect jump's table lists.
struct TableJump {
    uint64_t from = 0;
    uint64_t to = 0;

    auto operator<=>(const TableJump&) const = default;
};

/// The machine code of one function that holds a sampled PC.
struct Routine {
    ModuleId module{};
    uint64_t address = 0; ///< Of the first byte, in the terms of Location::address.
    Architecture architecture = Architecture::Other;
    /// False if the function's bounds are unknown, and the bytes are only those of the instruction at a sampled PC.
    bool whole = true;
    std::vector<uint8_t> bytes{};
    std::vector<LineRun> lines{}; ///< Sorted, and the first is at offset 0.
    std::vector<TableJump> tableJumps{};
    Lazy<isa::DecodedRoutine> decoded{}; ///< Ask isa::decoded() for it.

    [[nodiscard]] FrameId frameAt(uint64_t instructionAddress) const;
};

/// The file that a module's names came from.
struct Binary {
    std::string path{};   ///< "" if none was found.
    int64_t modified = 0; ///< In seconds since 1970; 0 if unknown.
    bool pending = false; ///< It is still to be looked for, and until then its PCs have only the names in the input.
};

struct SourceText {
    std::string text{};
    int64_t modified = 0; ///< In seconds since 1970.
};

/// By the path that the binary gives.
using SourceTexts = std::map<std::string, std::shared_ptr<const SourceText>>;

struct CodeMap {
    IdVector<ModuleId, Binary> binaries;
    IdVector<FunctionId, Function> functions;
    IdVector<FileId, std::string> files;
    IdVector<FrameId, Frame> frames;
    /// One for each PC, under the same index. After them come those that only Location::previous names.
    IdVector<LocationId, Location> locations;
    IdVector<LoopId, Loop> loops;
    std::vector<Routine> routines; ///< Sorted by module, then address.
    Diagnostics diagnostics;
    SourceTexts sources; ///< The copies that a session kept, which show a run's source after it has been edited.

    /// The frame of the function that `frame` was in the end inlined into; itself if it is not inlined.
    [[nodiscard]] FrameId outermost(FrameId frame) const;
    /// The last routine of `module` that starts at or before `address`, if it covers it; otherwise null.
    [[nodiscard]] const Routine* routineAt(ModuleId module, uint64_t address) const;
};

[[nodiscard]] constexpr LocationId locationOf(PcId pc)
{
    return LocationId(pc.index());
}

/// Names the first rule of this header that `code` breaks, or returns "".
[[nodiscard]] std::string findFault(const CodeMap& code, const Profile& profile);

/// A profile and its code map. It is immutable and cheap to copy, so queries on other threads can hold on to it.
struct Dataset {
    std::shared_ptr<const Profile> profile;
    std::shared_ptr<const CodeMap> code;

    explicit operator bool() const { return profile != nullptr; }
};

/// What the system says that a command used, with the processes that it started.
struct Usage {
    double wallTime = 0;   ///< In nanoseconds.
    double cpuTime = 0;    ///< Likewise.
    double peakMemory = 0; ///< In bytes.

    bool operator==(const Usage&) const = default;
};

/// One of the runs that are compared. Runs with equal labels are repeats.
struct LabelledRun {
    std::string label;
    Dataset dataset;
    double work = 0; ///< How many units of work it did, such as requests or iterations; 0 if that is unknown.
    std::optional<Usage> usage{};

    bool operator==(const LabelledRun& other) const
    {
        return label == other.label && dataset.profile == other.dataset.profile && work == other.work;
    }
};

} // namespace pclens
