#include "tests/support/text_profile.h"

#include "core/model/code_map_builder.h"
#include "core/model/profile_builder.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace pclens::test {
namespace {

using Attributes = std::map<std::string, std::string>;

struct Site {
    std::string functions;
    std::string line;
    std::string classes;
    auto operator<=>(const Site&) const = default;
};

Attributes attributesOf(const std::vector<std::string_view>& words)
{
    Attributes attributes{
        {"event", "samples"}, {"period", "1"}, {"class", "other"}, {"thread", "main:1"}, {"line", ""}};
    for (size_t i = 2; i < words.size(); ++i) {
        const size_t equals = words[i].find('=');
        attributes[std::string(words[i].substr(0, equals))] = words[i].substr(equals + 1);
    }
    return attributes;
}

EventId eventNamed(Profile& profile, const std::string& name)
{
    const auto found = std::ranges::find(profile.events, name, &Event::name);
    if (found != profile.events.end())
        return EventId(static_cast<size_t>(found - profile.events.begin()));
    return profile.events.add({name, name.find("clock") != std::string::npos ? "ns" : ""});
}

ThreadId threadNamed(Profile& profile, const std::string& nameAndId)
{
    const auto parts = split(nameAndId, ':');
    const int tid = std::stoi(std::string(parts.at(1)));
    const auto found = std::ranges::find_if(
        profile.threads, [&](const Thread& each) { return each.tid == tid && each.name == parts[0]; });
    if (found != profile.threads.end())
        return ThreadId(static_cast<size_t>(found - profile.threads.begin()));
    return profile.threads.add({tid, std::string(parts[0]), ProcessId(0)});
}

void describe(CodeMapBuilder& builder, Location& location, ModuleId module, const Site& site)
{
    const auto functions = split(site.functions, '+');
    for (size_t i = 0; i < functions.size(); ++i) {
        Frame frame{builder.function({std::string(functions[i]), module}), {}, 0, location.frame};
        if (const auto place = split(site.line, ':'); i + 1 == functions.size() && place.size() == 2) {
            frame.file = builder.file(place[0]);
            frame.line = static_cast<uint32_t>(std::stoi(std::string(place[1])));
        }
        location.frame = builder.frame(frame);
    }
    location.classes = {};
    for (const std::string_view name : split(site.classes, ','))
        location.classes.add(static_cast<InstructionClass>(std::ranges::find(instructionClassNames, name) -
                                                           instructionClassNames.begin()));
}

StackId stackOf(std::string_view text, const Attributes& attributes, ProfileBuilder& builder, std::vector<Site>& sites)
{
    StackId stack;
    const auto frames = split(text, ';');
    for (size_t i = 0; i < frames.size(); ++i) {
        const bool leaf = i + 1 == frames.size();
        const auto parts = split(frames[i], '!');
        const std::string module(parts.size() > 1 ? parts[0] : "a.out");
        const Site site{std::string(parts.back()), leaf ? attributes.at("line") : "",
                        leaf ? attributes.at("class") : "unknown"};
        const auto index = static_cast<uint64_t>(std::ranges::find(sites, site) - sites.begin());
        if (index == sites.size())
            sites.push_back(site);
        const Pc pc{16 * (index + 1), builder.module({module, ModuleKind::File, "/bin/" + module}),
                    leaf && attributes.contains("kernel"), !leaf};
        stack = builder.stack(stack, builder.pc(pc));
    }
    return stack;
}

} // namespace

TextProfile::TextProfile(const std::string& text)
{
    ProfileBuilder builder;
    builder.profile().processes.add({1, "a.out"});
    std::vector<Site> sites;
    for (const std::string_view line : split(text, '\n')) {
        const auto words = split(trimmed(line), ' ');
        if (words.size() < 2)
            continue;
        const Attributes attributes = attributesOf(words);
        Sample sample{std::stod(attributes.at("period")), stackOf(words[0], attributes, builder, sites)};
        sample.thread = threadNamed(builder.profile(), attributes.at("thread"));
        if (attributes.contains("time"))
            sample.time = static_cast<uint64_t>(std::llround(std::stod(attributes.at("time")) * 1e9));
        if (attributes.contains("cpu"))
            sample.cpu = std::stoi(attributes.at("cpu"));
        const EventId event = eventNamed(builder.profile(), attributes.at("event"));
        for (int count = std::stoi(std::string(words[1])); count > 0; --count)
            builder.profile().events[event].samples.add(sample);
    }
    profile = std::move(builder).finish();

    CodeMapBuilder codeBuilder(profile);
    for (const PcId id : profile.pcs.ids()) {
        const Pc& pc = profile.pcs[id];
        describe(codeBuilder, codeBuilder.code().locations[locationOf(id)], pc.module, sites[pc.address / 16 - 1]);
    }
    code = std::move(codeBuilder).finish();
}

Dataset TextProfile::dataset() const
{
    return {std::make_shared<Profile>(profile), std::make_shared<CodeMap>(code)};
}

Dataset datasetFrom(const std::string& text)
{
    return TextProfile(text).dataset();
}

} // namespace pclens::test
