#pragma once

#include "core/symbols/module_files.h"

namespace pclens::symbols {

struct SourceLine {
    std::string_view file{};
    uint32_t line = 0;
};

struct InlinedCall {
    SourceLine site{};
    std::string_view name{}; ///< Of the function that was inlined.
    /// What its own symbol would be called, or failing that contain.
    std::string_view symbolHint{};
    uint64_t outOfLine = 0; ///< Where the same unit has a copy that is not inlined, or 0.
};

/// What DWARF says about an address. The texts live as long as the DebugInfo.
struct SourcePlace {
    Range range{}; ///< A stretch around the address that has this same answer.
    SourceLine line{};
    std::vector<InlinedCall> calls{}; ///< The outermost first.
};

/// Lines and inlined calls, read a unit at a time as they are asked for. It is for one thread at a time.
class DebugInfo {
public:
    /// Null if `file`, which must outlive the result, has no usable DWARF.
    [[nodiscard]] static std::unique_ptr<DebugInfo> open(const ElfFile& file, const SymbolOptions& options);

    virtual ~DebugInfo() = default;

    [[nodiscard]] virtual SourcePlace at(uint64_t address) = 0;
    /// Whether a unit that was asked about keeps its inlined calls in a .dwo file that was not found.
    [[nodiscard]] virtual bool lacksSplitUnit() const = 0;
};

} // namespace pclens::symbols
