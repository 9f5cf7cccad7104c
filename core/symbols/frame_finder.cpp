#include "core/symbols/frame_finder.h"

namespace pclens::symbols {

FrameFinder::FrameFinder(ModuleId module, const SymbolTable& symbols, const FunctionList::Dwarf& dwarf, bool withLines,
                         ModuleCode& code)
    : symbols_(symbols), debugInfo_(withLines ? dwarf() : nullptr), code_(code),
      functions_(module, symbols, dwarf, withLines, code)
{
}

FrameId FrameFinder::at(uint64_t address)
{
    return frameOf(symbols_.at(address).symbol, debugInfo_ ? debugInfo_->at(address) : SourcePlace());
}

void FrameFinder::prepare(std::span<const uint64_t> addresses, const Progress& progress)
{
    if (debugInfo_)
        debugInfo_->prepare(addresses, progress);
}

std::vector<LineRun> FrameFinder::runs(Range range)
{
    return runs(range, std::array{range});
}

std::vector<LineRun> FrameFinder::runs(Range range, std::span<const Range> parts)
{
    const Symbol* symbol = symbols_.at(range.start).symbol;
    std::vector<LineRun> found;
    auto part = parts.begin();
    for (uint64_t address = range.start; address < range.end;) {
        const SourcePlace place = debugInfo_ ? debugInfo_->at(address) : SourcePlace{range};
        const FrameId innermost = frameOf(symbol, place);
        if (found.empty() || found.back().frame != innermost)
            found.push_back({static_cast<uint32_t>(address - range.start), innermost});
        while (part != parts.end() && part->end <= place.range.end)
            ++part;
        address = part == parts.end() ? range.end : std::max(place.range.end, part->start);
    }
    return found;
}

FrameId FrameFinder::frameOf(const Symbol* symbol, const SourcePlace& place)
{
    FunctionId current = functions_.of(symbol);
    FrameId caller;
    for (const InlinedCall& call : place.calls) {
        caller = frame(current, call.site, caller);
        current = functions_.ofInlined(*call.function);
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

} // namespace pclens::symbols
