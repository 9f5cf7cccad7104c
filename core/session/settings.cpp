#include "core/session/settings.h"

#include "core/support/text.h"

#include <fmt/core.h>

namespace pclens {
namespace {

constexpr const char* keyKey = "selection.key";
constexpr std::array<std::pair<const char*, std::string Subject::*>, 4> textKeys{{
    {"selection.name", &Subject::name},
    {"selection.module", &Subject::module},
    {"selection.filter", &Subject::filter},
    {"selection.function", &Subject::function},
}};

/// A setting is lines, and a line that names a metric ends in "metric:NAME" or "metric NAME", or has NAME between tabs.
std::string renamed(const std::string& setting, const std::string& from, const std::string& to)
{
    std::vector<std::string> lines;
    for (const std::string_view view : split(setting, '\n')) {
        std::string& line = lines.emplace_back(view);
        if (line.ends_with("metric:" + from) || line == "metric " + from)
            line.replace(line.size() - from.size(), from.size(), to);
        else if (const size_t at = line.find('\t' + from + '\t'); at != std::string::npos)
            line.replace(at + 1, from.size(), to);
    }
    return join(lines, "\n");
}

} // namespace

std::string settingOf(const Workspace& workspace, const std::string& key, const std::string& fallback)
{
    const auto found = workspace.settings.find(key);
    return found == workspace.settings.end() ? fallback : found->second;
}

Scope scopeOf(const Workspace& workspace)
{
    Scope scope;
    for (const FilterStep& step : workspace.filters) {
        if (step.edit)
            scope.edits.push_back({*step.edit, parsePcFilter(step.expression)});
        else
            scope.where = both(scope.where, parsePcFilter(step.expression));
    }
    scope.inlines = settingOf(workspace, settings::inlines) != "0";
    scope.deskid = settingOf(workspace, settings::deskid) != "0";
    scope.ownCode = settingOf(workspace, settings::ownCode) == "1";
    for (const auto& [key, globs] :
         {std::pair(settings::own, &scope.ownership.own), {settings::notOwn, &scope.ownership.notOwn}}) {
        const std::string lines = settingOf(workspace, key);
        for (const std::string_view line : split(lines, '\n')) {
            if (!trimmed(line).empty())
                globs->emplace_back(trimmed(line));
        }
    }
    return scope;
}

Pruning pruningOf(const Workspace& workspace)
{
    const auto stored = [&](const char* key) -> std::optional<double> {
        double value = 0;
        return parseNumber(settingOf(workspace, key), value) && value >= 0 ? std::optional(value) : std::nullopt;
    };
    return {.budget = stored("prune.budget").value_or(0),
            .ioCalls = stored("prune.io-calls"),
            .ioBytes = stored("prune.io-bytes"),
            .threadSetUp = stored("prune.thread-set-up") == 1,
            .idleCalls = stored("prune.idle-calls") == 1,
            .callFloor = stored("prune.call-floor").value_or(0)};
}

void storePruning(Workspace& workspace, const Pruning& pruning)
{
    const auto store = [&](const char* key, std::optional<double> value) {
        workspace.settings[key] = value ? fmt::format("{}", *value) : "";
    };
    store("prune.budget", pruning.budget);
    store("prune.io-calls", pruning.ioCalls);
    store("prune.io-bytes", pruning.ioBytes);
    store("prune.thread-set-up", pruning.threadSetUp ? 1 : 0);
    store("prune.idle-calls", pruning.idleCalls ? 1 : 0);
    store("prune.call-floor", pruning.callFloor);
}

Subject storedSelection(const Workspace& workspace)
{
    const auto stored = [&](const char* key) {
        return workspace.settings.contains(key) ? workspace.settings.at(key) : "";
    };
    Subject selection{keyNamed(stored(keyKey)).value_or(Key::Function)};
    for (const auto& [setting, field] : textKeys)
        selection.*field = stored(setting);
    try {
        static_cast<void>(parsePcFilter(selection.filter));
        if (!selection.function.empty())
            static_cast<void>(parsePcFilter(selection.function));
    } catch (const SyntaxError&) {
        return {};
    }
    return selection;
}

void storeSelection(Workspace& workspace, const Subject& selected)
{
    workspace.settings[keyKey] = wordOf(selected.key);
    for (const auto& [setting, field] : textKeys)
        workspace.settings[setting] = selected.*field;
}

std::optional<Term> timeRangeOf(const std::string& filter)
{
    const PcFilter parsed = parsePcFilter(filter);
    return parsed.op == PcFilter::Op::Term && parsed.term.kind == Key::Slice ? std::optional(parsed.term)
                                                                             : std::nullopt;
}

void renameInSettings(Workspace& workspace, const std::string& from, const std::string& to)
{
    if (from == to)
        return;
    std::map<std::string, std::string> settings;
    for (const auto& [key, value] : workspace.settings) {
        if (!key.ends_with("metric:" + to))
            settings[renamed(key, from, to)] = renamed(value, from, to);
    }
    workspace.settings = std::move(settings);
}

} // namespace pclens
