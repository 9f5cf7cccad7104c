// Events are one if their names or their encodings are equal. Times are converted to the first file's unit, and an
// event in any other unit is kept apart as "NAME (UNIT)". An event stays exact only if it is in every file that has it.
// The first copy in a file joins the first copy in the others, and so on.

#include "core/align/event_merger.h"

#include "core/support/text.h"
#include "core/support/time_units.h"

#include <cmath>

namespace pclens {
namespace {

constexpr DiagnosticKind onlyInSome{
    "merge-partial-events", Severity::Warning, PCLENS_TEXT("Found in only %1 of the %3 files: %2."),
    PCLENS_TEXT("The other files add nothing to that, so ratios and balances that use it mislead. Filter by source to "
                "leave them out.")};
constexpr DiagnosticKind periodsDiffer{
    "merge-periods", Severity::Note, PCLENS_TEXT("The files sampled %2 at different periods."),
    PCLENS_TEXT("Each sample is weighted by its period, so values are right, but sample counts do not compare.")};
constexpr DiagnosticKind partlyExact{
    "merge-partly-exact", Severity::Warning, PCLENS_TEXT("%2 is exact in some files and sampled in others."),
    PCLENS_TEXT("All are taken as sampled, so the intervals are wider than they need be.")};
constexpr DiagnosticKind copiesDiffer{
    "merge-copies", Severity::Warning, PCLENS_TEXT("Some files have %2 in more groups than others."),
    PCLENS_TEXT(
        "Where a file has fewer copies, its first one is reused. Values are right, but intervals may be too narrow.")};
constexpr DiagnosticKind groupsDiffer{
    "merge-groups", Severity::Note, PCLENS_TEXT("The files put their events into different groups."),
    PCLENS_TEXT("Where an event has copies, a formula takes their mean rather than the one of its group.")};
constexpr DiagnosticKind renamed{"merge-renamed", Severity::Note,
                                 PCLENS_TEXT("%2 counts the same as %3, and was added to it."), ""};
constexpr DiagnosticKind otherUnit{"merge-units", Severity::Warning,
                                   PCLENS_TEXT("The files give %2 in different units, so %3 is kept apart from it."),
                                   ""};

/// Units of time convert into each other.
bool unitsFit(const Event& first, const Event& second)
{
    return first.unit == second.unit || (nanosecondsIn(first.unit) > 0 && nanosecondsIn(second.unit) > 0);
}

bool encodeAlike(const Event& first, const Event& second)
{
    return !first.encoding.empty() && first.encoding == second.encoding && first.modes == second.modes;
}

std::vector<std::vector<const Event*>> familiesOf(const Profile& profile)
{
    std::vector<std::vector<const Event*>> families;
    for (const Event& event : profile.events) {
        const auto family = std::ranges::find_if(families, [&](const std::vector<const Event*>& copies) {
            return areCopies(*copies.front(), event) && copies.front()->unit == event.unit;
        });
        (family == families.end() ? families.emplace_back() : *family).push_back(&event);
    }
    return families;
}

/// How many times larger the cost would be with the samples that were lost.
double lossFactor(const Profile& profile)
{
    double lost = 0;
    for (const Loss& loss : profile.losses)
        lost += static_cast<double>(loss.count);
    return 1 + lost / static_cast<double>(std::max<size_t>(profile.sampleCount(), 1));
}

Event withoutSamples(const Event& event)
{
    return {event.name,      event.unit,     event.genericName,    event.encoding, event.modes,
            event.group,     event.sampled,  event.hasSkid,        event.computed, event.minPeriod,
            event.maxPeriod, event.complete, event.higherIsBetter, event.averaged, event.lasts};
}

void addColumnValues(Profile& merged, const Profile& profile, const Placement& placement)
{
    for (const auto& [word, values] : profile.columnValues) {
        std::vector<ColumnValue>& all = merged.columnValues.try_emplace(word, 1).first->second;
        for (const ColumnValue& value : values | std::views::drop(1))
            all.push_back({value.name, value.stack ? placement.stacks[value.stack] : StackId(),
                           placement.of(value.thread), value.number});
    }
}

/// Fills the further columns of `all`, to which `own` has just been added, as have the values of `profile` to `merged`.
void addColumns(const Profile& merged, Samples& all, const Profile& profile, const Samples& own)
{
    for (const auto& [word, values] : merged.columnValues) {
        Column<uint32_t>& ids = all.columns.try_emplace(word, all.size() - own.size(), 0U).first->second;
        const auto added = own.columns.find(word);
        const size_t shift = added == own.columns.end() ? 0 : values.size() - profile.columnValues.at(word).size();
        for (size_t i = 0; i < own.size(); ++i) {
            const uint32_t id = added == own.columns.end() ? 0 : added->second[i];
            ids.add(id == 0 ? 0 : static_cast<uint32_t>(id + shift));
        }
    }
}

} // namespace

EventMerger::Family& EventMerger::addFamily(const Event& event)
{
    Event first = withoutSamples(event);
    for (const Family& family : families_) {
        const Event& other = merged_.events[family.copies.front()];
        if (family.name == event.name && !unitsFit(other, event) && family.lastFile != files_) {
            first.name = event.name + " (" + (event.unit.empty() ? "count" : event.unit) + ")";
            first.genericName.clear();
        }
        if (encodeAlike(other, event))
            first.encoding.clear();
    }
    if (first.name != event.name)
        merged_.diagnostics.add(otherUnit, {event.name, first.name});
    return families_.emplace_back(Family{event.name, {merged_.events.add(std::move(first))}});
}

EventMerger::Family& EventMerger::familyFor(const Event& event)
{
    // By name first, as different CPUs encode one event differently.
    for (const bool byName : {true, false}) {
        for (Family& family : families_) {
            const Event& first = merged_.events[family.copies.front()];
            if (family.lastFile == files_ || !unitsFit(first, event) ||
                !(byName ? family.name == event.name : encodeAlike(first, event)))
                continue;
            if (!byName)
                merged_.diagnostics.add(renamed, {event.name, first.name});
            return family;
        }
    }
    return addFamily(event);
}

double EventMerger::addEvent(Family& family, EventId id, const Event& event, const Placement& placement)
{
    Event& merged = merged_.events[id];
    const double scale = merged.unit == event.unit ? 1 : nanosecondsIn(event.unit) / nanosecondsIn(merged.unit);
    const auto isFixed = [](const Event& each) { return each.sampled && each.minPeriod == each.maxPeriod; };
    family.periodsDiffer |= isFixed(merged) && isFixed(event) && merged.maxPeriod != scale * event.maxPeriod;
    const auto isExact = [](const Event& each) { return !each.sampled || each.complete; };
    const bool wasExact = isExact(merged);
    family.partlyExact |= wasExact != isExact(event);
    merged.sampled = merged.sampled || event.sampled;
    merged.complete = merged.sampled && wasExact && isExact(event);
    merged.higherIsBetter = merged.higherIsBetter || event.higherIsBetter;
    merged.averaged = merged.averaged || event.averaged;
    merged.hasSkid = merged.hasSkid || event.hasSkid;
    merged.computed = merged.computed && event.computed;

    double cost = 0;
    for (size_t i = 0; i < event.samples.size(); ++i) {
        const Sample sample = event.samples[i];
        cost += std::abs(scale * sample.weight);
        merged.samples.add({scale * sample.weight, placement.stacks[sample.stack], placement.ofTime(sample.time),
                            placement.of(sample.thread), sample.cpu, sample.count});
    }
    merged.running.append(event.running);
    for (const Place& place : event.places)
        merged.places.push_back({placement.of(place.thread), place.cpu});
    return cost;
}

void EventMerger::matchGroups(const std::vector<std::pair<EventId, int32_t>>& groups, size_t firstNew)
{
    std::map<int32_t, int32_t> toMerged;
    std::map<int32_t, int32_t> toOwn;
    for (const auto& [id, own] : groups) {
        const int32_t merged = merged_.events[id].group;
        if (id.index() >= firstNew || (own < 0 && merged < 0))
            continue;
        groupsDiffer_ |= own < 0 || merged < 0 || toMerged.try_emplace(own, merged).first->second != merged ||
                         toOwn.try_emplace(merged, own).first->second != own;
    }
    for (const auto& [id, own] : groups) {
        if (id.index() < firstNew)
            continue;
        if (own >= 0 && !toMerged.contains(own))
            toMerged[own] = groups_++;
        merged_.events[id].group = own < 0 ? -1 : toMerged[own];
    }
}

void EventMerger::add(const Profile& profile, const Placement& placement)
{
    ++files_;
    addColumnValues(merged_, profile, placement);
    const size_t firstNew = merged_.events.size();
    const std::vector<std::vector<const Event*>> own = familiesOf(profile);

    // New events get their ids in the file's order, in which copies need not be neighbours.
    std::vector<size_t> families(own.size());
    for (const Event& event : profile.events) {
        const auto copies =
            std::ranges::find_if(own, [&](const auto& each) { return std::ranges::count(each, &event); });
        const auto copy = static_cast<size_t>(std::ranges::find(*copies, &event) - copies->begin());
        size_t& index = families[static_cast<size_t>(copies - own.begin())];
        if (copy == 0) {
            const Family& found = familyFor(event);
            index = static_cast<size_t>(&found - families_.data());
        }
        Family& family = families_[index];
        family.lastFile = files_;
        if (profile.defaultEvent && &event == &profile.events[profile.defaultEvent])
            defaults_.push_back(index);
        if (copy < family.copies.size())
            continue;
        Event added = merged_.events[family.copies.front()];
        if (family.files == 0 && added.name == family.name)
            added = withoutSamples(event);
        family.copiesDiffer |= family.files > 0;
        family.copies.push_back(merged_.events.add(std::move(added)));
    }

    const double withLosses = lossFactor(profile);
    std::vector<std::pair<EventId, int32_t>> groups;
    for (size_t i = 0; i < own.size(); ++i) {
        Family& family = families_[families[i]];
        ++family.files;
        family.copiesDiffer |= own[i].size() < family.copies.size();
        for (size_t copy = 0; copy < family.copies.size(); ++copy) {
            const Event& event = *own[i][copy < own[i].size() ? copy : 0];
            const double cost = addEvent(family, family.copies[copy], event, placement);
            addColumns(merged_, merged_.events[family.copies[copy]].samples, profile, event.samples);
            if (copy == 0)
                family.costs.emplace_back(files_ - 1, withLosses * cost);
            groups.emplace_back(family.copies[copy], event.group);
        }
    }
    matchGroups(groups, firstNew);
}

std::vector<double> EventMerger::sharesOfFiles() const
{
    std::vector<double> shares(files_);
    for (const Family& family : families_) {
        double total = 0;
        for (const auto& [file, cost] : family.costs)
            total += cost;
        for (const auto& [file, cost] : family.costs)
            shares[file] = std::max(shares[file], cost > 0 ? cost / total : 0);
    }
    return shares;
}

/// An event that all the files have goes before one that would leave some out.
void EventMerger::chooseDefault()
{
    if (defaults_.empty())
        return;
    std::vector<size_t> candidates = defaults_;
    for (size_t index = 0; index < families_.size(); ++index)
        candidates.push_back(index);
    const auto common = std::ranges::find(candidates, files_, [&](size_t index) { return families_[index].files; });
    merged_.defaultEvent = families_[common != candidates.end() ? *common : defaults_.front()].copies.front();
}

void EventMerger::finish()
{
    chooseDefault();
    std::map<size_t, std::vector<std::string>> partial;
    for (const Family& family : families_) {
        const std::string& name = merged_.events[family.copies.front()].name;
        if (family.files < files_)
            partial[family.files].push_back(name);
        if (family.periodsDiffer)
            merged_.diagnostics.add(periodsDiffer, {name});
        if (family.partlyExact)
            merged_.diagnostics.add(partlyExact, {name});
        if (family.copiesDiffer)
            merged_.diagnostics.add(copiesDiffer, {name});
    }
    for (const auto& [files, names] : partial)
        merged_.diagnostics.add(onlyInSome, {join(names, ", "), std::to_string(files_)}, files);
    if (!groupsDiffer_)
        return;
    for (Event& event : merged_.events)
        event.group = -1;
    if (families_.size() < merged_.events.size())
        merged_.diagnostics.add(groupsDiffer);
}

} // namespace pclens
