#include "core/formats/timing_table/timings_builder.h"

#include "core/formats/parse_errors.h"
#include "core/formats/timing_table/quantity_kind.h"

namespace pclens {
namespace {

constexpr DiagnosticKind skippedValues{
    "warm-up-values", Severity::Note,
    PCLENS_TEXT("Values skipped as warm-up, up to %2 from the start of each series: %1."), ""};
constexpr DiagnosticKind skippedSeries{"warm-up-series", Severity::Warning,
                                       PCLENS_TEXT("Series that have no value left after the warm-up: %1."),
                                       PCLENS_TEXT("Skip fewer values, or measure for longer.")};
constexpr DiagnosticKind skippedLines{
    "warm-up-lines", Severity::Note, PCLENS_TEXT("All up to line %1, which holds \"%2\", was skipped as warm-up."), ""};

} // namespace

Error errorAt(const InputFile& file, uint64_t line, const char* cause, std::vector<std::string> arguments)
{
    return Error(Message{cause, std::move(arguments), file.name() + ":" + std::to_string(line)});
}

TimingsBuilder::TimingsBuilder(const InputFile& file, std::string format, const ReadOptions& options)
    : options_(options), profile_(builder_.profile()), thread_(builder_.unknownThread())
{
    profile_.info = {file.name(), std::move(format)};
    profile_.holdsTimings = true;
}

EventId TimingsBuilder::event(const std::string& name, std::string_view unit)
{
    const auto [entry, isNew] = events_.try_emplace(name, profile_.events.size());
    if (isNew && profile_.events.size() == mostEvents)
        throw Error(PCLENS_TEXT("%1: has more than %2 events"), {profile_.info.source, std::to_string(mostEvents)});
    if (isNew) {
        const QuantityKind kind = quantityKindOf(name, unit);
        profile_.events.add({.name = name,
                             .unit = std::string(unit),
                             .sampled = false,
                             .higherIsBetter = kind == QuantityKind::Throughput,
                             .averaged = kind != QuantityKind::Amount});
    }
    return entry->second;
}

void TimingsBuilder::addPeak(EventId event, StackId subject, double value)
{
    profile_.events[event].averaged = true;
    profile_.events[event].samples.weight.add(value);
    profile_.events[event].samples.stack.add(subject);
}

StackId TimingsBuilder::subject(const std::string& name, std::string_view module, std::string_view identity)
{
    const auto [entry, isNew] = subjects_.try_emplace(name);
    if (isNew) {
        const ModuleId place = builder_.module({std::string(module)});
        const FunctionId function =
            builder_.names().function({.name = name, .module = place, .identity = std::string(identity)});
        entry->second = builder_.stack({}, builder_.pc({noAddress, place}, builder_.names().frame({function})));
    }
    return entry->second;
}

StackId TimingsBuilder::findSubject(const std::string& name) const
{
    const auto found = subjects_.find(name);
    return found == subjects_.end() ? StackId() : found->second;
}

void TimingsBuilder::reserve(EventId event, size_t values)
{
    profile_.events[event].samples.reserve(values);
}

bool TimingsBuilder::isSkipped(EventId event, StackId subject)
{
    return seen_[{event, subject}]++ < options_.skip;
}

Dataset TimingsBuilder::finish(const char* whyEmpty) &&
{
    if (!options_.skipUntil.empty() && markerLine_ == 0)
        throw Error(PCLENS_TEXT("%1: no line holds \"%2\", so the warm-up never ends. Check the text of --skip-until."),
                    {profile_.info.source, excerpt(options_.skipUntil)});
    for (Event& event : profile_.events) {
        Samples& samples = event.samples;
        samples.time = {samples.size(), noTime};
        samples.thread = {samples.size(), thread_};
        samples.cpu = {samples.size(), noCpu};
        samples.count = {samples.size(), 1};
    }

    uint64_t skipped = 0;
    uint64_t emptied = 0;
    for (const auto& [series, count] : seen_) {
        skipped += std::min(count, options_.skip);
        emptied += count <= options_.skip ? 1 : 0;
    }
    if (profile_.sampleCount() == 0) {
        throw Error(skipped > 0 || markerLine_ != 0 ? PCLENS_TEXT("%1: no value is left after the warm-up") : whyEmpty,
                    {profile_.info.source});
    }
    if (markerLine_ != 0)
        diagnostics().add(skippedLines, {excerpt(options_.skipUntil)}, markerLine_);
    if (skipped > 0)
        diagnostics().add(skippedValues, {std::to_string(options_.skip)}, skipped);
    if (emptied > 0)
        diagnostics().add(skippedSeries, {}, emptied);
    return std::move(builder_).finish();
}

} // namespace pclens
