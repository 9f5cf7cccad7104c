#include "core/metrics/metric.h"

#include "core/metrics/core_kinds.h"
#include "core/model/capabilities.h"
#include "core/support/text.h"
#include "core/support/time_units.h"
#include "core/support/wording.h"

#include <cmath>
#include <map>
#include <set>
#include <utility>

namespace pclens {
namespace {

constexpr DiagnosticKind emptySet{"empty-set", Severity::Serious, PCLENS_TEXT("%2 has no value: no event matches %3."),
                                  PCLENS_TEXT("The events here are: %4.")};
constexpr DiagnosticKind emptyDifference{
    "empty-set", Severity::Serious, PCLENS_TEXT("%2 has no value: no event matches %3."),
    PCLENS_TEXT("To subtract, put spaces around the minus sign. The events here are: %4.")};
constexpr DiagnosticKind mixedPeriods{
    "mixed-periods", Severity::Warning, PCLENS_TEXT("The events of %2 were sampled at different periods."),
    PCLENS_TEXT(
        "Its values are right, since each sample is weighted by its period, but its sample counts do not compare.")};
constexpr DiagnosticKind mixedUnits{"mixed-units", Severity::Serious,
                                    PCLENS_TEXT("%2 adds up different units: %t3 and %t4."),
                                    PCLENS_TEXT("Narrow its metric filter, or make it two metrics.")};
constexpr DiagnosticKind overlappingEvents{"overlapping-events", Severity::Serious,
                                           PCLENS_TEXT("%2 adds up %3 and %4, which count some events twice."),
                                           PCLENS_TEXT("Give the full name of one of them, in double quotes.")};

constexpr DiagnosticKind neverCounted{"empty-set", Severity::Serious,
                                      PCLENS_TEXT("%2 has no value: %3 was never counted."), ""};
constexpr DiagnosticKind countsHaveNoPcs{
    "empty-set", Severity::Serious, PCLENS_TEXT("%2 has no value: counts do not say where in the code they arose."),
    PCLENS_TEXT("To filter by %3, sample with perf record.")};
constexpr DiagnosticKind countedApart{
    "counted-apart", Severity::Warning, PCLENS_TEXT("%2 combines %3 and %4, which were not counted at the same times."),
    PCLENS_TEXT("It holds only if the program was steady. Put both in one group; pclens plan does.")};
constexpr DiagnosticKind someCoreKinds{
    "some-core-kinds", Severity::Note,
    PCLENS_TEXT("%2 covers only the cores of %3, since the other kinds lack some of its events."), ""};

/// A part of an expression, bound.
struct Bound {
    Formula formula;
    std::string nativeName;
    Operator printsAs = Operator::Set; ///< Decides on brackets around the native name.
    std::string unit{};
    bool additive = false;
    bool constant = false;
    bool higherIsBetter = false;
};

class Binder {
public:
    Binder(const Profile& profile, const Expression& whole, Metric& metric)
        : profile_(profile), metric_(metric), kinds_(profile, whole)
    {
        if (!kinds_.kept().empty())
            metric_.diagnostics.add(someCoreKinds,
                                    {metric.name, join({kinds_.kept().begin(), kinds_.kept().end()}, ", ")});
    }

    Bound bind(const Expression& expression, const PcFilter& filter)
    {
        if (expression.op == Operator::Number)
            return {{Operator::Number, expression.number}, expression.text, Operator::Number, "", false, true};
        if (expression.op == Operator::Set)
            return bindSet(expression, filter);
        if (expression.op == Operator::Filter)
            return bind(expression.operands.front(), both(expression.filter, filter));

        enclosing_.push_back(&expression);
        std::vector<Bound> operands;
        operands.reserve(expression.operands.size());
        for (const Expression& operand : expression.operands)
            operands.push_back(bind(operand, filter));
        enclosing_.pop_back();
        return combine(expression.op, operands);
    }

private:
    const std::set<EventId>& eventsUnder(const Expression& expression)
    {
        const auto [entry, isNew] = eventsUnder_.try_emplace(&expression);
        if (isNew && expression.op == Operator::Set) {
            const MetricSet set = select(profile_, expression.text);
            entry->second.insert(set.begin(), set.end());
        }
        for (size_t i = 0; isNew && i < expression.operands.size(); ++i)
            entry->second.merge(std::set(eventsUnder(expression.operands[i])));
        return entry->second;
    }

    /// Of several copies, those counted together with most of the nearest other events in the formula; else all.
    MetricSet chooseAmong(const MetricSet& copies)
    {
        for (size_t level = enclosing_.size(); level-- > 0 && copies.size() > 1;) {
            std::map<ptrdiff_t, MetricSet> byCompanions;
            for (const EventId copy : copies) {
                const Event& event = profile_.events[copy];
                byCompanions[std::ranges::count_if(eventsUnder(*enclosing_[level]), [&](EventId id) {
                    const Event& other = profile_.events[id];
                    return event.group >= 0 && other.group == event.group && !areCopies(event, other);
                })].push_back(copy);
            }
            if (byCompanions.rbegin()->first > 0)
                return byCompanions.rbegin()->second;
        }
        MetricSet counted = copies;
        std::erase_if(counted, [&](EventId id) {
            return !capabilitiesOf(profile_).absentIsZero && profile_.events[id].samples.size() == 0;
        });
        return counted.empty() ? copies : counted;
    }

    Bound bindSet(const Expression& expression, const PcFilter& filter)
    {
        SetUse use{expression.quoted ? '"' + expression.text + '"' : expression.text, {}, filter};
        std::vector<Source> sources;
        for (const MetricSet& copies : byCopies(profile_, kinds_.select(expression.text))) {
            const MetricSet chosen = chooseAmong(copies);
            for (const EventId event : chosen) {
                sources.push_back({event, filter, 1 / static_cast<double>(chosen.size())});
                use.events.push_back(event);
            }
        }
        std::ranges::sort(use.events);
        if (use.events.empty())
            reportEmpty(use.text);

        Bound bound{{Operator::Set, 0, metric_.sums.size()}, nativeName(profile_, use.events)};
        if (byCopies(profile_, use.events).size() > 1)
            bound.printsAs = Operator::Add;
        if (!filter.passesAll()) {
            const bool several = std::exchange(bound.printsAs, Operator::Set) == Operator::Add;
            bound.nativeName = (several ? "(" + bound.nativeName + ")" : bound.nativeName) + "{" + filter.text() + "}";
        }
        bound.unit = unitOf(use.events);
        bound.additive = std::ranges::none_of(use.events, [&](EventId id) { return profile_.events[id].averaged; });
        bound.higherIsBetter = !use.events.empty() && std::ranges::all_of(use.events, [&](EventId id) {
            return profile_.events[id].higherIsBetter;
        });
        metric_.sums.push_back(std::move(sources));
        metric_.sets.push_back(std::move(use));
        return bound;
    }

    void reportEmpty(const std::string& text)
    {
        std::vector<std::string> names;
        for (const Event& event : profile_.events)
            names.push_back(event.name);
        bool looksLikeDifference = false;
        for (size_t at = text.find('-'); at != std::string::npos; at = text.find('-', at + 1)) {
            const auto isOperand = [&](const std::string& word) {
                return !isName(word) || !select(profile_, word).empty();
            };
            looksLikeDifference |= isName(text) && isOperand(text.substr(0, at)) && isOperand(text.substr(at + 1));
        }
        metric_.diagnostics.add(looksLikeDifference ? emptyDifference : emptySet,
                                {metric_.name, text, join(names, ", ")});
    }

    std::string commonUnit(const std::string& first, const std::string& second)
    {
        if (first == second)
            return first;
        const auto word = [](const std::string& unit) {
            return nested({unit.empty() ? PCLENS_TEXT("counts") : "%1", {unit}});
        };
        metric_.diagnostics.add(mixedUnits,
                                {metric_.name, word(std::max(first, second)), word(std::min(first, second))});
        return "";
    }

    std::string unitOf(const MetricSet& set)
    {
        std::set<std::string> units;
        for (size_t i = 0; i < set.size(); ++i) {
            const Event& event = profile_.events[set[i]];
            units.insert(event.unit);
            for (size_t j = 0; j < i; ++j) {
                if (overlap(profile_.events[set[j]], event))
                    metric_.diagnostics.add(overlappingEvents,
                                            {metric_.name, profile_.events[set[j]].name, event.name});
            }
        }
        return units.empty() ? "" : commonUnit(*units.begin(), *units.rbegin());
    }

    [[nodiscard]] bool isPlainSum(const Bound& bound) const
    {
        return bound.formula.op == Operator::Set && !metric_.sums[bound.formula.sum].empty();
    }

    /// A unit is kept only where it is sure to hold: "cpu-clock / 1e6" is no longer in ns.
    void deriveKind(Operator op, const std::vector<Bound>& operands, Bound& result)
    {
        const Bound& first = operands.front();
        const Bound& last = operands.back();
        switch (op) {
        case Operator::Add:
        case Operator::Subtract:
            result.additive = first.additive && last.additive;
            if (isPlainSum(first) && isPlainSum(last))
                result.unit = commonUnit(first.unit, last.unit);
            else if (first.unit == last.unit)
                result.unit = first.unit;
            break;
        case Operator::Multiply:
            result.additive = (first.additive && last.constant) || (first.constant && last.additive);
            break;
        case Operator::Divide:
            result.additive = first.additive && last.constant;
            result.unit = isPlainSum(last) && last.unit.empty() ? first.unit : "";
            if (isPlainSum(first) && isPlainSum(last) && nanosecondsIn(last.unit) > 0 && nanosecondsIn(first.unit) == 0)
                result.unit = first.unit + "/" + last.unit;
            break;
        case Operator::Negate: result.additive = first.additive; [[fallthrough]];
        case Operator::Abs:
        case Operator::Total:
        case Operator::Min:
        case Operator::Max:
            if (std::ranges::all_of(operands, [&](const Bound& operand) { return operand.unit == first.unit; }))
                result.unit = first.unit;
            break;
        default: break;
        }
    }

    static bool isHigherBetter(Operator op, const std::vector<Bound>& operands)
    {
        const Bound& first = operands.front();
        const Bound& last = operands.back();
        const auto keepsDirection = [](const Bound& bound) { return bound.formula.op != Operator::Negate; };
        if (op == Operator::Multiply)
            return (first.higherIsBetter && keepsDirection(last)) || (last.higherIsBetter && keepsDirection(first));
        if (op == Operator::Divide || op == Operator::Subtract)
            return first.higherIsBetter && !last.higherIsBetter && keepsDirection(last);
        return op != Operator::Negate && std::ranges::any_of(operands, &Bound::higherIsBetter) &&
               std::ranges::all_of(operands, [](const Bound& each) { return each.higherIsBetter || each.constant; });
    }

    Bound combine(Operator op, std::vector<Bound>& operands)
    {
        std::vector<std::pair<Operator, std::string>> names;
        names.reserve(operands.size());
        for (const Bound& operand : operands)
            names.emplace_back(operand.printsAs, operand.nativeName);
        Bound result{{op}, applied(op, names), op};
        result.constant = std::ranges::all_of(operands, &Bound::constant);
        result.higherIsBetter = isHigherBetter(op, operands);
        deriveKind(op, operands, result);

        // Sums of sums become one, so that "a + b" gets the exact interval of one count, and "a - a{load}" that of the
        // samples that are left. The right operand's sum is always the latest. Means stay apart, each with its count.
        if ((op == Operator::Add || op == Operator::Subtract) && result.additive && isPlainSum(operands[0]) &&
            isPlainSum(operands[1])) {
            for (Source& source : metric_.sums.back()) {
                source.coefficient *= op == Operator::Add ? 1 : -1;
                metric_.sums[operands[0].formula.sum].push_back(std::move(source));
            }
            metric_.sums.pop_back();
            result.formula = operands[0].formula;
            return result;
        }
        for (Bound& operand : operands)
            result.formula.operands.push_back(std::move(operand.formula));
        return result;
    }

    const Profile& profile_;
    Metric& metric_;
    SharedCoreKinds kinds_;
    std::vector<const Expression*> enclosing_;
    std::map<const Expression*, std::set<EventId>> eventsUnder_;
};

/// Whether the metric divides some events by the same ones, as in "cycles{load} / cycles" or "x / total(x)".
bool isShare(const Metric& metric)
{
    if (metric.formula.op != Operator::Divide)
        return false;
    const Formula& part = metric.formula.operands[0];
    const Formula& divisor = metric.formula.operands[1];
    const Formula& whole = divisor.op == Operator::Total ? divisor.operands[0] : divisor;
    if (part.op != Operator::Set || whole.op != Operator::Set)
        return false;
    return std::ranges::all_of(metric.sums[part.sum], [&](const Source& source) {
        return std::ranges::count(metric.sums[whole.sum], source.event, &Source::event) > 0;
    });
}

bool isMultiplexed(const Event& event)
{
    return !event.running.isConstant() || (event.running.size() > 0 && event.running[0] < 1);
}

/// Adds what is wrong with a metric of a counter file, and returns whether it can have a value.
bool checkReadings(const Profile& profile, Metric& metric)
{
    std::vector<Term> terms;
    metric.collectTerms(terms);
    if (const auto term = std::ranges::find_if_not(terms, &Term::testsContext); term != terms.end()) {
        metric.diagnostics.add(countsHaveNoPcs, {metric.name, term->text()});
        return false;
    }
    const auto isUncounted = [&](EventId id) { return profile.events[id].samples.size() == 0; };
    for (const SetUse& use : metric.sets) {
        if (!use.events.empty() && std::ranges::all_of(use.events, isUncounted)) {
            metric.diagnostics.add(neverCounted, {metric.name, use.text});
            return false;
        }
    }

    // Events of different PMUs cannot share a group, so there is nothing to advise.
    const auto pmuOf = [](const Event& event) {
        const std::string_view pmu = std::string_view(event.name).substr(0, event.name.find('/') + 1);
        return pmu == "cpu/" ? "" : pmu;
    };
    MetricSet events = metric.additive ? MetricSet() : metric.events();
    std::erase_if(events, [&](EventId id) { return !isMultiplexed(profile.events[id]); });
    for (const EventId id : events) {
        const Event& event = profile.events[id];
        const auto apart = std::ranges::find_if(events, [&](EventId otherId) {
            const Event& other = profile.events[otherId];
            const auto standsIn = [&](EventId copy) {
                return profile.events[copy].group == event.group && areCopies(profile.events[copy], other);
            };
            return pmuOf(other) == pmuOf(event) && std::ranges::none_of(events, standsIn);
        });
        if (apart != events.end()) {
            metric.diagnostics.add(countedApart, {metric.name, event.name, profile.events[*apart].name});
            break;
        }
    }
    return true;
}

} // namespace

MetricSet Metric::events() const
{
    std::set<EventId> all;
    for (const SetUse& use : sets)
        all.insert(use.events.begin(), use.events.end());
    return {all.begin(), all.end()};
}

void Metric::collectTerms(std::vector<Term>& terms) const
{
    for (const SetUse& use : sets)
        use.filter.collectTerms(terms);
}

Metric rawMetric(const Profile& profile, EventId event)
{
    Metric metric{profile.events[event].name};
    metric.nativeName = nativeName(profile, {event});
    metric.unit = profile.events[event].unit;
    metric.formula = {Operator::Set};
    metric.sums = {{{event}}};
    metric.sets = {{metric.name, {event}}};
    metric.period = checkPeriods(profile, {event});
    metric.additive = !profile.events[event].averaged;
    metric.higherIsBetter = profile.events[event].higherIsBetter;
    metric.absentIsZero = capabilitiesOf(profile).absentIsZero;
    return metric;
}

std::vector<Metric> rawMetrics(const Profile& profile)
{
    std::vector<Metric> metrics;
    for (const EventId event : profile.events.ids())
        metrics.push_back(rawMetric(profile, event));
    return metrics;
}

Metric bind(const Profile& profile, const std::string& name, const Expression& expression)
{
    Metric metric{name};
    Bound bound = Binder(profile, expression, metric).bind(expression, {});
    metric.formula = std::move(bound.formula);
    metric.nativeName = std::move(bound.nativeName);
    metric.unit = std::move(bound.unit);
    metric.additive = bound.additive;
    metric.higherIsBetter = bound.higherIsBetter;
    metric.fraction = isShare(metric);

    if (bound.constant)
        metric.period.result = PeriodCheck::Result::None;
    else if (std::ranges::none_of(metric.sets, [](const SetUse& use) { return use.events.empty(); }))
        metric.period = checkPeriods(profile, metric.events());
    metric.absentIsZero = capabilitiesOf(profile).absentIsZero;
    if (!metric.absentIsZero && !checkReadings(profile, metric)) {
        metric.period = {};
        std::ranges::fill(metric.sums, std::vector<Source>());
    }
    if (metric.period.result == PeriodCheck::Result::Mixed) {
        // The two sides of a ratio are seldom sampled alike, and need not be.
        DiagnosticKind kind = mixedPeriods;
        const auto isMixed = [&](const SetUse& use) {
            return checkPeriods(profile, use.events).result == PeriodCheck::Result::Mixed;
        };
        if (!metric.additive && std::ranges::none_of(metric.sets, isMixed))
            kind.severity = Severity::Note;
        metric.diagnostics.add(kind, {name});
    }
    return metric;
}

Metric filtered(Metric metric, const PcFilter& filter)
{
    for (std::vector<Source>& sum : metric.sums) {
        for (Source& source : sum)
            source.filter = both(source.filter, filter);
    }
    for (SetUse& use : metric.sets)
        use.filter = both(use.filter, filter);
    return metric;
}

double ceilingOf(const Metric& metric)
{
    return metric.fraction && metric.name.ends_with("miss_rate") ? 1 : HUGE_VAL;
}

} // namespace pclens
