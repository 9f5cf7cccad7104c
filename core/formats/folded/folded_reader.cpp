#include "core/formats/folded/line.h"
#include "core/formats/folded/weights.h"
#include "core/formats/frame_names.h"
#include "core/formats/parse_errors.h"
#include "core/formats/readers.h"
#include "core/formats/stack_tree.h"
#include "core/formats/text_cache.h"
#include "core/model/dataset_builder.h"
#include "core/support/line_reader.h"

#include <algorithm>
#include <unordered_set>

namespace pclens::folded {
namespace {

constexpr DiagnosticKind twoWeights{
    "two-weights", Severity::Note,
    PCLENS_TEXT("Every line ends in two numbers, as for a differential flame graph. They are the events \"before\" and "
                "\"after\"."),
    ""};

constexpr DiagnosticKind skippedLines{
    "skipped-lines", Severity::Serious,
    PCLENS_TEXT("Lines that do not end in a space and a weight were skipped: %1, starting at line %2."),
    PCLENS_TEXT("Check that the file is whole and holds nothing but stacks.")};

/// Turns "a;b;c" into a stack. Sorted lines share most frames with the line before, and those are not looked up again.
class StackParser {
public:
    explicit StackParser(DatasetBuilder& builder) : builder_(builder), module_(builder.unknownModule()) {}

    StackId parse(std::string_view text)
    {
        const auto shared = static_cast<size_t>(std::ranges::mismatch(text, previous_).in1 - text.begin());
        while (!path_.empty() && path_.back().next > shared)
            path_.pop_back();
        previous_ = text;
        Step step = path_.empty() ? Step{} : path_.back();
        while (step.next <= text.size()) {
            const size_t end = std::min(text.find(';', step.next), text.size());
            const std::string_view name = text.substr(step.next, end - step.next);
            const PcId pc = pcs_.get(name, [&] { return names_.pc(splitFrameText(name), module_); });
            step = {tree_.stack(step.stack, pc), end + 1};
            path_.push_back(step);
        }
        return step.stack;
    }

private:
    struct Step {
        StackId stack{};
        size_t next = 0; ///< Where the frame after it starts.
    };

    DatasetBuilder& builder_;
    FrameNames names_{builder_};
    StackTree tree_{builder_.profile()};
    ModuleId module_;
    TextCache<PcId> pcs_;
    std::string previous_;
    std::vector<Step> path_;
};

/// Whether each line has a weight before its last. Names like "worker 1" end in a number too, but without it they would
/// be the same on several lines.
bool isDifferential(const InputFile& file, Progress& progress)
{
    std::unordered_set<size_t> stacks;
    for (LineReader lines(file, progress); lines.next();) {
        const std::optional<Line> line = isFiller(lines.line()) ? std::nullopt : parseLine(lines.line());
        if (!line)
            continue;
        const std::optional<Line> first = endsInNumber(line->stack) ? parseLine(line->stack) : std::nullopt;
        if (!first || !stacks.insert(std::hash<std::string_view>()(first->stack)).second)
            return false;
    }
    return stacks.size() > 1;
}

} // namespace

Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress)
{
    progress.begin(PCLENS_TEXT("Reading samples"));
    DatasetBuilder builder;
    Profile& profile = builder.profile();
    profile.info.source = file.name();
    profile.info.format = "folded stacks";
    const bool differential = isDifferential(file, progress);
    const EventId before = differential ? profile.events.add({"before"}) : EventId();
    const EventId last = profile.events.add({differential ? "after" : "samples"});
    const ThreadId thread = builder.unknownThread();

    StackParser stacks(builder);
    IdVector<EventId, Weights> weights(profile.events.size());
    const auto add = [&](EventId event, const Line& line, std::string_view stack) {
        if (line.weight == 0)
            return;
        weights[event].add(line.weight, line.whole);
        profile.events[event].samples.add({.weight = line.weight, .stack = stacks.parse(stack), .thread = thread});
    };
    ParseErrors skipped;
    uint64_t good = 0;
    for (LineReader lines(file, progress); lines.next();) {
        if (isFiller(lines.line()))
            continue;
        const std::optional<Line> line = parseLine(lines.line());
        if (!line) {
            skipped.add(lines.number());
            continue;
        }
        ++good;
        if (lines.isUnfinished())
            profile.diagnostics.add(unfinishedLine);
        const std::optional<Line> first = differential ? parseLine(line->stack) : std::nullopt;
        if (first)
            add(before, *first, first->stack);
        add(last, *line, first ? first->stack : line->stack);
    }
    if (good == 0)
        throw Error(PCLENS_TEXT("%1: looks like folded stacks, but no line ends in a weight"), {file.name()});
    skipped.report(skippedLines, profile.diagnostics);
    if (differential) {
        profile.defaultEvent = last;
        profile.diagnostics.add(twoWeights);
    }
    for (const EventId event : profile.events.ids())
        weights[event].countSamples(profile.events[event], options.period, profile.diagnostics);
    return std::move(builder).finish();
}

} // namespace pclens::folded
