// The number of samples behind a value of the type NAME is the first of: the type NAME_samples, if every type has one;
// NAME_sample for NAME_event; the type "samples"; the value over the profile's period, if that is of the same type and
// unit. A type with none of these, or with negative values, has no intervals.

#include "core/formats/pprof/events.h"

#include "core/formats/perf_script/events.h"
#include "core/formats/pprof/schema.h"
#include "core/support/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace pclens::pprof {
namespace {

constexpr DiagnosticKind noCounts{
    "no-sample-counts", Severity::Note,
    PCLENS_TEXT("The profile does not say how many samples are behind %2, so there are no intervals."), ""};

constexpr DiagnosticKind negativeValues{
    "negative-values", Severity::Warning,
    PCLENS_TEXT("Some values of %2 are negative, as in a difference of profiles, so there are no intervals and shares "
                "can exceed 100%."),
    PCLENS_TEXT("Open the two profiles and compare them.")};

using Values = std::vector<int64_t>;

/// Takes the "1e-6 " off a unit, and returns that power of ten.
int takeExponent(std::string_view& unit)
{
    if (!unit.starts_with(scalePrefix))
        return 0;
    int exponent = 0;
    const auto [end, error] = std::from_chars(unit.begin() + scalePrefix.size(), unit.end(), exponent);
    if (error != std::errc() || end == unit.end() || *end != ' ' || exponent < -120 || exponent > 120)
        return 0;
    unit = {end + 1, unit.end()};
    return exponent;
}

class Types {
public:
    Types(const Document& document, const SampleTable& table) : document_(document), table_(table)
    {
        for (const Numbers& type : document.sampleTypes)
            names_.emplace_back(document.string(type[field::valueType::type]));
        for (size_t type = 0; type < names_.size(); ++type)
            hasOwnCounts_ = hasOwnCounts_ || isCountsOfAnother(type);
    }

    [[nodiscard]] const std::string& name(size_t type) const { return names_[type]; }

    [[nodiscard]] bool isCountsOfAnother(size_t type) const
    {
        const std::string& name = names_[type];
        return name.ends_with(countsSuffix) && named(name.substr(0, name.size() - countsSuffix.size())) != nullptr;
    }

    /// The one that pprof shows: the type that the profile names, or else the last.
    [[nodiscard]] size_t usual() const
    {
        const std::string_view wanted = document_.string(document_.defaultSampleType);
        size_t usual = 0;
        for (size_t type = 0; type < names_.size(); ++type) {
            if (isCountsOfAnother(type))
                continue;
            if (!wanted.empty() && (wanted == names_[type] || wanted == names_[type] + std::string(countsSuffix)))
                return type;
            usual = type;
        }
        return usual;
    }

    /// The number of samples behind each value of `type`, or nothing if that is not known for all.
    [[nodiscard]] std::optional<Values> countsOf(size_t type) const
    {
        const Values& values = table_.values[type];
        Values counts;
        if (const Values* given = givenCounts(type))
            counts = *given;
        else if (const int64_t period = periodOf(type); period > 0)
            std::ranges::transform(values, std::back_inserter(counts),
                                   [&](int64_t value) { return value % period == 0 ? value / period : 0; });
        else
            return std::nullopt;
        double total = 0;
        for (size_t i = 0; i < values.size(); ++i) {
            if (values[i] < 0 || counts[i] < 0 || (values[i] > 0 && counts[i] == 0))
                return std::nullopt;
            total += static_cast<double>(counts[i]);
        }
        return total <= 0x1p53 ? std::optional(std::move(counts)) : std::nullopt;
    }

    /// 0 if the profile's period is not in the terms of `type`.
    [[nodiscard]] int64_t periodOf(size_t type) const
    {
        const auto same = [&](uint32_t part) {
            return document_.string(document_.periodType[part]) == document_.string(document_.sampleTypes[type][part]);
        };
        // Profiles of goroutines and of contention give a period of 1 to what is not sampled, or is scaled already.
        const auto period = static_cast<int64_t>(document_.period);
        const std::string_view unit = document_.string(document_.periodType[field::valueType::unit]);
        return same(field::valueType::type) && same(field::valueType::unit) && (period > 1 || unit != "count")
                   ? std::max<int64_t>(period, 0)
                   : 0;
    }

private:
    [[nodiscard]] const Values* named(std::string_view name) const
    {
        const auto found = std::ranges::find(names_, name);
        return found == names_.end() ? nullptr : &table_.values[static_cast<size_t>(found - names_.begin())];
    }

    [[nodiscard]] const Values* givenCounts(size_t type) const
    {
        const std::string& name = names_[type];
        if (hasOwnCounts_)
            return named(name + std::string(countsSuffix));
        // perf_to_profile writes pairs like "cycles_sample" and "cycles_event".
        const std::string stem = name.substr(0, name.rfind('_'));
        if (named(stem + "_event") != nullptr && (name == stem + "_event" || name == stem + "_sample"))
            return named(stem + "_sample");
        return named(countsName);
    }

    const Document& document_;
    const SampleTable& table_;
    std::vector<std::string> names_;
    bool hasOwnCounts_ = false;
};

void addSamples(const SampleTable& table, size_t type, const std::optional<Values>& counts, int exponent, Event& event)
{
    // Dividing by an exact power of ten gives back the nearest double, which multiplying by its inverse need not.
    const double power = std::pow(10.0, std::abs(exponent));
    for (size_t i = 0; i < table.stacks.size(); ++i) {
        const auto value = static_cast<double>(table.values[type][i]);
        if (value != 0) {
            event.samples.add({.weight = exponent < 0 ? value / power : value * power,
                               .stack = table.stacks[i],
                               .thread = table.threads[i],
                               .count = counts ? static_cast<uint64_t>((*counts)[i]) : 1});
        }
    }
}

} // namespace

void addEvents(const Document& document, const SampleTable& table, Profile& profile)
{
    const Types types(document, table);
    const size_t usual = types.usual();
    std::vector<std::string> uncounted;
    std::vector<std::string> negative;
    for (size_t type = 0; type < table.values.size(); ++type) {
        if (types.isCountsOfAnother(type))
            continue;
        std::string_view unit = document.string(document.sampleTypes[type][field::valueType::unit]);
        const int exponent = takeExponent(unit);
        const auto* known = std::ranges::find(units, unit, &Unit::theirs);
        Event event{types.name(type).empty() ? std::string(unknownName) : types.name(type),
                    std::string(known != units.end() ? known->ours : unit)};
        // Events of one name would be taken for copies, and averaged.
        if (std::ranges::count(profile.events, event.name, &Event::name) > 0)
            event.name += "_" + std::to_string(type + 1);

        const std::optional<Values> counts = types.countsOf(type);
        event.sampled = counts.has_value();
        event.minPeriod = event.maxPeriod = static_cast<double>(types.periodOf(type));
        const std::string_view sampler = document.string(document.periodType[field::valueType::type]);
        const std::string cause(event.name == countsName ? sampler : event.name);
        event.hasSkid = event.sampled && std::ranges::count(document.strings, withoutSkid) == 0 && !cause.empty() &&
                        perf_script::eventNamed(cause).hasSkid;
        addSamples(table, type, counts, exponent, event);
        if (std::ranges::any_of(table.values[type], [](int64_t value) { return value < 0; }))
            negative.push_back(event.name);
        else if (!counts)
            uncounted.push_back(event.name);
        event.group = 0;
        const EventId id = profile.events.add(std::move(event));
        if (type == usual)
            profile.defaultEvent = id;
    }
    if (!negative.empty())
        profile.diagnostics.add(negativeValues, {join(negative, ", ")});
    if (!uncounted.empty())
        profile.diagnostics.add(noCounts, {join(uncounted, ", ")});
}

} // namespace pclens::pprof
