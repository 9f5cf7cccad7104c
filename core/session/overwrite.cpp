#include "core/session/overwrite.h"

#include "core/formats/readers.h"
#include "core/formats/unwrap.h"
#include "core/session/work.h"
#include "core/support/text.h"
#include "core/support/wording.h"

#include <filesystem>

namespace pclens {
namespace {

namespace fs = std::filesystem;

struct Kind {
    std::string_view suffix;
    const char* name;
    bool (*recognises)(std::string_view head);
};

bool has(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

/// In the order of OutputKind.
constexpr std::array<Kind, 8> kinds{{
    {".pclens", PCLENS_TEXT("a session"), isSession},
    {".pb.gz", PCLENS_TEXT("a pprof profile"), pprof::recognises},
    {".folded", PCLENS_TEXT("folded stacks"), folded::recognises},
    {".png", PCLENS_TEXT("a PNG picture"), [](std::string_view head) { return head.starts_with("\x89PNG"); }},
    {".svg", PCLENS_TEXT("an SVG picture"), [](std::string_view head) { return has(head, "<svg"); }},
    {".pdf", PCLENS_TEXT("a PDF document"), [](std::string_view head) { return head.starts_with("%PDF"); }},
    {".json", PCLENS_TEXT("a ratio set"), [](std::string_view head) { return has(head, "\"ratios\""); }},
    {"", PCLENS_TEXT("text"), [](std::string_view head) { return head.find('\0') == std::string_view::npos; }},
}};

bool holdsSomething(const std::string& path)
{
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) && !fs::is_empty(path, ignored);
}

InputFile opened(const std::string& path, Progress& progress)
{
    Diagnostics ignored;
    return unwrap(InputFile(path, progress), ignored, progress);
}

Overwrite unreadable(const std::string& path, const Error& error)
{
    return {{PCLENS_TEXT("%1 cannot be read, so what it holds is not known: %t2"), {path, nested(error.message())}}};
}

/// Like "metrics a, b; filters load", as a phrase for %t.
std::string describe(const Session& work)
{
    std::string all;
    const auto add = [&](const char* pattern, const auto& items, const auto& nameOf) {
        constexpr size_t mostNames = 5;
        std::vector<std::string> names;
        for (const auto& item : items | std::views::take(mostNames))
            names.push_back(nameOf(item));
        if (items.size() > mostNames)
            names.emplace_back("…");
        if (names.empty())
            return;
        const std::string part = nested({pattern, {join(names, ", ")}});
        all = all.empty() ? part : nested({PCLENS_TEXT("%t1; %t2"), {all, part}});
    };
    add(PCLENS_TEXT("metrics %1"), work.workspace.metrics, [](const MetricDefinition& metric) { return metric.name; });
    add(PCLENS_TEXT("filters %1"), work.workspace.filters, [](const FilterStep& step) { return step.label; });
    add(PCLENS_TEXT("notes on %1"), work.workspace.notes, [](const Note& note) { return note.subject.name; });
    add(PCLENS_TEXT("runs %1"), work.runs, [](const LabelledRun& run) { return run.label; });
    return all;
}

} // namespace

OutputKind outputKindOf(const std::string& path)
{
    const std::string name = lowerCase(path);
    const auto* found = std::ranges::find_if(kinds, [&](const Kind& kind) { return name.ends_with(kind.suffix); });
    return name.ends_with(".pprof") ? OutputKind::Pprof : static_cast<OutputKind>(found - kinds.begin());
}

bool isAmong(const std::string& path, const std::vector<std::string>& others)
{
    return std::ranges::any_of(others, [&](const std::string& other) {
        std::error_code ignored;
        return fs::equivalent(path, other == "-" ? "/dev/stdin" : other, ignored);
    });
}

std::optional<Overwrite> checkOverwrite(const std::string& path, OutputKind kind,
                                        const std::vector<std::string>& inputs)
{
    if (!holdsSomething(path))
        return std::nullopt;
    if (kind != OutputKind::Session && isAmong(path, inputs))
        return Overwrite{{PCLENS_TEXT("%1 is also an input."), {path}}};
    try {
        constexpr size_t headSize = size_t{1} << 18U;
        Progress progress;
        const Kind& wanted = kinds.at(static_cast<size_t>(kind));
        if (wanted.recognises(opened(path, progress).read(0, headSize)))
            return std::nullopt;
        return Overwrite{{PCLENS_TEXT("%1 holds something other than %t2."), {path, wanted.name}}};
    } catch (const Error& error) {
        return unreadable(path, error);
    }
}

std::optional<Overwrite> checkOverwrite(const std::string& path, const Session& next, const Session& known,
                                        Progress& progress)
{
    if (auto overwrite = checkOverwrite(path, OutputKind::Session, {}); overwrite || !holdsSomething(path))
        return overwrite;
    Session old;
    try {
        old = loadSession(opened(path, progress), progress, false);
    } catch (const Error& error) {
        progress.throwIfCancelled();
        return unreadable(path, error);
    }
    if (known.dataset && !holdsSameSamples(*old.dataset.profile, *known.dataset.profile))
        return Overwrite{{PCLENS_TEXT("%1 has been replaced by a session of other samples."), {path}}};
    const std::string missing = describe(workMissingFrom(next, known, old));
    if (missing.empty())
        return std::nullopt;
    return Overwrite{{PCLENS_TEXT("%1 holds work that would be lost: %t2."), {path, missing}}, std::move(old)};
}

} // namespace pclens
