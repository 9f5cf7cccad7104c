#include "core/record/planned_event.h"

#include "core/metrics/expression.h"
#include "core/metrics/lexer.h"
#include "core/pmu/event_list.h"
#include "core/pmu/event_name.h"
#include "core/pmu/libpfm.h"
#include "core/support/glob.h"
#include "core/support/text.h"
#include "core/support/wording.h"

#include <fmt/core.h>

#include <set>

namespace pclens {
namespace {

bool isSoftwarePmu(std::string_view name)
{
    return name == softwarePmu || name == "tracepoint" || name == "breakpoint" || name == "kprobe" || name == "uprobe";
}

std::string unescaped(std::string_view glob)
{
    std::string text;
    for (size_t i = 0; i < glob.size(); ++i)
        text += glob[glob[i] == '\\' && i + 1 < glob.size() ? ++i : i];
    return text;
}

/// A value for perf's "name=", which takes some characters only in quotes.
std::string label(const std::string& name)
{
    return name.find('=') == std::string::npos ? name : "'" + name + "'";
}

/// An event that is given by a name, which is `event.name` without modifiers, PMU and terms.
bool lookUp(PlannedEvent& event, const std::string& base, const pmu::Cpu& cpu, bool useLibpfm)
{
    const std::string modifiers(pmu::modifiersOf(event.name));
    const pmu::TableEvent* known = cpu.event(base);
    event.generic = pmu::genericEvent(base);
    if (known != nullptr)
        event.encoding = known->encoding;
    else if (event.generic == nullptr && useLibpfm)
        event.encoding = pmu::libpfmEncoding(cpu, base);

    if (event.generic != nullptr) {
        event.identity = event.generic->name;
        if (event.generic->kind == pmu::GenericEvent::Kind::Software)
            event.pmu = softwarePmu;
        // perf minds the letter case.
        if (event.name.starts_with(base) && lowerCase(base) == lowerCase(event.generic->name))
            event.perfEvent.replace(0, base.size(), event.generic->name);
    } else if (known != nullptr && !known->alias.empty() && event.name.find('/') == std::string::npos) {
        event.perfEvent = known->alias + (modifiers.empty() ? "" : ":" + modifiers);
    } else if (event.encoding && event.name.find('/') == std::string::npos) {
        event.perfEvent = cpu.perfEvent(*event.encoding, label(event.name)) + modifiers;
    }
    return event.generic != nullptr || event.encoding;
}

/// Nothing if `cpu` has no such event.
std::optional<PlannedEvent> resolve(const std::string& name, const pmu::Cpu& cpu, bool useLibpfm)
{
    PlannedEvent event{name, name, name};
    const std::string modifiers(pmu::modifiersOf(name));
    const size_t slash = name.find('/');
    const std::string prefix = slash == std::string::npos ? "" : name.substr(0, slash);
    const std::string plain = name.substr(0, name.size() - (modifiers.empty() ? 0 : modifiers.size() + 1));

    // Of "cycles/period=9/", only the first word says what is counted.
    const bool withTerms = pmu::genericEvent(prefix) != nullptr || prefix.find(':') != std::string::npos;
    if (!withTerms)
        event.encoding = pmu::parseEncoding(name, cpu.arm);
    if (event.encoding) {
        if (prefix.empty() && name.find('=') != std::string::npos)
            event.perfEvent = fmt::format("{}/{}/{}", cpu.arm ? "armv8_pmuv3_0" : "cpu", plain, modifiers);
    } else if (!prefix.empty() && !withTerms && !pmu::isCorePmu(prefix)) {
        event.pmu = prefix;
    } else if (!lookUp(event, prefix.empty() ? plain : pmu::baseEventName(name), cpu, useLibpfm)) {
        const std::string word = withTerms ? prefix : plain;
        const bool tracepoint = std::ranges::count(word, ':') == 1 && word == lowerCase(word);
        if (!tracepoint)
            return std::nullopt;
        event.pmu = softwarePmu;
    }

    if (event.encoding) {
        event.identity = cpu.perfEvent(*event.encoding);
        event.pmu = event.encoding->pmu.empty() ? corePmu : event.encoding->pmu;
    }
    if (event.encoding || event.generic != nullptr)
        event.identity += ":" + modifiers;
    if (isSoftwarePmu(event.pmu))
        event.pmu = softwarePmu;
    return event;
}

/// The same, where a name like "cpu_atom/cycles/" chooses a kind of core.
std::optional<PlannedEvent> resolveOnCores(const std::string& name, const pmu::Cpu& cpu, bool useLibpfm)
{
    const std::string prefix = name.substr(0, name.find('/'));
    const pmu::Cpu* cores = prefix != name ? cpu.kind(prefix) : nullptr;
    if (cores == nullptr)
        return resolve(name, cpu, useLibpfm);
    std::optional<PlannedEvent> event = resolve(std::string(corePmu) + name.substr(prefix.size()), *cores, useLibpfm);
    // The tables are those of a server with such cores, and perf may know more.
    if (!event)
        return PlannedEvent{name, name, name, prefix};
    event->name = event->perfEvent = name;
    event->pmu = prefix;
    // A label would hide the kind of core in perf's output.
    const std::string base = pmu::baseEventName(name);
    if (const pmu::TableEvent* known = cores->event(base); known != nullptr && event->generic == nullptr)
        event->perfEvent.replace(name.find(base, prefix.size()), base.size(),
                                 known->alias.empty() ? pmu::termsOf(known->encoding, false) : known->alias);
    return event;
}

class Collector {
public:
    Collector(const std::vector<Ratio>& others, const pmu::Cpu* cpu) : others_(others), cpu_(cpu) {}

    void follow(const Ratio& ratio, size_t depth)
    {
        if (depth > maxNesting)
            throw Error(PCLENS_TEXT("nested more than %1 deep"), {std::to_string(maxNesting)});
        followed_.insert(ratio.name);
        path_.insert(ratio.name);
        walk(parseExpression(ratio.formula), depth);
        path_.erase(ratio.name);
    }

    [[nodiscard]] std::vector<PlannedEvent> take() { return std::move(events_); }

private:
    void walk(const Expression& expression, size_t depth)
    {
        for (const Expression& operand : expression.operands)
            walk(operand, depth);
        if (expression.op != Operator::Set || expression.text == "duration_time")
            return;
        if (cpu_ != nullptr && expression.text.find_first_of("*?|") != std::string::npos)
            addMatches(expression.text);
        else
            add(unescaped(expression.text), expression.quoted, depth);
    }

    void add(const std::string& name, bool quoted, size_t depth)
    {
        const auto other = quoted ? others_.end() : std::ranges::find(others_, name, &Ratio::name);
        if (auto event = resolveOnCores(name, cpu_ != nullptr ? *cpu_ : pmu::knownCpus().front(), cpu_ != nullptr)) {
            if (cpu_ == nullptr && event->pmu == softwarePmu)
                event->pmu = corePmu;
            events_.push_back(std::move(*event));
        } else if (other != others_.end() && !path_.contains(name)) {
            if (!followed_.contains(name))
                follow(*other, depth + 1);
        } else if (cpu_ == nullptr) {
            events_.push_back({name, name, name});
        } else {
            throw unknown(name);
        }
    }

    void addMatches(const std::string& pattern)
    {
        const Glob glob(pattern, Glob::Case::Any);
        std::set<std::string> identities;
        for (const pmu::ListedPmu& pmu : pmu::listEvents(*cpu_, false)) {
            for (const pmu::ListedEvent& listed : pmu.events) {
                auto event =
                    listed.plannable && glob.matches(listed.name) ? resolve(listed.name, *cpu_, true) : std::nullopt;
                if (event && identities.insert(event->identity).second)
                    events_.push_back(std::move(*event));
            }
        }
        if (identities.empty())
            throw unknown(pattern);
    }

    [[nodiscard]] Error unknown(const std::string& name) const
    {
        return Error(PCLENS_TEXT("'%1' is no event of the CPU %2, or needs a unit mask; see pclens events --cpu %2"),
                     {name, cpu_->name});
    }

    const std::vector<Ratio>& others_;
    const pmu::Cpu* cpu_;
    std::set<std::string> followed_;
    std::set<std::string> path_;
    std::vector<PlannedEvent> events_;
};

} // namespace

std::vector<PlannedEvent> eventsOf(const Ratio& ratio, const std::vector<Ratio>& others, const pmu::Cpu* cpu)
{
    try {
        Collector collector(others, cpu);
        collector.follow(ratio, 0);
        return collector.take();
    } catch (const Error& error) {
        throw Error("%1: %t2", {ratio.name, nested(error.message())});
    }
}

Ratio countOf(const std::string& name)
{
    return {name, Glob::quoted(name)};
}

} // namespace pclens
