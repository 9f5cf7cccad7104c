#include "core/metrics/builtins.h"

#include "core/metrics/lexer.h"
#include "core/metrics/metric.h"
#include "core/metrics/ratio_sets.h"
#include "core/pmu/cpus.h"
#include "core/pmu/event_name.h"
#include "core/support/glob.h"
#include "core/support/text.h"

#include <set>

namespace pclens {
namespace {

std::string asOperand(const std::string& name)
{
    return isName(name) ? name : Glob::quoted(name);
}

/// Rewrites formulas in the names that a profile has for their events.
class Translator {
public:
    explicit Translator(const Profile& profile) : profile_(profile), recorded_(pmu::cpuWithId(profile.info.cpuId))
    {
        for (const Event& event : profile.events) {
            // The Graviton runbook gives one name to all the parts of a composite event.
            if (event.name.starts_with("group") && std::ranges::count(profile.events, event.name, &Event::name) > 1)
                continue;
            for (const std::string& name : pmu::namesOf(event))
                names_.insert(lowerCase(name));
        }
    }

    /// The CPUs that may have recorded the profile, as far as `ratio` holds for them.
    [[nodiscard]] std::vector<const pmu::Cpu*> candidates(const Ratio& ratio) const
    {
        if (recorded_ != nullptr)
            return ratio.holdsFor(recorded_->family) ? std::vector{recorded_} : std::vector<const pmu::Cpu*>{};
        std::vector<const pmu::Cpu*> cpus;
        cpus.reserve(ratio.cpus.size());
        for (const std::string& name : ratio.cpus)
            cpus.push_back(&pmu::cpuNamed(name));
        return cpus.empty() ? std::vector{&pmu::knownCpus().front()} : cpus;
    }

    /// "" if an event is missing.
    [[nodiscard]] std::string translate(const Expression& expression, const pmu::Cpu& cpu) const
    {
        if (expression.op == Operator::Number)
            return expression.text;
        if (expression.op == Operator::Set)
            return find(expression, cpu);
        std::vector<std::pair<Operator, std::string>> operands;
        for (const Expression& operand : expression.operands) {
            operands.emplace_back(operand.op, translate(operand, cpu));
            if (operands.back().second.empty())
                return "";
        }
        if (expression.op == Operator::Filter)
            return "(" + operands.front().second + "){" + expression.filter.text() + "}";
        return applied(expression.op, operands);
    }

private:
    [[nodiscard]] std::string find(const Expression& set, const pmu::Cpu& cpu) const
    {
        const auto has = [&](const std::string& name) { return names_.contains(lowerCase(name)); };
        if (set.quoted ? !select(profile_, set.text).empty() : has(set.text))
            return set.quoted ? '"' + set.text + '"' : set.text;
        if (const std::optional<pmu::Encoding> code = pmu::parseEncoding(set.text, cpu.arm))
            return pmu::modifiersOf(set.text).empty() ? withCode(*code, cpu, true) : "";

        const pmu::TableEvent* event = cpu.event(set.text);
        if (event == nullptr)
            return "";
        if (has(event->name))
            return event->name;
        if (const auto other = std::ranges::find_if(event->also, has); other != event->also.end())
            return *other;
        // What a generic event or a code counts depends on the CPU.
        if (recorded_ != nullptr && !event->generic.empty() && has(event->generic))
            return event->generic;
        return withCode(event->encoding, cpu, recorded_ != nullptr);
    }

    [[nodiscard]] std::string withCode(const pmu::Encoding& code, const pmu::Cpu& cpu, bool cpuIsSure) const
    {
        for (const Event& event : profile_.events) {
            // Arm's architecture fixes its codes, and its PMU has a name of its own.
            if (!cpuIsSure && !(cpu.arm && event.name.starts_with("armv")))
                continue;
            const std::optional<pmu::Encoding> found = pmu::rawEncodingOf(event, cpu.arm);
            const pmu::TableEvent* known = found ? cpu.event(*found) : nullptr;
            if (found == code || (known != nullptr && known->encoding == code))
                return asOperand(pmu::baseEventName(event.name));
        }
        return "";
    }

    const Profile& profile_;
    const pmu::Cpu* recorded_;
    std::set<std::string> names_;
};

struct Fit {
    Builtin builtin;
    std::string cpu;
};

void addFits(std::vector<Fit>& fits, const Translator& translator, const RatioSet& set, const Ratio& ratio)
{
    for (const pmu::Cpu* cpu : translator.candidates(ratio)) {
        const std::string expression = translator.translate(parseExpression(ratio.formula), *cpu);
        const auto settles = [&](const Fit& fit) {
            return fit.builtin.name == ratio.name && (fit.builtin.expression == expression || fit.cpu == cpu->name);
        };
        if (!expression.empty() && std::ranges::none_of(fits, settles))
            fits.push_back({{ratio.name, set.title, ratio.meaning, expression, true, ratio.unit == "%",
                             ratio.higherIsBetter, ratio.unit, ratio.warningLevel},
                            cpu->name});
    }
}

std::vector<Builtin> withDistinctNames(const std::vector<Fit>& fits)
{
    std::vector<Builtin> builtins;
    for (const Fit& fit : fits) {
        builtins.push_back(fit.builtin);
        if (std::ranges::count_if(fits, [&](const Fit& other) { return other.builtin.name == fit.builtin.name; }) > 1)
            builtins.back().name += "_" + fit.cpu;
    }
    return builtins;
}

} // namespace

FittedRatios fitRatios(const Profile& profile)
{
    const Translator translator(profile);
    std::vector<Fit> own;
    std::vector<Fit> builtin;
    Diagnostics reportedByThePlanner;
    for (const RatioSet& set : ratioSets(reportedByThePlanner)) {
        if (set.name == genericSet && set.path.empty())
            continue;
        for (const Ratio& ratio : set.ratios)
            addFits(set.path.empty() ? builtin : own, translator, set, ratio);
    }
    return {withDistinctNames(own), withDistinctNames(builtin)};
}

} // namespace pclens
