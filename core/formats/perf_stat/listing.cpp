#include "core/formats/perf_stat/listing.h"

#include "core/formats/parse_errors.h"
#include "core/formats/perf_stat/dialect.h"
#include "core/support/parsing.h"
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

Target targetOn(std::string_view commandLine)
{
    const auto namesCpus = [](std::string_view word) {
        const bool isFlags = word.starts_with('-') && word.find_first_not_of("aAdv", 1) == npos;
        return (isFlags && word.find('a') != npos) || word.starts_with("-C") || word == "--all-cpus" ||
               word.starts_with("--cpu");
    };
    return std::ranges::any_of(split(commandLine.substr(0, commandLine.find(" -- ")), ' '), namesCpus) ? Target::Cpus
                                                                                                       : Target::Task;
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
        else if (!takeRemark(bare))
            skip(bare, headed_ && !underHeading_ && newRun_ && (!line || !(line->hasMetric || line->percent)));
    }

    Listing finish(bool hasLineEnd) &&
    {
        listing_.isCut = breaksOff(hasLineEnd);
        if (listing_.isCut)
            listing_.diagnostics.add(cutListing, {std::to_string(lineNumber_)});
        skipped_.report(skippedLines, listing_.diagnostics, onlyOutputSkipped_ ? std::optional(0.0) : std::nullopt);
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

    void skip(std::string_view text, bool isProgramOutput)
    {
        skipped_.add(lineNumber_, text);
        onlyOutputSkipped_ = onlyOutputSkipped_ && isProgramOutput;
    }

    /// Returns whether `text` is something that perf prints around its readings.
    bool takeRemark(std::string_view text)
    {
        if (text.starts_with(heading)) {
            const size_t open = text.find('\'');
            const size_t close = text.rfind('\'');
            command_ = open == heading.size() && close > open ? text.substr(open + 1, close - open - 1) : "";
            command_.resize(std::min(command_.size(), longestLine)); // Each run has a copy.
            target_ = command_ == "system wide" || command_.starts_with("CPU(s) ") ? Target::Cpus : Target::Task;
            underHeading_ = true;
            newRun_ = newRun_ || !inIntervals();
        } else if (text.find("perf stat ") != npos && text.find(" -") != npos) {
            listing_.commandLine = text.substr(text.find("perf stat "));
            target_ = targetOn(listing_.commandLine);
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
        } else if (line.kind == Line::Kind::Continuation && line.percent && awaitsPercent_ && block != nullptr) {
            block->rows.back().running = std::min(*line.percent / 100, 1.0);
        }
        // perf prints a reading's percentage after the last of its metrics.
        const bool isNew = line.kind == Line::Kind::Reading && (line.time || !inIntervals());
        awaitsPercent_ =
            !line.percent && (line.kind == Line::Kind::Continuation ? awaitsPercent_ : isNew && line.hasMetric);
        // After intervals, a reading without a time is their sum.
        if (!isNew)
            return;

        if (block == nullptr || block->time != line.time) {
            run_ += block == nullptr || !block->time || line.time < block->time ? 1 : 0;
            block = &listing_.blocks.emplace_back(Block{run_, line.time, {}, line.time ? "" : command_, target_});
        }
        newRun_ = false;
        repeated_ = repeated_ || line.repeated;
        const bool slept = !line.value && line.supported && line.percent.value_or(100) == 100;
        block->rows.push_back({listing_.names({line.event, line.unit}), listing_.places({line.place, line.cgroup}),
                               line.cpus, line.supported, slept, line.value, line.runTime,
                               std::min(line.percent.value_or(100) / 100, 1.0)});
    }

    Dialect dialect_;
    bool headed_;
    Listing listing_;
    std::string command_;
    Target target_ = Target::Unknown;
    size_t run_ = 0;
    bool awaitsPercent_ = false;
    bool newRun_ = true;
    bool underHeading_ = false;
    bool repeated_ = false;
    size_t lineNumber_ = 0;
    size_t openLine_ = 0; ///< The last one that mayGoOn().
    ParseErrors skipped_;
    bool onlyOutputSkipped_ = true;
};

} // namespace

Listing listingOf(std::string_view text, Progress& progress)
{
    const Dialect dialect = dialectOf(text);
    Lister lister(dialect, dialect == Dialect() && text.find(heading) != npos);
    for (std::string_view rest = text; !rest.empty();) {
        progress.advance(1 - static_cast<double>(rest.size()) / static_cast<double>(text.size()));
        lister.take(takeLine(rest));
    }
    return std::move(lister).finish(text.ends_with('\n') || text.ends_with('\r'));
}

} // namespace pclens::perf_stat
