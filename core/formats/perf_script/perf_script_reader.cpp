// perf script prints whichever fields it is asked for. Without the event there is one, "samples"; without the period
// each sample counts 1; with only a thread id the process is unknown. Losses show only with --show-lost-events.
// Tracepoint payloads, data addresses, registers and branches are ignored.

#include "core/formats/parse_errors.h"
#include "core/formats/perf/losses.h"
#include "core/formats/perf/problems.h"
#include "core/formats/perf_script/events.h"
#include "core/formats/perf_script/frames.h"
#include "core/formats/perf_script/line_sorter.h"
#include "core/formats/perf_script/tasks.h"
#include "core/formats/perf_script/words.h"
#include "core/formats/readers.h"
#include "core/pmu/crowding.h"
#include "core/pmu/native_names.h"
#include "core/support/line_reader.h"
#include "core/support/parsing.h"

#include <utility>

namespace pclens::perf_script {
namespace {

constexpr size_t mostEvents = 4096;

constexpr DiagnosticKind skippedLines{
    "skipped-lines", Severity::Serious,
    PCLENS_TEXT("Lines that are neither samples nor frames were skipped: %1, starting at line %2."),
    PCLENS_TEXT("Keep perf script's standard error out of the file, and print the same fields for all events.")};

constexpr DiagnosticKind cutText{"cut-text", Severity::Serious,
                                 PCLENS_TEXT("The text is cut short in line %2, so the last sample is left out."),
                                 PCLENS_TEXT("Run perf script again with enough disk space.")};

constexpr DiagnosticKind noPeriods{
    "no-period-column", Severity::Warning,
    PCLENS_TEXT("The text gives no periods for %2, so each sample counts as 1. If it was sampled by frequency, that "
                "skews the shares."),
    PCLENS_TEXT("Run perf script with -F +period.")};

constexpr DiagnosticKind mixedEvents{
    "mixed-events", Severity::Serious,
    PCLENS_TEXT("The text does not tell some of the recording's events apart, so %2 is the sum of several."),
    PCLENS_TEXT("Open the perf.data itself.")};

class Reader {
public:
    Reader(const InputFile& file, Progress& progress) : file_(file), lines_(file, progress) {}

    Dataset read() &&
    {
        while (lines_.next())
            take(sorter_.sort(lines_.line()), lines_.line());
        finishSample();
        describeEvents();
        profile_.info = header_.info();
        profile_.info.source = file_.name();
        profile_.info.format = "perf script text";
        pmu::addNativeNames(profile_);
        pmu::warnOfCrowding(profile_);
        reportLosses();
        skipped_.report(skippedLines, profile_.diagnostics);
        if (profile_.sampleCount() == 0)
            profile_.diagnostics.add(perf::problem::noSamples);
        return std::move(builder_).finish();
    }

private:
    /// A sample whose frames may still be to come.
    struct Open {
        Sample sample{};
        EventId event{};
        bool hasPeriod = false;
        bool hasChain = false;
    };

    void take(LineKind kind, std::string_view text)
    {
        if (lines_.isUnfinished() && isCut(kind, text)) {
            if (kind != LineKind::Sample)
                open_.reset();
            profile_.diagnostics.add(cutText, {std::to_string(lines_.number())});
            return;
        }
        switch (kind) {
        case LineKind::Blank: finishSample(); break;
        case LineKind::Comment: header_.add(text); break;
        case LineKind::Sample: startSample(sorter_.sample()); break;
        case LineKind::MaybeSample:
            finishSample();
            doubtful_ = text;
            doubtfulNumber_ = lines_.number();
            break;
        case LineKind::Record: takeRecord(sorter_.sample()); break;
        case LineKind::FirstFrame:
        case LineKind::Frame: addToChain(text); break;
        case LineKind::SourceLine: stacks_.addSourceLine(text); break;
        case LineKind::Detail: break;
        case LineKind::Other: skipped_.add(lines_.number()); break;
        }
    }

    /// Whether a last line without a line end is only a frame's indent, or lacks the module that frames end in here.
    [[nodiscard]] bool isCut(LineKind kind, std::string_view text) const
    {
        if (kind == LineKind::Blank)
            return open_ && text.starts_with('\t');
        if (kind == LineKind::Sample)
            return stacks_.hasModules() && !sorter_.sample().frame.ends_with(')');
        // Before the very first frame nothing has shown whether they have modules.
        const bool isFirst = profile_.sampleCount() == 0 && !(open_ && open_->hasChain);
        return (kind == LineKind::Frame || kind == LineKind::FirstFrame) && (isFirst || stacks_.hasModules()) &&
               !withoutBlanks(text).ends_with(')');
    }

    void startSample(const SampleLine& line)
    {
        finishSample();
        // perf record --off-cpu ends with totals, which were taken at no time and on no CPU.
        const bool isTotal = line.time != noTime && line.time >= perf::firstFakeTime;
        const Sample sample{.weight = static_cast<double>(line.period.value_or(1)),
                            .time = isTotal ? noTime : line.time,
                            .thread = tasks_.threadOf(line),
                            .cpu = isTotal ? noCpu : line.cpu};
        open_ = Open{sample, eventOf(line.event), line.period.has_value()};
        stacks_.clear();
        if (!line.frame.empty())
            stacks_.addFrame(line.frame);
    }

    void addToChain(std::string_view frame)
    {
        if (!open_) {
            const std::string line = std::exchange(doubtful_, "");
            startSample(parseSampleLine(line));
        }
        // With a call chain, an address in the first line is that of the data.
        if (!std::exchange(open_->hasChain, true))
            stacks_.clear();
        stacks_.addFrame(frame);
    }

    void finishSample()
    {
        if (!doubtful_.empty())
            skipped_.add(doubtfulNumber_);
        doubtful_.clear();
        if (!open_)
            return;
        open_->sample.stack = stacks_.stack();
        profile_.events[open_->event].samples.add(open_->sample);
        if (!open_->hasPeriod)
            lacksPeriods_[open_->event] = true;
        open_.reset();
    }

    void takeRecord(const SampleLine& line)
    {
        finishSample();
        if (!line.event.starts_with("PERF_RECORD_LOST"))
            return;
        const std::string_view rest = withoutBlanks(line.rest);
        const uint64_t count = numberIn<uint64_t>(rest.substr(rest.rfind(' ') + 1)).value_or(1);
        profile_.losses.push_back({line.time, count, tasks_.threadOf(line), line.cpu});
        lost_ += count;
    }

    /// No event is complete if samples may be missing.
    void reportLosses()
    {
        if (lost_ > 0)
            profile_.diagnostics.add(
                perf::problem::lostSamples, {}, lost_,
                perf::missingShare(static_cast<double>(lost_), static_cast<double>(profile_.sampleCount())));
        const bool lacksSamples = lost_ > 0 || skipped_.count() > 0 || profile_.diagnostics.find(cutText.id) != nullptr;
        for (Event& event : profile_.events)
            event.complete = event.complete && !lacksSamples;
    }

    EventId eventOf(std::string_view name)
    {
        return events_.get(name, [&] {
            if (profile_.events.size() == mostEvents)
                throw lines_.error(PCLENS_TEXT("the text has more than %1 events"), {std::to_string(mostEvents)});
            lacksPeriods_.add(false);
            return profile_.events.add({std::string(name)});
        });
    }

    /// Gives each event what the header, or else its name, says about it, and adds those that have no samples.
    void describeEvents()
    {
        std::vector<Event> listed = header_.events();
        for (const EventId id : profile_.events.ids()) {
            Event& event = profile_.events[id];
            const auto isIt = [&](const Event& other) { return event.name.empty() || other.name == event.name; };
            const auto matches = std::ranges::count_if(listed, isIt);
            const Column<double>& weights = event.samples.weight;
            const bool allOne = !lacksPeriods_[id] && weights.isConstant() && weights[0] == 1;
            Event described = matches == 1 ? *std::ranges::find_if(listed, isIt)
                                           : eventNamed(event.name.empty() ? "samples" : event.name, allOne);
            std::erase_if(listed, isIt);
            described.samples = std::move(event.samples);
            event = std::move(described);
            // The header shows a timer whose period the kernel raised.
            if (isTimer(event) && event.minPeriod == perf::shortestTimerPeriod && !lacksPeriods_[id] &&
                event.samples.weight.isConstant())
                event.samples.weight = Column(event.samples.size(), std::max(event.samples.weight[0], event.minPeriod));
            if (matches > 1)
                profile_.diagnostics.add(mixedEvents, {event.name});
            if (lacksPeriods_[id] && !isTracepoint(event.name)) {
                event.unit.clear();
                profile_.diagnostics.add(noPeriods, {event.name});
            }
        }
        for (Event& event : listed)
            profile_.events.add(std::move(event));
    }

    const InputFile& file_;
    LineReader lines_;
    LineSorter sorter_;
    Header header_;
    DatasetBuilder builder_;
    Profile& profile_ = builder_.profile();
    StackCollector stacks_{builder_};
    TextCache<EventId> events_;
    TaskCollector tasks_{profile_};
    IdVector<EventId, bool> lacksPeriods_;
    std::optional<Open> open_;
    std::string doubtful_; ///< A line of the kind MaybeSample, until it is known what follows.
    uint64_t doubtfulNumber_ = 0;
    ParseErrors skipped_;
    uint64_t lost_ = 0;
};

} // namespace

Dataset read(const InputFile& file, const ReadOptions& /*options*/, Progress& progress)
{
    progress.begin(PCLENS_TEXT("Reading samples"));
    return Reader(file, progress).read();
}

} // namespace pclens::perf_script
