// Joining removes nothing. Where both sides changed a metric, the file's version gets a name like ipc_2. Where both
// changed a note, the texts are joined.

#include "core/session/work.h"

#include <ranges>

namespace pclens {
namespace {

bool covers(const MetricDefinition& own, const MetricDefinition& other)
{
    return own == other;
}

/// Labels are in the language of the window that made them.
bool covers(const FilterStep& own, const FilterStep& other)
{
    return own.edit == other.edit && own.expression == other.expression;
}

bool covers(const Note& own, const Note& other)
{
    return own.subject == other.subject && own.text.find(other.text) != std::string::npos;
}

bool covers(const LabelledRun& own, const LabelledRun& other)
{
    return own.label == other.label && holdsSameSamples(*own.dataset.profile, *other.dataset.profile);
}

template <class Item>
std::vector<Item> missingFrom(const std::vector<Item>& ours, const std::vector<Item>& base, std::vector<Item> theirs)
{
    std::erase_if(theirs, [&](const Item& item) {
        const auto coversItem = [&](const Item& own) { return covers(own, item); };
        return std::ranges::any_of(ours, coversItem) || std::ranges::any_of(base, coversItem);
    });
    return theirs;
}

void addMetric(std::vector<MetricDefinition>& ours, const std::vector<MetricDefinition>& base, MetricDefinition metric)
{
    const auto own = std::ranges::find(ours, metric.name, &MetricDefinition::name);
    if (own != ours.end() && std::ranges::count(base, *own) > 0) {
        *own = std::move(metric);
        return;
    }
    const std::string name = metric.name;
    for (int number = 2; std::ranges::count(ours, metric.name, &MetricDefinition::name) > 0; ++number)
        metric.name = name + '_' + std::to_string(number);
    ours.push_back(std::move(metric));
}

void addNote(std::vector<Note>& ours, const std::vector<Note>& base, const Note& note)
{
    const auto own = std::ranges::find(ours, note.subject, &Note::subject);
    if (own == ours.end())
        ours.push_back(note);
    else if (covers(note, *own) || std::ranges::count(base, *own) > 0)
        *own = note;
    else
        own->text += '\n' + note.text;
}

} // namespace

bool holdsSameSamples(const Profile& first, const Profile& second)
{
    const auto holdSame = [](const Event& one, const Event& other) {
        const Samples& samples = one.samples;
        return one.name == other.name && samples.size() == other.samples.size() &&
               std::ranges::all_of(std::views::iota(size_t{0}, samples.size()), [&](size_t i) {
                   return samples.weight[i] == other.samples.weight[i] && samples.time[i] == other.samples.time[i];
               });
    };
    return &first == &second || std::ranges::equal(first.events, second.events, holdSame);
}

Session workMissingFrom(const Session& ours, const Session& base, const Session& theirs)
{
    const auto missing = [&](auto list) {
        return missingFrom(ours.workspace.*list, base.workspace.*list, theirs.workspace.*list);
    };
    return {.workspace = {missing(&Workspace::metrics), missing(&Workspace::filters), missing(&Workspace::notes)},
            .runs = missingFrom(ours.runs, base.runs, theirs.runs)};
}

void addMissingWork(Workspace& ours, const Workspace& base, const Workspace& theirs)
{
    for (const MetricDefinition& metric : missingFrom(ours.metrics, base.metrics, theirs.metrics))
        addMetric(ours.metrics, base.metrics, metric);
    for (const FilterStep& filter : missingFrom(ours.filters, base.filters, theirs.filters))
        ours.filters.push_back(filter);
    for (const Note& note : missingFrom(ours.notes, base.notes, theirs.notes))
        addNote(ours.notes, base.notes, note);
    for (const auto& [key, value] : theirs.settings) {
        const auto before = base.settings.find(key);
        const auto [own, isNew] = ours.settings.try_emplace(key, value);
        if (before != base.settings.end() && before->second == own->second)
            own->second = value;
    }
}

void addMissingWork(Session& ours, const Session& base, const Session& theirs)
{
    addMissingWork(ours.workspace, base.workspace, theirs.workspace);
    for (LabelledRun& run : missingFrom(ours.runs, base.runs, theirs.runs)) {
        if (holdsSameSamples(*run.dataset.profile, *ours.dataset.profile))
            run.dataset = ours.dataset;
        ours.runs.push_back(std::move(run));
    }
    ours.sources.insert(theirs.sources.begin(), theirs.sources.end());
}

} // namespace pclens
