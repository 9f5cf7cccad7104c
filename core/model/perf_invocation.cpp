#include "core/model/perf_invocation.h"

#include "core/support/parsing.h"
#include "core/support/text.h"

namespace pclens {
namespace {

bool takesValue(std::string_view option)
{
    if (!option.starts_with("--"))
        return std::string_view("CDFGcejkmoprtu").find(option.back()) != npos;
    return isOneOf(option.substr(2),
                   {"branch-filter", "call-graph", "cgroup", "clockid", "control", "count", "cpu", "delay", "event",
                    "filter", "freq", "max-size", "mmap-pages", "output", "pid", "realtime", "synth", "tid", "uid"});
}

} // namespace

std::optional<std::string> PerfInvocation::valueOf(std::initializer_list<std::string_view> names) const
{
    std::optional<std::string> found;
    for (const auto& [name, value] : options) {
        if (isOneOf(name, names))
            found = value;
    }
    return found;
}

std::optional<PerfInvocation> perfInvocationOf(const RunInfo& info)
{
    const std::vector<std::string_view> words = split(info.command, ' ');
    if (words.size() < 2 || !baseName(words[0]).starts_with("perf") || words[1] != "record")
        return std::nullopt;
    PerfInvocation invocation;
    auto next = words.begin() + 2;
    const auto mark = std::find(next, words.end(), "--");
    while (next != words.end() && next->starts_with('-') && next != mark) {
        const std::string_view word = *next++;
        const bool isLong = word.starts_with("--");
        if (const size_t equals = word.find('='); isLong && equals != npos)
            invocation.options.emplace_back(word.substr(0, equals), word.substr(equals + 1));
        else if (!isLong && word.size() > 2 && takesValue(word.substr(0, 2)))
            invocation.options.emplace_back(word.substr(0, 2), word.substr(2));
        else
            invocation.options.emplace_back(word, takesValue(word) && next != words.end() ? *next++ : "");
    }
    invocation.program = join({next == mark && next != words.end() ? next + 1 : next, words.end()}, " ");
    return invocation;
}

std::string recordedCommand(const RunInfo& info)
{
    const std::optional<PerfInvocation> perf = perfInvocationOf(info);
    return perf && !perf->program.empty() ? perf->program : info.command;
}

} // namespace pclens
