#include "core/present/subtitles.h"

#include "core/model/perf_invocation.h"
#include "core/support/text.h"
#include "core/support/wording.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace pclens {
namespace {

Message literal(std::string text)
{
    return text.empty() ? Message{} : Message{"%1", {std::move(text)}};
}

/// A range that was dragged has nine decimals, of which a reader needs the first few.
std::string withShortTimes(const std::string& filter)
{
    constexpr std::string_view key = "time=";
    const size_t at = filter.find(key);
    if (at == std::string::npos)
        return filter;
    const size_t start = at + key.size();
    const size_t end = std::min(filter.find_first_not_of("0123456789.", start), filter.size());
    const size_t dots = filter.find("..", start);
    if (dots >= end || filter.rfind('.', end - 1) + 6 >= end)
        return filter;
    double from = 0;
    double to = 0;
    std::from_chars(filter.data() + start, filter.data() + dots, from);
    std::from_chars(filter.data() + dots + 2, filter.data() + end, to);
    const int decimals = std::clamp(2 - static_cast<int>(std::floor(std::log10(std::max(to - from, 1e-9)))), 0, 9);
    return fmt::format("{0}{1:.{3}f}..{2:.{3}f}{4}", filter.substr(0, start), from, to, decimals, filter.substr(end));
}

} // namespace

Message runSubtitle(const Profile& profile)
{
    Message name = literal(std::string(baseName(profile.info.source)));
    if (profile.origins.size() > 1)
        name = {PCLENS_TEXT("%1 and %2 more"),
                {profile.origins[OriginId(0)], std::to_string(profile.origins.size() - 1)}};
    return dotted({name, literal(profile.info.cpuDescription), literal(recordedCommand(profile.info))});
}

Message dotted(std::vector<Message> parts)
{
    constexpr size_t mostArguments = 9;
    std::erase(parts, Message{});
    Message line;
    for (const Message& part : parts) {
        if (line.arguments.size() == mostArguments)
            line = {"%t1", {nested(line)}};
        line.arguments.push_back(nested(part));
        line.pattern += (line.pattern.empty() ? "%t" : " · %t") + std::to_string(line.arguments.size());
    }
    return line;
}

Message filterSubtitle(const Profile& profile, const Scope& scope)
{
    constexpr std::array edits{PCLENS_TEXT("focus on %1"), PCLENS_TEXT("drop %1"), PCLENS_TEXT("merge %1"),
                               PCLENS_TEXT("collapse %1")};
    std::vector<Message> parts;
    if (!scope.where.passesAll())
        parts.push_back({PCLENS_TEXT("Filter: %1"), {withShortTimes(scope.where.text())}});
    else if (scope.edits.empty())
        parts.push_back({PCLENS_TEXT("No filter")});
    for (const StackEdit& edit : scope.edits)
        parts.push_back({edits.at(static_cast<size_t>(edit.kind)), {edit.function.text()}});
    if (std::ranges::any_of(profile.events, &Event::hasSkid))
        parts.push_back({scope.deskid ? PCLENS_TEXT("corrected for skid") : PCLENS_TEXT("not corrected for skid")});
    if (scope.ownCode)
        parts.push_back({PCLENS_TEXT("libraries count as the own code that called them")});
    if (!scope.inlines)
        parts.push_back({PCLENS_TEXT("inlined functions count as their callers")});
    return dotted(std::move(parts));
}

std::vector<Message> warningSubtitles(const std::vector<Diagnostic>& diagnostics)
{
    constexpr size_t mostLines = 5;
    std::vector<Message> lines;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity != Severity::Note && !diagnostic.isMinor())
            lines.push_back({PCLENS_TEXT("Warning: %t1"), {nested(diagnostic.message())}});
    }
    if (lines.size() > mostLines) {
        lines[mostLines - 1] = {PCLENS_TEXT("Further warnings: %1"), {std::to_string(lines.size() - mostLines + 1)}};
        lines.resize(mostLines);
    }
    return lines;
}

std::vector<Message> usualSubtitles(const Dataset& dataset, const Scope& scope, const Diagnostics& ofQuery)
{
    // The query's may already hold the dataset's.
    Diagnostics all = ofQuery;
    for (const Diagnostics* list : {&dataset.profile->diagnostics, &dataset.code->diagnostics}) {
        for (const Diagnostic& diagnostic : list->all()) {
            if (ofQuery.find(diagnostic.id) == nullptr)
                all.add(diagnostic);
        }
    }
    std::vector<Message> lines = warningSubtitles(all.all());
    lines.insert(lines.begin(), {runSubtitle(*dataset.profile), filterSubtitle(*dataset.profile, scope)});
    return lines;
}

} // namespace pclens
