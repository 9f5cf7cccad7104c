#include "core/formats/perf_script/frames.h"

#include "core/formats/module_path.h"
#include "core/formats/perf_script/sample_line.h"
#include "core/formats/perf_script/words.h"
#include "core/support/parsing.h"

namespace pclens::perf_script {
namespace {

bool takeInlinedMark(std::string_view& text)
{
    constexpr std::string_view mark = " (inlined)";
    if (!text.ends_with(mark))
        return false;
    text.remove_suffix(mark.size());
    return true;
}

/// Takes "+0x1f" off the end of `text`, and returns it or noAddress.
uint64_t takeOffset(std::string_view& text)
{
    const size_t plus = text.rfind("+0x");
    const auto offset = plus == npos ? std::nullopt : numberIn<uint64_t>(text.substr(plus + 3), 16);
    if (offset)
        text = text.substr(0, plus);
    return offset.value_or(noAddress);
}

/// Takes " (MODULE)" off the end of `text`, and returns MODULE or "". Both symbols and paths can hold parentheses.
std::string_view takeModule(std::string_view& text)
{
    if (!text.ends_with(')'))
        return "";
    size_t open = text.rfind(" (/");
    if (const size_t bracket = text.rfind(" (["); bracket != npos && text.ends_with("])"))
        open = open == npos ? bracket : std::max(open, bracket);
    if (open == npos) {
        open = text.rfind(" (");
        std::string_view symbol = text.substr(0, open);
        const bool oneWord = open != npos && text.find_first_of(" (", open + 2) == npos;
        if (open == npos || (!oneWord && takeOffset(symbol) == noAddress))
            return "";
    }
    std::string_view path = text.substr(open + 2, text.size() - open - 3);
    takeOffset(path); // the field "dsoff"
    text = text.substr(0, open);
    return path;
}

} // namespace

StackCollector::Symbol StackCollector::parse(std::string_view text)
{
    Symbol symbol;
    symbol.address = numberIn<uint64_t>(takeWord(text), 16).value_or(noAddress);
    symbol.inlined = takeInlinedMark(text);
    const std::string_view path = symbol.inlined ? "" : takeModule(text);
    hasModules_ = hasModules_ || !path.empty();
    symbol.module = modules_.get(path, [&] {
        Module module = moduleAt(path);
        if (module.kind == ModuleKind::File)
            module.addressing = Addressing::InFunction;
        return builder_.module(module);
    });
    symbol.kernel = isKernelCode(builder_.profile().modules[symbol.module], symbol.address);
    text = withoutBlanks(text);
    symbol.offset = takeOffset(text);
    symbol.name = text.empty() ? unknownName : text;
    return symbol;
}

void StackCollector::addFrame(std::string_view text)
{
    text = withoutBlanks(text);
    pending_.push_back({symbolsByText_.get(text, [&] { return symbols_.add(parse(withoutTrailers(text))); })});
}

void StackCollector::addSourceLine(std::string_view text)
{
    if (pending_.empty())
        return;
    pending_.back().source = sourceLines_.get(text, [&] {
        std::string_view place = withoutBlanks(text);
        SourceLine source{.inlined = takeInlinedMark(place)};
        const size_t colon = place.rfind(':');
        const auto line = colon == npos ? std::nullopt : numberIn<uint32_t>(place.substr(colon + 1));
        if (line && !place.starts_with("??")) {
            source.file = builder_.names().file(place.substr(0, colon));
            source.line = source.file ? *line : 0;
        }
        return source;
    });
}

/// perf also marks a function as inlined where its debug information and its symbol name it differently. The frame
/// after it then has another address.
bool StackCollector::isInlinedInto(const Pending& inner, const Pending& outer) const
{
    return (inner.source.inlined || symbols_[inner.symbol].inlined) &&
           symbols_[inner.symbol].address == symbols_[outer.symbol].address;
}

/// `frames` are those at one address, the innermost first.
PcId StackCollector::pcOf(std::span<const Pending> frames, bool returnAddress)
{
    Symbol& outer = symbols_[frames.back().symbol];
    const bool plain = frames.size() == 1 && !frames.front().source.file;
    PcId& remembered = outer.plainPc[returnAddress ? 1 : 0];
    if (plain && remembered)
        return remembered;

    FrameId frame;
    for (const Pending& each : std::views::reverse(frames)) {
        FrameId& named = frames_[{each.symbol, outer.module}];
        if (!named)
            named = names_.frame({symbols_[each.symbol].name}, outer.module);
        // The name of a script's function holds its place.
        const Frame own = builder_.names().code().frames[named];
        const SourceLine source = each.source.file ? each.source : SourceLine{own.file, own.line};
        frame = builder_.names().frame({own.function, source.file, source.line, frame});
    }
    // The printed address is one at run time or an offset in the file, depending on perf's version and the field.
    const bool placed = builder_.profile().modules[outer.module].kind == ModuleKind::File && outer.name != unknownName;
    const Pc pc{placed ? outer.offset : noAddress, outer.module, outer.kernel, returnAddress && outer.offset != 0};
    const PcId id = builder_.pc(pc, frame, outer.address);
    if (plain)
        remembered = id;
    return id;
}

StackId StackCollector::stack()
{
    if (pending_.empty()) {
        if (!unknown_)
            unknown_ = tree_.stack({}, builder_.namedPc(unknownName, builder_.unknownModule()));
        return unknown_;
    }
    StackId stack;
    for (size_t end = pending_.size(); end > 0;) {
        size_t start = end - 1;
        while (start > 0 && isInlinedInto(pending_[start - 1], pending_[start]))
            --start;
        // The user frame under the kernel's is where the program was interrupted, and not where a call returns to.
        const bool called =
            start > 0 && symbols_[pending_[start - 1].symbol].kernel == symbols_[pending_[end - 1].symbol].kernel;
        stack = tree_.stack(stack, pcOf(std::span(pending_).subspan(start, end - start), called));
        end = start;
    }
    return stack;
}

} // namespace pclens::perf_script
