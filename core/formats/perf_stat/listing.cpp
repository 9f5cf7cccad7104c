#include "core/formats/perf_stat/listing.h"

#include "core/formats/numbers.h"
#include "core/pmu/event_name.h"
#include "core/support/text.h"

#include <algorithm>
#include <array>

namespace pclens::perf_stat {
namespace {

constexpr DiagnosticKind skippedLines{
    "skipped-lines", Severity::Warning,
    PCLENS_TEXT("Lines that are not perf stat's, or are damaged, were skipped: %1, from line %2: %3"),
    PCLENS_TEXT("Use perf stat -o FILE to keep its output apart from the program's.")};
constexpr DiagnosticKind cutListing{
    "cut-counts", Severity::Warning,
    PCLENS_TEXT("The file seems to break off at line %2, so its last readings may be missing or incomplete."),
    PCLENS_TEXT("Let perf stat finish, and copy all of its output.")};
constexpr DiagnosticKind meanOfRuns{"mean-of-runs", Severity::Note,
                                    PCLENS_TEXT("The counts are means over repeated runs (perf stat -r)."), ""};

constexpr size_t npos = std::string_view::npos;
constexpr std::string_view heading = "Performance counter stats for ";
constexpr size_t linesToJudgeBy = 400;
constexpr size_t longestLine = 4096;

std::string_view takeLine(std::string_view& text)
{
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(text.size(), line.size() + (text.substr(line.size()).starts_with("\r\n") ? 2 : 1)));
    return line;
}

bool isUsualEvent(const std::string& name)
{
    constexpr std::array usual{"cycles",       "cpu-cycles", "instructions", "task-clock",    "cpu-clock",
                               "cache-misses", "branches",   "page-faults",  "branch-misses", "context-switches"};
    return std::ranges::count(usual, pmu::baseEventName(name)) > 0;
}

struct Dialect {
    enum class Form : uint8_t { Text, Json, Separated };

    Form form = Form::Text;
    std::string separator{};
    bool hasRunTimes = false;

    [[nodiscard]] std::optional<Line> parse(std::string_view text) const
    {
        if (text.size() > longestLine)
            return std::nullopt;
        if (form != Form::Separated)
            return form == Form::Json ? parseJson(text) : parseText(text);
        std::optional<Line> line = parseSeparated(text, separator);
        return line && line->kind == Line::Kind::Reading && line->runTime.has_value() != hasRunTimes ? std::nullopt
                                                                                                     : line;
    }

    /// Whether `text` is a reading that no other kind of file is likely to hold.
    [[nodiscard]] bool isSureOf(std::string_view text) const
    {
        const std::optional<Line> line = parse(text);
        if (!line || line->kind != Line::Kind::Reading)
            return false;
        if (form == Form::Separated && !hasRunTimes && separator.find_first_not_of(" \t") == npos)
            return false;
        const bool hasEmptyField = form == Form::Separated && (text.find(separator + separator) != npos ||
                                                               text.find(separator + "\"\"" + separator) != npos);
        // A table of timings may have such columns too, but not the one for a unit, which is mostly empty.
        if (form == Form::Separated && !hasEmptyField && line->unit.empty() && line->value &&
            std::ranges::count(text, separator.front()) < 4)
            return false;
        // Unlike prose, perf gives a percentage two decimals.
        const size_t sign = text.rfind('%');
        const bool hasDecimals = sign != npos && sign > 3 && (text[sign - 3] == '.' || text[sign - 3] == ',');
        const bool hasPercentage = line->percent && *line->percent <= 100.5 &&
                                   (form == Form::Separated ? hasEmptyField || !line->unit.empty() : hasDecimals);
        return form == Form::Json || hasPercentage || !line->value || isUsualEvent(line->event);
    }

    bool operator==(const Dialect&) const = default;
};

/// The usual separators, and whatever follows the first field of a line.
std::vector<Dialect> candidatesFor(const std::vector<std::string_view>& lines)
{
    std::vector<std::string> separators{",", ";", "|", "\t", " "};
    for (std::string_view line : lines) {
        line = trimmed(line);
        const size_t end = line.starts_with('<') ? line.find('>') + 1 : line.find_first_not_of("0123456789.CPUSDN-");
        for (size_t length = 1; end != 0 && end < line.size() && length <= 4 && separators.size() < 40; ++length) {
            const std::string separator(line.substr(end, length));
            if (separator.find_first_of("0123456789") == npos && !trimmed(separator).empty() &&
                line.find(separator, end + length) != npos && std::ranges::count(separators, separator) == 0)
                separators.push_back(separator);
        }
    }
    std::vector<Dialect> dialects{{Dialect::Form::Json}};
    for (const bool hasRunTimes : {true, false}) {
        for (const std::string& separator : separators)
            dialects.push_back({Dialect::Form::Separated, separator, hasRunTimes});
    }
    dialects.emplace_back();
    return dialects;
}

/// The dialect in which most of the first lines make sense.
std::optional<Dialect> dialectOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    bool headed = false;
    for (std::string_view rest = text; !rest.empty() && lines.size() < linesToJudgeBy;) {
        lines.push_back(takeLine(rest));
        headed = headed || lines.back().find("counts unit events") != npos;
    }
    std::optional<Dialect> best;
    ptrdiff_t most = 0;
    for (const Dialect& dialect : candidatesFor(lines)) {
        if (const auto count = std::ranges::count_if(lines, [&](auto line) { return dialect.isSureOf(line); });
            count > most) {
            most = count;
            best = dialect;
        }
    }
    return !best && (headed || text.find(heading) != npos) ? Dialect() : best;
}

/// Whether a reading's line ends in its percentage or before it, so that a cut there would change what it means.
bool mayGoOn(const Line& line, std::string_view text)
{
    const bool endsInNumber = isDigit(text.back()) || text.back() == '.';
    const bool hasTwoDecimals = text.size() > 3 && (text.end()[-3] == '.' || text.end()[-3] == ',');
    return line.percent ? endsInNumber && !hasTwoDecimals : text.find('#') == npos && !text.ends_with('}');
}

class Lister {
public:
    Lister(Dialect dialect, bool headed) : dialect_(std::move(dialect)), headed_(headed) {}

    void take(std::string_view text)
    {
        ++lineNumber_;
        const std::string_view bare = trimmed(text);
        if (bare.find_first_not_of("-=,;\t\" []") == npos)
            return;
        if (bare.substr(bare.starts_with('"') ? 1 : 0).starts_with("# started on")) {
            newRun_ = true;
            return;
        }
        const std::optional<Line> line = dialect_.parse(text);
        if (line && line->kind == Line::Kind::Reading && mayGoOn(*line, bare))
            openLine_ = lineNumber_;
        // Where there are headings, what lies outside them is the program's own output.
        if (line && (line->kind != Line::Kind::Reading || !headed_ || line->time || underHeading_))
            add(*line);
        else if (!takeRemark(bare) && skipped_++ == 0)
            firstSkipped_ = {std::to_string(lineNumber_), printable(bare.substr(0, 60))};
    }

    Listing finish(bool hasLineEnd) &&
    {
        if (breaksOff(hasLineEnd))
            listing_.diagnostics.add(cutListing, {std::to_string(lineNumber_)});
        if (skipped_ > 0)
            listing_.diagnostics.add(skippedLines, firstSkipped_, skipped_);
        if (repeated_)
            listing_.diagnostics.add(meanOfRuns);
        return std::move(listing_);
    }

private:
    /// perf ends a run that has a heading with its time, and lists the same readings in each interval, except that it
    /// leaves out threads that did not run. Where neither can tell, only the last line's end does.
    [[nodiscard]] bool breaksOff(bool hasLineEnd) const
    {
        if (newRun_)
            return false;
        const std::vector<Block>& blocks = listing_.blocks;
        const Block& last = blocks.back();
        if (!last.time && underHeading_)
            return true;
        const bool byThread = threadIdIn(listing_.places.values().front().first).has_value();
        if (last.time && blocks.size() > 1 && blocks.end()[-2].run == last.run && !byThread &&
            last.rows.size() < blocks.end()[-2].rows.size())
            return true;
        return !hasLineEnd && openLine_ == lineNumber_;
    }

    /// Returns whether `text` is something that perf prints around its readings.
    bool takeRemark(std::string_view text)
    {
        if (text.starts_with(heading)) {
            const size_t open = text.find('\'');
            const size_t close = text.rfind('\'');
            command_ = open == heading.size() && close > open ? text.substr(open + 1, close - open - 1) : "";
            command_.resize(std::min(command_.size(), longestLine)); // Each run has a copy.
            underHeading_ = true;
            newRun_ = newRun_ || !inIntervals();
        } else if (text.find("perf stat ") != npos && text.find(" -") != npos) {
            listing_.commandLine = text.substr(text.find("perf stat "));
            newRun_ = true;
        } else if (text.starts_with("perf version ")) {
            listing_.version = text.substr(text.rfind(' ') + 1);
        } else {
            constexpr std::array remarks{" seconds user", " seconds sys",  "Events enabled",     "Events disabled",
                                         "nmi_watchdog",  "perf stat ...", "The events in group"};
            const auto isThere = [&](const char* remark) { return text.find(remark) != npos; };
            return text.starts_with('#') || std::ranges::any_of(remarks, isThere) ||
                   (underHeading_ && text.ends_with('#'));
        }
        return true;
    }

    [[nodiscard]] bool inIntervals() const { return !newRun_ && listing_.blocks.back().time; }

    void add(const Line& line)
    {
        Block* block = newRun_ ? nullptr : &listing_.blocks.back();
        if (line.kind == Line::Kind::Elapsed) {
            if (block != nullptr && !block->time)
                block->elapsed = *line.value * 1e9;
            newRun_ = true;
            underHeading_ = false;
        } else if (line.kind == Line::Kind::Continuation && line.percent && block != nullptr) {
            block->rows.back().running = std::min(*line.percent / 100, 1.0);
        }
        // After intervals, a reading without a time is their sum.
        if (line.kind != Line::Kind::Reading || (inIntervals() && !line.time))
            return;

        if (block == nullptr || block->time != line.time) {
            run_ += block == nullptr || !block->time || line.time < block->time ? 1 : 0;
            block = &listing_.blocks.emplace_back(Block{run_, line.time, {}, line.time ? "" : command_});
        }
        newRun_ = false;
        repeated_ = repeated_ || line.repeated;
        block->rows.push_back({listing_.names({line.event, line.unit}), listing_.places({line.place, line.cgroup}),
                               line.cpus, line.supported, line.value, line.runTime,
                               std::min(line.percent.value_or(100) / 100, 1.0)});
    }

    Dialect dialect_;
    bool headed_;
    Listing listing_;
    std::string command_;
    size_t run_ = 0;
    bool newRun_ = true;
    bool underHeading_ = false;
    bool repeated_ = false;
    size_t lineNumber_ = 0;
    size_t openLine_ = 0; ///< The last one that mayGoOn().
    size_t skipped_ = 0;
    std::vector<std::string> firstSkipped_;
};

} // namespace

bool looksLikeListing(std::string_view head)
{
    return dialectOf(head).has_value();
}

Listing listingOf(std::string_view text, Progress& progress)
{
    const Dialect dialect = dialectOf(text).value_or(Dialect());
    Lister lister(dialect, dialect == Dialect() && text.find(heading) != npos);
    for (std::string_view rest = text; !rest.empty();) {
        progress.advance(1 - static_cast<double>(rest.size()) / static_cast<double>(text.size()));
        lister.take(takeLine(rest));
    }
    return std::move(lister).finish(text.ends_with('\n') || text.ends_with('\r'));
}

} // namespace pclens::perf_stat
