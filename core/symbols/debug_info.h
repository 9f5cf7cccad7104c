#pragma once

#include "core/support/progress.h"
#include "core/symbols/definition.h"
#include "core/symbols/module_files.h"

#include <set>
#include <span>

namespace pclens::symbols {

struct SourceLine {
    std::string_view file{};
    uint32_t line = 0;
};

struct InlinedCall {
    SourceLine site{};
    const Definition* function = nullptr; ///< That was inlined.
};

/// What DWARF says about an address. The texts live as long as the DebugInfo.
struct SourcePlace {
    Range range{}; ///< A stretch around the address that has this same answer.
    SourceLine line{};
    std::vector<InlinedCall> calls{}; ///< The outermost first.
};

/// Why DWARF that a file has, or points to, could not be read.
enum class DwarfGap : uint8_t {
    Unreadable,
    NoAlternate,         ///< The file into which dwz moved a part of it was not found.
    NoSplitUnit,         ///< A .dwo file was not found.
    UnreadableSplitUnit, ///< One was, but does not hold the unit in a form that libdw knows.
    PackedSplitUnit,     ///< It may be in a .dwp package, which this libdw cannot read.
};

/// Lines and inlined calls, read a unit at a time as they are asked for. It is for one thread at a time.
class DebugInfo {
public:
    /// `file` must outlive the result, which knows no address if the file has no usable DWARF.
    [[nodiscard]] static std::unique_ptr<DebugInfo> open(const ElfFile& file, const SymbolOptions& options);

    virtual ~DebugInfo() = default;

    /// Reads the units of these addresses on all cores. It only makes asking about them quicker.
    virtual void prepare(std::span<const uint64_t> /*addresses*/, const Progress& /*progress*/) {}
    [[nodiscard]] virtual SourcePlace at(uint64_t address) = 0;
    /// The function whose out-of-line copy lies there, or null.
    [[nodiscard]] virtual const Definition* functionAt(uint64_t address) = 0;
    /// Of the file, and of the units that were asked about.
    [[nodiscard]] virtual std::set<DwarfGap> gaps() const = 0;
};

} // namespace pclens::symbols
