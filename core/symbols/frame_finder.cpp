#include "core/symbols/frame_finder.h"

#include "core/symbols/demangle.h"

namespace pclens::symbols {

FrameFinder::FrameFinder(ModuleId module, const SymbolTable& symbols, DebugInfo* debugInfo, ModuleCode& code)
    : module_(module), symbols_(symbols), debugInfo_(debugInfo), code_(code)
{
}

FrameId FrameFinder::at(uint64_t address)
{
    return frameOf(symbols_.at(address).symbol, debugInfo_ ? debugInfo_->at(address) : SourcePlace());
}

std::vector<LineRun> FrameFinder::runs(Range range)
{
    const Symbol* symbol = symbols_.at(range.start).symbol;
    std::vector<LineRun> found;
    for (uint64_t address = range.start; address < range.end;) {
        const SourcePlace place = debugInfo_ ? debugInfo_->at(address) : SourcePlace{range};
        const FrameId innermost = frameOf(symbol, place);
        if (found.empty() || found.back().frame != innermost)
            found.push_back({static_cast<uint32_t>(address - range.start), innermost});
        address = place.range.end;
    }
    return found;
}

FrameId FrameFinder::frameOf(const Symbol* symbol, const SourcePlace& place)
{
    FunctionId current = function(symbol);
    FrameId caller;
    for (const InlinedCall& call : place.calls) {
        caller = frame(current, call.site, caller);
        current = function(call);
    }
    return frame(current, place.line, caller);
}

FrameId FrameFinder::frame(FunctionId function, SourceLine line, FrameId inlinedInto)
{
    FileId file;
    if (!line.file.empty()) {
        FileId& known = files_[line.file.data()];
        if (!known)
            known = code_.files.add(std::string(line.file));
        file = known;
    }
    FrameId& known = frames_[{function, file, line.line, inlinedInto}];
    if (!known)
        known = code_.frames.add({function, file, line.line, inlinedInto});
    return known;
}

FunctionId FrameFinder::function(const Symbol* symbol)
{
    FunctionId& known = functions_[symbol];
    if (!known) {
        const Range range = symbol && symbols_.hasNamesake(*symbol) ? symbol->range : Range();
        known = code_.functions.add(
            {symbol ? demangle(symbol->name) : std::string(unknownName), module_, range.start, range.end});
    }
    return known;
}

FunctionId FrameFinder::function(const InlinedCall& call)
{
    // DWARF often lacks the linkage name of a local function, but the symbol of its out-of-line copy has it. That
    // symbol may also be a clone ("f.part.0") or, after identical code was folded, another function's.
    const Symbol* copy = call.outOfLine == 0 ? nullptr : symbols_.at(call.outOfLine).symbol;
    if (copy && copy->name.find('.') == std::string_view::npos &&
        (copy->name == call.symbolHint ||
         (copy->name.starts_with("_Z") &&
          copy->name.find(std::to_string(call.symbolHint.size()).append(call.symbolHint)) != std::string_view::npos)))
        return function(copy);
    FunctionId& known = functions_[call.name.data()];
    if (!known)
        known = code_.functions.add({std::string(call.name), module_});
    return known;
}

} // namespace pclens::symbols
