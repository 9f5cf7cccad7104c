#include "core/formats/perf_stat/listing.h"

#include "core/formats/parse_errors.h"
#include "core/formats/perf_stat/dialect.h"
#include "core/pmu/cpus.h"
#include "core/support/line_reader.h"
#include "core/support/parallel.h"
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
    explicit Lister(bool headed) : headed_(headed) {}

    /// `line` is what the dialect makes of `text`.
    void take(std::string_view text, const std::optional<Line>& line)
    {
        ++lineNumber_;
        const std::string_view bare = trimmed(text);
        const bool isReading = line && line->kind == Line::Kind::Reading;
        if (!isReading && bare.find_first_not_of("-=,;\t\" []") == npos)
            return;
        if (bare.substr(bare.starts_with('"') ? 1 : 0).starts_with("# started on")) {
            newRun_ = true;
            return;
        }
        if (bare.starts_with(pmu::cpuComment))
            listing_.cpu = trimmed(bare.substr(pmu::cpuComment.size(), 40));
        if (isReading && mayGoOn(*line, bare))
            openLine_ = lineNumber_;
        // Where there are headings, what lies outside them is the program's own output.
        if (line && (!isReading || !headed_ || line->time || underHeading_))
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
            const size_t rowsBefore = block != nullptr ? block->rows.size() : 0;
            block = &listing_.blocks.emplace_back(Block{run_, line.time, {}, line.time ? "" : command_, target_});
            block->rows.reserve(rowsBefore);
        }
        newRun_ = false;
        repeated_ = repeated_ || line.repeated;
        const bool slept = !line.value && line.supported && line.percent.value_or(100) == 100;
        listing_.hasSleepers = listing_.hasSleepers || slept;
        block->rows.push_back({listing_.names(line.event, line.unit), listing_.places(line.place, line.cgroup),
                               line.cpus, line.supported, slept, line.value, line.runTime,
                               std::min(line.percent.value_or(100) / 100, 1.0)});
    }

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

/// Some lines in a row, which one thread parses.
class LineBatch {
public:
    static constexpr size_t usualSize = size_t{1} << 15U;

    struct Job {
        LineReader lines;
        Dialect dialect;
        Lister lister;
    };

    explicit LineBatch(Job& job) : job_(job) {}

    bool take()
    {
        text_.clear();
        while (text_.size() < usualSize && job_.lines.next())
            text_.append(job_.lines.line()).push_back('\n');
        return !text_.empty();
    }

    void work()
    {
        makePlain(text_);
        lines_.clear();
        for (std::string_view rest = text_; !rest.empty();)
            lines_.emplace_back(takeLine(rest), job_.dialect);
    }

    void merge()
    {
        for (const Parsed& parsed : lines_)
            job_.lister.take(parsed.text, parsed.line);
    }

private:
    struct Parsed {
        Parsed(std::string_view own, const Dialect& dialect) : text(own), line(dialect.parse(own)) {}

        std::string_view text;
        std::optional<Line> line;
    };

    Job& job_;
    std::string text_;
    std::vector<Parsed> lines_;
};

std::string plainPart(const InputFile& file, uint64_t offset, uint64_t size)
{
    std::string text = file.read(offset, size);
    makePlain(text);
    return text;
}

std::string headOf(const InputFile& file, Progress& progress)
{
    std::string head;
    for (LineReader lines(file, progress); lines.number() < linesToJudgeBy && lines.next();)
        head.append(lines.line()).push_back('\n');
    makePlain(head);
    return head;
}

/// A program may print any amount before perf does.
bool holdsHeading(const InputFile& file, Progress& progress)
{
    constexpr uint64_t step = uint64_t{1} << 16U;
    for (uint64_t offset = 0; offset < file.size(); offset += step) {
        progress.throwIfCancelled();
        if (plainPart(file, offset, step + 4 * heading.size()).find(heading) != npos)
            return true;
    }
    return false;
}

} // namespace

uint32_t Numbering::operator()(const std::string& first, const std::string& second)
{
    // perf goes through the same events and places again and again.
    for (const uint32_t guess : {latest_, latest_ + 1, 0U}) {
        if (guess < values_.size() && values_[guess].first == first && values_[guess].second == second)
            return latest_ = guess;
    }
    return latest_ = numbers_.get(first + '\n' + second, [&] {
        values_.emplace_back(first, second);
        return static_cast<uint32_t>(values_.size() - 1);
    });
}

Listing listingOf(const InputFile& file, Progress& progress)
{
    const std::string head = headOf(file, progress);
    const auto isHeaded = [&] { return holdsHeading(file, progress); };
    const Dialect dialect = dialectOf(head, isHeaded);
    LineBatch::Job job{{file, progress}, dialect, Lister(dialect == Dialect() && isHeaded())};
    runWorkers<LineBatch>(file.size() / LineBatch::usualSize, job);
    const std::string tail = plainPart(file, file.size() - std::min<uint64_t>(file.size(), 64), 64);
    Listing listing = std::move(job.lister).finish(tail.ends_with('\n'));
    listing.holdsOnlyMetrics = listing.blocks.empty() && holdsOnlyMetrics(head);
    return listing;
}

} // namespace pclens::perf_stat
