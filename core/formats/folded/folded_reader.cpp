#include "core/formats/folded/folded_reader.h"

#include "core/formats/folded/line.h"
#include "core/formats/frame_names.h"
#include "core/formats/mishaps.h"
#include "core/formats/stack_tree.h"
#include "core/formats/text_cache.h"
#include "core/model/dataset_builder.h"
#include "core/support/line_reader.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pclens::folded {
namespace {

constexpr DiagnosticKind assumedPeriod{
    "assumed-period", Severity::Note,
    PCLENS_TEXT("Folded stacks do not say how many samples were taken. The intervals assume that one sample weighs %2, "
                "the weights' greatest common divisor."),
    PCLENS_TEXT("If a sample weighs more, the intervals are too narrow: give its weight with --period.")};

constexpr DiagnosticKind unknownPeriod{
    "unknown-period", Severity::Note,
    PCLENS_TEXT("The weights are fractional or too large to tell the number of samples, so there are no intervals."),
    PCLENS_TEXT("Give the weight of one sample with --period.")};

constexpr DiagnosticKind negativeWeights{
    "negative-weights", Severity::Warning,
    PCLENS_TEXT("Some weights are negative, as in a difference of profiles, so there are no intervals and shares can "
                "exceed 100%."),
    PCLENS_TEXT("Open the two profiles and compare them.")};

constexpr DiagnosticKind twoWeights{
    "two-weights", Severity::Serious,
    PCLENS_TEXT("Every line ends in two numbers, as for a differential flame graph. The second is taken as the weight, "
                "and the first as part of the name."),
    PCLENS_TEXT("Open the two profiles and compare them.")};

constexpr DiagnosticKind skippedLines{
    "skipped-lines", Severity::Serious,
    PCLENS_TEXT("Lines that do not end in a space and a weight were skipped: %1, starting at line %2."),
    PCLENS_TEXT("Check that the file is whole and holds nothing but stacks.")};

constexpr DiagnosticKind unfinishedLine{
    "unfinished-line", Severity::Note,
    PCLENS_TEXT("The last line has no line end. If the file was cut short there, that line's weight is too small."),
    ""};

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

/// What the weights tell about the period.
struct Weights {
    uint64_t divisor = 0;
    double total = 0;
    bool whole = true;
    bool negative = false;

    void add(const Line& line)
    {
        if (line.whole && divisor != 1)
            divisor = std::gcd(divisor, *line.whole);
        total += line.weight;
        whole = whole && line.whole;
        negative = negative || line.weight < 0;
    }
};

void countSamples(Event& event, const Weights& weights, double given, Diagnostics& diagnostics)
{
    if (event.samples.size() == 0)
        return;
    const double period = given > 0 ? given : static_cast<double>(weights.divisor);
    if (weights.negative || (given <= 0 && !weights.whole) || weights.total / period > 0x1p53) {
        event.sampled = false;
        diagnostics.add(weights.negative ? negativeWeights : unknownPeriod);
        return;
    }
    event.samples.count = {};
    for (size_t i = 0; i < event.samples.size(); ++i)
        event.samples.count.add(static_cast<uint64_t>(std::max(1.0, std::round(event.samples.weight[i] / period))));
    if (given <= 0)
        diagnostics.add(assumedPeriod, {std::to_string(weights.divisor)});
}

} // namespace

Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress)
{
    progress.begin(PCLENS_TEXT("Reading samples"));
    DatasetBuilder builder;
    Profile& profile = builder.profile();
    profile.info.source = file.name();
    profile.info.format = "folded stacks";
    Event& event = profile.events[profile.events.add({"samples"})];
    const ThreadId thread = builder.unknownThread();

    StackParser stacks(builder);
    Weights weights;
    Mishaps skipped;
    uint64_t good = 0;
    bool differential = true;
    for (LineReader lines(file, progress); lines.next();) {
        if (isFiller(lines.line()))
            continue;
        const std::optional<Line> line = parseLine(lines.line());
        if (!line) {
            skipped.add(lines.number());
            continue;
        }
        ++good;
        differential = differential && endsInNumber(line->stack);
        if (lines.isUnfinished())
            profile.diagnostics.add(unfinishedLine);
        if (line->weight == 0)
            continue;
        weights.add(*line);
        event.samples.add({.weight = line->weight, .stack = stacks.parse(line->stack), .thread = thread});
    }
    if (good == 0)
        throw Error(PCLENS_TEXT("%1: looks like folded stacks, but no line ends in a weight"), {file.name()});
    skipped.report(skippedLines, profile.diagnostics);
    if (differential && good > 1)
        profile.diagnostics.add(twoWeights);
    countSamples(event, weights, options.period, profile.diagnostics);
    return std::move(builder).finish();
}

} // namespace pclens::folded
