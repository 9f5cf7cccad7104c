#include "core/formats/perf_script/sample_line.h"

#include "core/formats/perf/abi.h"
#include "core/formats/perf_script/words.h"
#include "core/support/parsing.h"

#include <array>
#include <span>

namespace pclens::perf_script {
namespace {

// The columns that perf gives each field, with the blank before it.
constexpr size_t periodWidth = 11;
constexpr size_t addressWidth = 17;

struct Word {
    std::string_view text;
    size_t width = 0; ///< With the blanks before it.
};

Word nextWord(std::string_view& text)
{
    const size_t before = text.size();
    const std::string_view word = takeWord(text);
    return {word, before - text.size()};
}

bool isWideAddress(const Word& word)
{
    return word.width >= addressWidth && isAddress(word.text);
}

bool isEvent(std::string_view word)
{
    return (word.size() > 1 && word.ends_with(':')) || word.starts_with("PERF_RECORD_");
}

std::optional<int32_t> cpuIn(std::string_view word)
{
    if (!word.starts_with('[') || !word.ends_with(']'))
        return std::nullopt;
    const auto cpu = numberIn<int32_t>(word.substr(1, word.size() - 2));
    return cpu >= noCpu && cpu < 1'000'000 ? cpu : std::nullopt;
}

/// The pid and tid in "PID/TID" or "TID".
std::optional<std::pair<int32_t, int32_t>> idsIn(std::string_view word)
{
    const size_t slash = word.find('/');
    const auto pid = slash == npos ? -1 : numberIn<int32_t>(word.substr(0, slash));
    const auto tid = numberIn<int32_t>(word.substr(slash + 1));
    return pid >= -1 && tid >= -1 ? std::optional(std::pair(*pid, *tid)) : std::nullopt;
}

bool isIdOrCpu(std::string_view word)
{
    return cpuIn(word) || idsIn(word);
}

/// Reads "SECONDS.FRACTION:". Old versions of simpleperf print microseconds without leading zeros, and then a tab.
uint64_t timeIn(std::string_view word, bool beforeTab)
{
    if (!word.ends_with(':') || !isDigit(word.front()))
        return noTime;
    const size_t point = word.find_first_of(".,");
    if (point == npos)
        return noTime;
    const std::string_view digits = word.substr(point + 1, word.size() - point - 2);
    const auto seconds = numberIn<uint64_t>(word.substr(0, point));
    auto fraction = numberIn<uint64_t>(digits);
    if (!seconds || !fraction || digits.size() > 9 || *seconds > perf::firstFakeTime / 1'000'000'000)
        return noTime;
    for (size_t place = beforeTab ? std::max<size_t>(digits.size(), 6) : digits.size(); place < 9; ++place)
        *fraction *= 10;
    return *seconds * 1'000'000'000 + *fraction;
}

/// Reads the words before the time or the period, from the right.
void parseTask(std::span<const Word> words, SampleLine& line)
{
    const auto drop = [&](size_t count) { words = words.first(words.size() - count); };
    const auto before = [&] { return words[words.size() - 2].text; };
    // The fields "tod" and "misc".
    if (words.size() > 2 && before().size() == 10 && before()[4] == '-' && words.back().text.find(':') == 2)
        drop(2);
    if (words.size() > 1 && words.back().text.find_first_not_of("KUHGgMESp") == npos && isIdOrCpu(before()))
        drop(1);
    if (const auto cpu = words.empty() ? std::nullopt : cpuIn(words.back().text)) {
        line.cpu = *cpu;
        drop(1);
    }
    if (words.empty())
        return;
    line.task = {words.front().text.begin(), words.back().text.end()};
    if (const auto ids = idsIn(words.back().text)) {
        std::tie(line.pid, line.tid) = *ids;
        drop(1);
    }
    if (!words.empty())
        line.comm = {words.front().text.begin(), words.back().text.end()};
}

/// A data address comes before the PC and looks the same, and a physical address comes after it, without a symbol.
std::string_view frameIn(std::string_view rest, std::string_view event)
{
    std::string_view frame;
    for (std::string_view left = rest; !left.empty();) {
        const Word word = nextWord(left);
        if (word.text == "=>" && !frame.empty()) // A branch's target follows.
            return withoutBlanks({frame.begin(), word.text.begin()});
        if (!isWideAddress(word))
            continue;
        if (frame.empty() || !withoutBlanks(left).empty() || isAddress(frame))
            frame = withoutBlanks({word.text.begin(), rest.end()});
        // Most lines have one address, and searching is quicker than splitting the symbol into words.
        if (const size_t gap = left.find(' ', 1);
            gap != npos && gap > 1 && left.substr(gap).starts_with(" (") && left.find(')', gap) == left.size() - 1)
            break;
    }
    // Text that was pasted somewhere may have lost its columns.
    if (std::string_view left = rest;
        frame.empty() && !event.empty() && rest.ends_with(')') && isAddress(takeWord(left)) && !isTracepoint(event))
        frame = rest;
    return withoutTrailers(frame);
}

void parseEvent(std::string_view word, std::string_view rest, SampleLine& line)
{
    line.event = word.ends_with(':') ? word.substr(0, word.size() - 1) : word;
    line.rest = rest;
    line.frame = frameIn(rest, line.event);
}

void parseAfterTime(std::string_view rest, SampleLine& line)
{
    std::string_view afterFirst = rest;
    const Word first = nextWord(afterFirst);
    if (isDigits(first.text)) {
        std::string_view ahead = afterFirst;
        if (first.width < addressWidth || isEvent(takeWord(ahead))) {
            line.period = numberIn<uint64_t>(first.text);
            rest = afterFirst;
        }
    }
    std::string_view afterEvent = rest;
    std::string_view event = takeWord(afterEvent);
    if (event == "raw") // as in "raw 0x1a8:"
        event = {event.begin(), takeWord(afterEvent).end()};
    if (isEvent(event))
        parseEvent(event, afterEvent, line);
    else
        parseEvent("", rest, line);
}

/// `words` are all that come before the address, or the first few.
void parseUntimed(std::span<const Word> words, std::string_view text, SampleLine& line)
{
    // A thread's name can end in a colon too, as in "tmux: server", but no number comes before it.
    size_t event = words.size();
    for (size_t i = 0; i < words.size(); ++i) {
        const bool afterNumber = i > 0 && (isDigits(words[i - 1].text) || isIdOrCpu(words[i - 1].text));
        if (isEvent(words[i].text) && (afterNumber || event == words.size()))
            event = i;
        if (event == i && afterNumber)
            break;
    }
    if (event < words.size())
        parseEvent(words[event].text, {words[event].text.end(), text.end()}, line);
    else
        parseEvent("", words.empty() ? text : std::string_view(words.back().text.end(), text.end()), line);

    words = words.first(event);
    if (!words.empty() && isDigits(words.back().text)) {
        const std::string_view before = words.size() > 1 ? words[words.size() - 2].text : "";
        const bool wide = words.back().width + (before.empty() ? 1 : 0) >= periodWidth;
        if (wide || (!isDigits(before) && isIdOrCpu(before))) {
            line.period = numberIn<uint64_t>(words.back().text);
            words = words.first(words.size() - 1);
        }
    }
    parseTask(words, line);
}

} // namespace

SampleLine parseSampleLine(std::string_view text)
{
    SampleLine line;
    std::array<Word, 14> words;
    size_t count = 0;
    for (std::string_view rest = text; count < words.size(); ++count) {
        const Word word = nextWord(rest);
        if (word.text.empty())
            break;
        line.time = timeIn(word.text, rest.starts_with('\t'));
        if (line.time != noTime) {
            parseTask(std::span(words).first(count), line);
            parseAfterTime(rest, line);
            return line;
        }
        // The padding after "PID/TID" can make a period as wide as an address.
        if (std::string_view ahead = rest;
            isWideAddress(word) && (count == 0 || !idsIn(words[count - 1].text) || !isEvent(takeWord(ahead))))
            break;
        words[count] = word;
    }
    parseUntimed(std::span(words).first(count), text, line);
    return line;
}

std::string_view withoutTrailers(std::string_view frame)
{
    frame = withoutBlanks(frame);
    if (frame.ends_with(')'))
        return frame;
    for (const std::string_view trailer : {" ilen: ", " insn: ", " ABI:", " IPC: "})
        frame = frame.substr(0, frame.find(trailer));
    const bool hasModule = frame.find(" (/") != npos || frame.find(" ([") != npos;
    const size_t close = frame.rfind(')');
    return hasModule && close != npos ? frame.substr(0, close + 1) : frame;
}

bool isTracepoint(std::string_view event)
{
    const size_t colon = event.find(':');
    if (colon == npos || event.substr(0, colon).find('/') != npos)
        return false;
    // libpfm4's names have colons too, but two in a row or capitals.
    const std::string_view name = event.substr(colon + 1, event.find_first_of(":/", colon + 1) - colon - 1);
    return name.find_first_not_of("ukhIGHpPSDWebR") != npos && name.find('=') == npos &&
           std::ranges::any_of(name, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

} // namespace pclens::perf_script
