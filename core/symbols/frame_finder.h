#pragma once

#include "core/support/hash.h"
#include "core/symbols/function_list.h"

#include <unordered_map>

namespace pclens::symbols {

/// Joins a module's symbols and DWARF into frames, which it interns in a ModuleCode.
class FrameFinder {
public:
    /// Frames get lines and inlined calls only `withLines`.
    FrameFinder(ModuleId module, const SymbolTable& symbols, const FunctionList::Dwarf& dwarf, bool withLines,
                ModuleCode& code);

    /// Makes asking about these addresses quicker.
    void prepare(std::span<const uint64_t> addresses, const Progress& progress);
    /// The innermost frame.
    [[nodiscard]] FrameId at(uint64_t address);
    /// The frames of a range that lies in one symbol, or in none.
    [[nodiscard]] std::vector<LineRun> runs(Range range);
    /// The same, but right only at the start of the range and in `parts`, which are sorted.
    [[nodiscard]] std::vector<LineRun> runs(Range range, std::span<const Range> parts);
    /// To be called after the last frame has been found.
    void finish() { functions_.finish(); }

private:
    FrameId frameOf(const Symbol* symbol, const SourcePlace& place);
    FrameId frame(FunctionId function, SourceLine line, FrameId inlinedInto);

    const SymbolTable& symbols_;
    DebugInfo* debugInfo_;
    ModuleCode& code_;
    FunctionList functions_;
    // Texts are told apart by where they lie, which is quick. Equal ones become one when the modules are merged.
    std::unordered_map<const void*, FileId> files_;
    FlatMap<std::tuple<FunctionId, FileId, uint32_t, FrameId>, FrameId> frames_;
};

} // namespace pclens::symbols
