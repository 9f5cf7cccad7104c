#include "core/pmu/event_name.h"

#include "core/support/text.h"

#include <algorithm>
#include <array>

namespace pclens::pmu {
namespace {

constexpr std::array<std::array<std::string_view, 2>, 7> aliases{{
    {"cycles", "cpu-cycles"},
    {"branches", "branch-instructions"},
    {"stalled-cycles-frontend", "idle-cycles-frontend"},
    {"stalled-cycles-backend", "idle-cycles-backend"},
    {"page-faults", "faults"},
    {"context-switches", "cs"},
    {"cpu-migrations", "migrations"},
}};

/// Terms and libpfm4 modifiers that take no value, and so look like names.
constexpr std::array<std::string_view, 14> flags{"inherit", "no-inherit", "overwrite", "no-overwrite", "time",
                                                 "freq",    "period",     "percore",   "aux-output",   "mh",
                                                 "mg",      "pinned",     "excl",      "precise"};

bool isSetting(std::string_view word)
{
    return word.find('=') != std::string_view::npos || std::ranges::find(flags, word) != flags.end();
}

std::string_view withoutModifiers(std::string_view name)
{
    for (size_t colon = name.rfind(':'); colon != std::string_view::npos && colon > 0; colon = name.rfind(':')) {
        const std::string_view suffix = name.substr(colon + 1);
        const bool letters = suffix.find_first_not_of("ukhIGHpPSDWebR") == std::string_view::npos;
        if (!letters && !isSetting(suffix))
            break;
        name = name.substr(0, colon);
    }
    return name;
}

bool isPmuName(std::string_view name)
{
    return name == "cpu" || name.starts_with("cpu_") || name.starts_with("armv") || name.starts_with("apple_");
}

} // namespace

std::string_view coreKindOf(std::string_view name)
{
    std::string_view pmu = name.substr(0, name.find('/'));
    // As perf stat --no-merge has it: "cycles [cpu_atom]".
    if (const size_t bracket = name.find(" ["); bracket != std::string_view::npos && name.ends_with(']'))
        pmu = name.substr(bracket + 2, name.size() - bracket - 3);
    return pmu != name && pmu != "cpu" && isPmuName(pmu) ? pmu : "";
}

std::string baseEventName(std::string_view name)
{
    const size_t open = name.find('/');
    const size_t close = name.rfind('/');
    if (open == close)
        return std::string(withoutModifiers(name));

    // Either "pmu/event,terms/" or "event/terms/".
    const std::string_view before = name.substr(0, open);
    const std::string_view inside = name.substr(open + 1, close - open - 1);
    const auto terms = split(inside, ',');
    for (const std::string_view term : terms) {
        if (term.starts_with("name="))
            return std::string(term.substr(5));
    }
    // With a threshold an event counts cycles, and must not answer to its plain name.
    const bool raw = std::ranges::any_of(std::array{"event=", "config=", "cmask="},
                                         [&](const char* term) { return inside.find(term) != std::string_view::npos; });
    for (const std::string_view term : terms) {
        if (const std::string_view word = withoutModifiers(term); !raw && !word.empty() && !isSetting(word))
            return std::string(word);
        if (!isPmuName(before))
            break;
    }
    return std::string(raw || isPmuName(before) ? inside : withoutModifiers(before));
}

std::vector<std::string> namesOf(const Event& event)
{
    std::vector<std::string> names{event.name};
    const auto add = [&](std::string_view name) {
        if (!name.empty() && std::ranges::find(names, name) == names.end())
            names.emplace_back(name);
    };
    for (const std::string& name : {baseEventName(event.name), event.genericName}) {
        add(name);
        for (const auto& pair : aliases) {
            if (std::ranges::find(pair, lowerCase(name)) != pair.end())
                std::ranges::for_each(pair, add);
        }
    }
    return names;
}

std::optional<Encoding> rawEncodingOf(const Event& event, bool arm)
{
    // perf.data gives type, config, config1 and config2. Type 4 is a raw code of the cores.
    const auto attributes = split(event.encoding, ':');
    if (attributes.size() == 4 && attributes[0] == "4" && attributes[2] == "0" && attributes[3] == "0") {
        if (const std::optional<uint64_t> config = parseInteger(attributes[1], 16))
            return Encoding{"", *config};
    }
    return parseEncoding(event.name, arm);
}

} // namespace pclens::pmu
