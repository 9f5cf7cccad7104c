#include "core/formats/perf_script/line_sorter.h"

#include "core/formats/perf_script/words.h"
#include "core/formats/readers.h"
#include "core/support/parsing.h"
#include "core/support/text.h"

#include <array>

namespace pclens::perf_script {
namespace {

/// An address fills this many columns, after perf's tab or blank, or before simpleperf's tab.
constexpr size_t addressColumns = 16;

bool startsWithAddress(std::string_view text)
{
    return isAddress(takeWord(text));
}

/// Whether the first word of `text` is an address that ends where perf's do.
bool startsWithAlignedAddress(std::string_view text)
{
    std::string_view rest = text;
    return isAddress(takeWord(rest)) && text.size() - rest.size() == addressColumns + 1 &&
           (rest.size() < 2 || !isBlank(rest[1]));
}

bool isDetail(std::string_view text)
{
    constexpr std::array<std::string_view, 6> starts{"|", " ilen: ", " insn: ", " ABI:", " 0x", "\t IPC: "};
    return std::ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

/// Whether a sample's line has more than a log's "12.5: started:" or a list's "12 name" would.
bool leavesNoDoubt(const SampleLine& sample)
{
    constexpr std::array<std::string_view, 5> plainEvents{"cycles", "instructions", "branches", "faults", "cs"};
    std::string_view name = sample.frame;
    const std::string_view address = takeWord(name);
    const bool hasName = name.size() > 1 && !isBlank(name[1]) && !isDigit(name[1]);
    const bool isTimed = sample.time != noTime;
    if (hasName && (isTimed || address.size() > 5 || !isDigits(address) || name.ends_with(')')))
        return true;
    return !sample.event.empty() && (!sample.frame.empty() || sample.period || sample.cpu != noCpu ||
                                     (isTimed && sample.time % 1'000'000 != 0) ||
                                     sample.event.find_first_of(":/-_.") != std::string_view::npos ||
                                     std::ranges::count(plainEvents, sample.event) > 0);
}

} // namespace

LineKind LineSorter::sort(std::string_view text)
{
    const LineKind kind = kindOf(text);
    const bool starts = kind == LineKind::Sample || kind == LineKind::MaybeSample;
    if (starts || kind == LineKind::FirstFrame) {
        open_ = true;
        flat_ = starts && !sample_.frame.empty();
        inPayload_ = false;
    } else if (kind == LineKind::Blank || kind == LineKind::Record) {
        open_ = inPayload_ = false;
    }
    afterFrame_ = kind == LineKind::Frame || kind == LineKind::FirstFrame || (starts && flat_);
    anySample_ = anySample_ || kind == LineKind::Sample;
    timed_ = timed_ || (kind == LineKind::Sample && sample_.time != noTime);
    return kind;
}

LineKind LineSorter::kindOf(std::string_view text)
{
    if (withoutBlanks(text).empty())
        return LineKind::Blank;
    if (text.front() == '\t' || (text.size() > addressColumns && text[addressColumns] == '\t' && open_ &&
                                 isAddress(withoutBlanks(text.substr(0, addressColumns)))))
        return kindOfIndented(text);
    sample_ = parseSampleLine(text);
    if (text.front() == '#' && (text.size() == 1 || text[1] == ' ' || sample_.time == noTime))
        return LineKind::Comment;
    if (text.front() == '|')
        return LineKind::Detail;
    if (sample_.isRecord())
        return LineKind::Record;
    return sample_.time != noTime ? LineKind::Sample : kindOfUntimed(text);
}

LineKind LineSorter::kindOfIndented(std::string_view text)
{
    if (!inPayload_ && startsWithAddress(text)) {
        if (open_)
            return LineKind::Frame;
        return !anySample_ && startsWithAlignedAddress(text) ? LineKind::FirstFrame : LineKind::Other;
    }
    inPayload_ = inPayload_ || (open_ && text == "\ttracing data:");
    return inPayload_ || isDetail(text) ? LineKind::Detail : LineKind::Other;
}

LineKind LineSorter::kindOfUntimed(std::string_view text) const
{
    const bool numbered = sample_.tid != -1 || sample_.period || sample_.cpu != noCpu;
    const bool hasEvent = !sample_.event.empty();
    const bool hasFrame = !sample_.frame.empty();
    // A frame whose tab has become blanks.
    if (open_ && !flat_ && text.front() == ' ' && !(numbered && hasEvent) && startsWithAddress(text))
        return LineKind::Frame;
    if (!timed_ && hasEvent &&
        (hasFrame || (numbered && (isTracepoint(sample_.event) || withoutBlanks(sample_.rest).empty()))))
        return LineKind::Sample;
    if (!timed_ && hasFrame && (!sample_.task.empty() || numbered || startsWithAlignedAddress(text)))
        return LineKind::Sample;
    if (afterFrame_ && text.starts_with("  ") && !isBlank(text[2]))
        return LineKind::SourceLine;
    if (open_ && isDetail(text))
        return LineKind::Detail;
    return timed_ || (open_ && afterFrame_) ? LineKind::Other : LineKind::MaybeSample;
}

bool recognises(std::string_view head)
{
    if (head.find("Performance counter stats") != std::string_view::npos)
        return false;
    size_t fitting = 0;
    size_t others = 0;
    size_t complete = 0; // Samples with a thread, a time and a frame, which nothing else resembles.
    bool anyCode = false;
    LineKind previous = LineKind::Blank;
    LineSorter sorter;
    for (std::string_view text : split(head, '\n')) {
        if (text.ends_with('\r'))
            text.remove_suffix(1);
        const LineKind kind = sorter.sort(text);
        const SampleLine& sample = sorter.sample();
        const bool firstFrame =
            kind == LineKind::Sample ? !sample.frame.empty() : kind == LineKind::Frame && previous == LineKind::Sample;
        complete += firstFrame && sample.time != noTime && sample.tid != -1 ? 1 : 0;
        // Columns of numbers can pass for addresses, so one line at least has to leave no doubt.
        if (kind == LineKind::Sample)
            anyCode = anyCode || leavesNoDoubt(sample);
        else if (kind == LineKind::Frame || kind == LineKind::FirstFrame)
            anyCode = anyCode || previous == LineKind::Sample || startsWithAlignedAddress(text);
        if (kind == LineKind::Other || kind == LineKind::MaybeSample)
            ++others;
        else if (kind != LineKind::Blank && kind != LineKind::Comment)
            fitting += kind == LineKind::Frame && previous == LineKind::MaybeSample ? 2 : 1;
        previous = kind;
    }
    const bool onlyHeader =
        others == 0 && head.starts_with("# ========") && head.find("# captured on") != std::string_view::npos;
    return (anyCode && (fitting >= others || complete > 2)) || onlyHeader;
}

} // namespace pclens::perf_script
