// A verbose log has a line for each call, from mkldnn_verbose, dnnl_verbose or onednn_verbose. So that nothing counts
// twice, a graph partition's time leaves out its primitives, and create_nested lines are dropped: their time is part of
// the create that follows.

#include "core/formats/onednn/operation.h"
#include "core/formats/parse_errors.h"
#include "core/formats/readers.h"
#include "core/formats/timing_table/records.h"
#include "core/formats/timing_table/timings_builder.h"
#include "core/support/parsing.h"
#include "core/support/text.h"

#include <algorithm>
#include <deque>
#include <ranges>

namespace pclens::onednn {
namespace {

constexpr DiagnosticKind damagedLines{
    "damaged-calls", Severity::Serious, PCLENS_TEXT("Calls whose lines are damaged were skipped: %1, from line %2: %3"),
    PCLENS_TEXT("Threads or processes that print at once can mix their lines. Give each process a log of its own.")};
constexpr DiagnosticKind cutCall{
    "unfinished-call", Severity::Warning,
    PCLENS_TEXT("The log ends in the middle of line %2, so the time of the last call may have lost digits."),
    PCLENS_TEXT("Let the program finish.")};
constexpr DiagnosticKind reportedErrors{"onednn-errors", Severity::Warning,
                                        PCLENS_TEXT("Errors that oneDNN reported: %1, from line %2: %3"), ""};
constexpr DiagnosticKind nestedCalls{
    "nested-calls", Severity::Note,
    PCLENS_TEXT("The time of a graph partition is given without that of the primitives that ran inside it."), ""};
constexpr DiagnosticKind nestedCreations{
    "nested-creations", Severity::Note,
    PCLENS_TEXT("Nested primitive creations were left out, since the outer creation includes their time: %1."), ""};

constexpr size_t longestEntry = size_t{1} << 16U;
constexpr size_t mostCallsInAPartition = 4096;

/// What oneDNN printed on a line, after whatever the program or a logger put first.
struct Entry {
    std::string_view library{};
    bool isGraph = false;
    std::string_view text{}; ///< From the action on, without the format's version, the timestamp and the component.
    std::optional<double> start{}; ///< In milliseconds.

    [[nodiscard]] std::string_view action() const { return text.substr(0, text.find(',')); }
    [[nodiscard]] std::string_view verb() const { return action().substr(0, action().find(':')); }

    /// Checks, dispatching decisions and the like have no time.
    [[nodiscard]] bool isRemark() const
    {
        return action() == "warn" || action().find("debug") != npos || action().ends_with(":check") ||
               action().ends_with(":dispatch");
    }

    [[nodiscard]] bool isCall() const
    {
        return (verb() == "exec" || verb() == "create" || verb() == "compile") && !isRemark();
    }
};

/// A call of a primitive, which may turn out to be part of the graph partition that is logged after it.
struct Call {
    double time = 0;
    std::optional<double> start{};
    bool executes = false;
};

std::optional<Entry> entryIn(std::string_view line)
{
    constexpr std::string_view tag = "_verbose,";
    const size_t at = line.find(tag);
    Entry entry;
    for (const std::string_view library : {"onednn_graph", "onednn", "dnnl", "mkldnn"}) {
        if (at != npos && line.substr(0, at).ends_with(library))
            entry = {library, library == "onednn_graph", trimmed(line.substr(at + tag.size()))};
    }
    if (entry.library.empty())
        return std::nullopt;
    for (;;) {
        const std::string_view field = entry.action();
        const bool isComponent = field == "primitive" || field == "graph" || field == "ukernel" || field == "common";
        if (field.size() == entry.text.size() || (!isComponent && field.find_first_not_of("v0123456789.") != npos))
            return entry;
        entry.isGraph = entry.isGraph || field == "graph";
        entry.start = isDigits(field.substr(0, 1)) ? realIn(field) : entry.start;
        entry.text.remove_prefix(field.size() + 1);
    }
}

std::optional<double> timeIn(std::string_view text)
{
    const std::optional<double> time = realIn(text);
    return time && *time >= 0 && *time <= TimingsBuilder::largestValue ? time : std::nullopt;
}

class Reader {
public:
    Reader(const InputFile& file, const ReadOptions& options)
        : builder_(file, PCLENS_TEXT("oneDNN verbose log"), options), time_(builder_.event("time", "ms"))
    {
    }

    Dataset read(Records records) &&
    {
        ParseErrors damaged;
        ParseErrors errors;
        while (records.next()) {
            const bool isWarmUp = builder_.isWarmUp(records.text(), records.number());
            const std::optional<Entry> entry = entryIn(records.text());
            if (!entry)
                continue;
            const std::string_view action = entry->action();
            if (action == "info") {
                takeInfo(*entry);
            } else if (action == "error") {
                errors.add(records.number(), entry->text);
            } else if (!isWarmUp && !entry->isRemark() && entry->verb() == "create_nested") {
                builder_.diagnostics().add(nestedCreations);
            } else if (!isWarmUp && !entry->isRemark()) {
                if (!entry->isCall() || !takeCall(*entry))
                    damaged.add(records.number(), entry->text);
                else if (records.isUnfinished())
                    builder_.diagnostics().add(cutCall, {std::to_string(records.number())}, 1, shareOf(1, calls_));
            }
        }
        damaged.report(damagedLines, builder_.diagnostics(), shareOf(damaged.count(), damaged.count() + calls_));
        errors.report(reportedErrors, builder_.diagnostics());
        if (anyNested_)
            builder_.diagnostics().add(nestedCalls);
        return std::move(builder_).finish(
            damaged.count() > 0
                ? PCLENS_TEXT("%1: no call in this oneDNN log can be read. Give it as the program wrote it.")
                : PCLENS_TEXT("%1: the oneDNN log holds no calls. Run the program with ONEDNN_VERBOSE=1."));
    }

private:
    void takeInfo(const Entry& entry)
    {
        const std::string_view text = entry.text.substr(std::min<size_t>(entry.text.size(), 5), longestEntry);
        RunInfo& info = builder_.info();
        if (text.starts_with("template:") || text.starts_with("prim_template:")) {
            templates_[{entry.library, entry.isGraph}] = parseTemplate(text.substr(text.find(':') + 1));
            subjects_.clear();
        } else if (text.starts_with("oneDNN v") || text.starts_with("DNNL v") || text.starts_with("Intel MKL-DNN v") ||
                   text.starts_with("Intel(R) MKL-DNN v")) {
            info.recorderVersion = text.substr(0, text.find(','));
            if (info.recorderVersion.size() < text.size())
                info.cpuDescription = text.substr(text.find(',') + 1);
        }
        for (const std::string_view label : {"cpu,isa:", "Detected ISA is "}) {
            if (text.starts_with(label))
                info.cpuDescription = text.substr(label.size());
        }
    }

    bool takeCall(const Entry& entry)
    {
        const size_t comma = entry.text.rfind(',');
        if (comma == npos || entry.text.size() > longestEntry || entry.text.find("_verbose,") != npos)
            return false;
        const std::string_view last = entry.text.substr(comma + 1);
        std::optional<double> time = timeIn(last);
        StackId subject = time ? subjectOf(entry, entry.text.substr(0, comma)) : StackId();
        // A program that sets its locale prints the time with a decimal comma.
        if (const size_t before = entry.text.rfind(',', comma - 1); time && !subject && before != npos) {
            time = timeIn(std::string(entry.text.substr(before + 1, comma - before - 1)).append(".").append(last));
            subject = time ? subjectOf(entry, entry.text.substr(0, before)) : StackId();
        }
        if (!subject)
            return false;
        const Call call{*time, entry.start, entry.verb() == "exec"};
        builder_.add(time_, subject, entry.isGraph ? ownTimeOf(call) : call.time);
        ++calls_;
        if (!entry.isGraph)
            recent_.push_back(call);
        if (recent_.size() > mostCallsInAPartition)
            recent_.pop_front();
        return true;
    }

    /// A partition's primitives are those logged just before it that started after it, and fit into its time.
    double ownTimeOf(const Call& partition)
    {
        double own = partition.time;
        for (const Call& call : std::views::reverse(recent_)) {
            const bool isEarlier = call.start && call.start < partition.start;
            if (isEarlier || call.time > own + 1e-3 * partition.time || (call.executes && !partition.executes))
                break;
            own -= call.time;
            anyNested_ = true;
        }
        recent_.clear();
        return std::max(own, 0.0);
    }

    /// None if `key`, the line without its time, has the wrong number of fields.
    StackId subjectOf(const Entry& entry, std::string_view key)
    {
        key_.assign(entry.library).append(entry.isGraph ? " graph " : " ").append(key);
        if (const auto found = subjects_.find(key_); found != subjects_.end())
            return found->second;

        // The first call settles the template, so that a line cut short does not pass for one of an older version.
        const std::vector<std::string_view> fields = split(key, ',');
        Template& parts = templates_[{entry.library, entry.isGraph}];
        if (parts.empty())
            parts = usualTemplate(entry.library, entry.isGraph, fields);
        if (parts.size() != fields.size())
            return {};

        const auto [known, isNew] = operations_.try_emplace(Operation(parts, fields, entry.isGraph));
        if (const Operation& operation = known->first; isNew) {
            // The same words may be spread over the fields in another way.
            std::string name = operation.name();
            while (builder_.findSubject(name))
                name += " #" + std::to_string(operations_.size());
            known->second = builder_.subject(name, operation.primitive(), operation.identity());
        }
        return subjects_[key_] = known->second;
    }

    TimingsBuilder builder_;
    EventId time_;
    std::map<std::pair<std::string_view, bool>, Template> templates_;
    std::map<Operation, StackId> operations_;
    std::unordered_map<std::string, StackId> subjects_;
    std::string key_;
    std::deque<Call> recent_;
    uint64_t calls_ = 0;
    bool anyNested_ = false;
};

} // namespace

bool recognises(std::string_view head)
{
    if (head.find("_verbose,") == npos)
        return false;
    for (Records records(head, Records::Quotes::Ignore); records.next();) {
        if (const auto entry = entryIn(records.text()); entry && (entry->isCall() || entry->action() == "info"))
            return true;
    }
    return false;
}

Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress)
{
    progress.begin(PCLENS_TEXT("Reading the log"));
    return Reader(file, options).read(Records(file, progress, Records::Quotes::Ignore));
}

} // namespace pclens::onednn
