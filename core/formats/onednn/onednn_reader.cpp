#include "core/formats/onednn/onednn_reader.h"

#include "core/formats/mishaps.h"
#include "core/formats/numbers.h"
#include "core/formats/onednn/operation.h"
#include "core/formats/timing_table/records.h"
#include "core/formats/timing_table/timings_builder.h"
#include "core/support/text.h"

#include <algorithm>

namespace pclens::onednn {
namespace {

constexpr DiagnosticKind damagedLines{
    "damaged-calls", Severity::Serious, PCLENS_TEXT("Calls whose lines are damaged were skipped: %1, from line %2: %3"),
    PCLENS_TEXT("Threads or processes that print at once can mix their lines. Give each process a log of its own.")};
constexpr DiagnosticKind unfinishedLine{
    "unfinished-call", Severity::Warning,
    PCLENS_TEXT("The log ends in the middle of line %2, so the time of the last call may have lost digits."),
    PCLENS_TEXT("Let the program finish.")};
constexpr DiagnosticKind reportedErrors{"onednn-errors", Severity::Warning,
                                        PCLENS_TEXT("Errors that oneDNN reported: %1, from line %2: %3"), ""};
constexpr DiagnosticKind nestedCalls{
    "nested-calls", Severity::Warning,
    PCLENS_TEXT("The time of a graph partition includes that of its primitives, so totals count it twice."),
    PCLENS_TEXT("Keep one kind, with the filter module=\"graph:*\" or its opposite.")};

constexpr size_t npos = std::string_view::npos;
constexpr size_t longestEntry = size_t{1} << 16U;

/// What oneDNN printed on a line, after whatever the program or a logger put first.
struct Entry {
    std::string_view library{};
    bool isGraph = false;
    std::string_view text{}; ///< From the action on, without the format's version, the timestamp and the component.

    [[nodiscard]] std::string_view action() const { return text.substr(0, text.find(',')); }

    /// Checks and dispatching decisions have no time.
    [[nodiscard]] bool isCall() const
    {
        const std::string_view verb = action().substr(0, action().find(':'));
        return (verb == "exec" || verb == "create" || verb == "compile") && !action().ends_with(":check") &&
               !action().ends_with(":dispatch") && !action().ends_with(":debuginfo");
    }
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
        Mishaps damaged;
        Mishaps errors;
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
            } else if (!isWarmUp && action != "warn" && action.find("debuginfo") == npos &&
                       !action.ends_with(":check") && !action.ends_with(":dispatch")) {
                if (!entry->isCall() || !takeCall(*entry))
                    damaged.add(records.number(), entry->text);
                else if (records.isUnfinished())
                    builder_.diagnostics().add(unfinishedLine, {std::to_string(records.number())});
            }
        }
        damaged.report(damagedLines, builder_.diagnostics());
        errors.report(reportedErrors, builder_.diagnostics());
        if (hasGraphs_ && hasPrimitives_)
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
        if (subject)
            builder_.add(time_, subject, *time);
        return static_cast<bool>(subject);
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
            (entry.isGraph ? hasGraphs_ : hasPrimitives_) = true;
        }
        return subjects_[key_] = known->second;
    }

    TimingsBuilder builder_;
    EventId time_;
    std::map<std::pair<std::string_view, bool>, Template> templates_;
    std::map<Operation, StackId> operations_;
    std::unordered_map<std::string, StackId> subjects_;
    std::string key_;
    bool hasGraphs_ = false;
    bool hasPrimitives_ = false;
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
