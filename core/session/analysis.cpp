#include "core/session/analysis.h"

#include "core/analysis/compare/comparison.h"
#include "core/metrics/catalog.h"
#include "core/metrics/top_down_models.h"
#include "core/metrics/usual_event.h"
#include "core/model/namesakes.h"
#include "core/session/work.h"
#include "core/support/wording.h"

#include <set>

namespace pclens {
namespace {

constexpr const char* currentMetricKey = "metric";
constexpr std::chrono::milliseconds glance(700);

constexpr DiagnosticKind brokenMetric{"broken-metric", Severity::Serious, PCLENS_TEXT("%2 has a mistake at %t3."),
                                      PCLENS_TEXT("Edit the metric to mend it.")};

/// A saved metric that does not bind keeps its place and its text, without a value.
Metric bindOrKeep(const Catalog& catalog, const MetricDefinition& definition)
{
    try {
        return catalog.metric(definition);
    } catch (const SyntaxError& error) {
        Metric metric = catalog.metric({definition.name, "\"\""});
        metric.expression = definition.expression;
        metric.diagnostics = {};
        metric.diagnostics.add(brokenMetric, {definition.name, nested(error.message())});
        return metric;
    }
}

/// Adds the built-in ratios between whole events that were recorded. One is enough for the same events: IPC says all
/// that CPI does.
void addRatios(const Catalog& catalog, std::vector<Metric>& metrics)
{
    std::set<MetricSet> covered;
    for (const Builtin& builtin : catalog.builtins()) {
        if (!builtin.available || builtin.expression.find('{') != std::string::npos)
            continue;
        // Level 1 of top-down is read as a whole, and the rest when it is asked for.
        const TopDownPart* part = topDownPart(builtin.name);
        if (builtin.group == topDownTitle && (part == nullptr || !part->parent.empty()))
            continue;
        Metric ratio = bindOrKeep(catalog, {builtin.name, builtin.expression});
        const MetricSet events = ratio.events();
        const auto isRecorded = [&](EventId id) { return catalog.profile().events[id].samples.size() > 0; };
        if (!ratio.additive && ratio.hasValue() && std::ranges::all_of(events, isRecorded) &&
            (covered.insert(events).second || part != nullptr) &&
            std::ranges::count(metrics, ratio.name, &Metric::name) == 0)
            metrics.push_back(std::move(ratio));
    }
}

std::string shownKey(const std::string& metricKey)
{
    return "shown." + metricKey;
}

/// Puts `dataset` wherever `profile` is one of the runs.
void replaceRun(std::vector<LabelledRun>& runs, const Profile* profile, const Dataset& dataset)
{
    for (LabelledRun& run : runs) {
        if (run.dataset.profile.get() == profile)
            run.dataset = dataset;
    }
}

/// A place in the code has different filters in a tree and in a flat table, while threads may share a name.
bool isSamePlace(const Subject& first, const Subject& second)
{
    return first.key == second.key && first.name == second.name && first.module == second.module &&
           (!isContextKey(first.key) || first.filter == second.filter) &&
           (first.key != Key::Function || placeInFilter(first.function) == placeInFilter(second.function));
}

/// Each of `added` replaces the one of `all` that it matches, or else comes last.
template <class Item, class Matches>
void addOrReplace(std::vector<Item>& all, const std::vector<Item>& added, Matches matches)
{
    for (const Item& item : added) {
        const auto old = std::ranges::find_if(all, [&](const Item& other) { return matches(item, other); });
        (old == all.end() ? all.emplace_back() : *old) = item;
    }
}

} // namespace

void Analysis::setSession(Session session, ReadOptions options)
{
    savedRuns_ = runs_ = std::move(session.runs);
    saved_ = workspace_ = std::move(session.workspace);
    places_ = {};
    edits_ = {};
    setData(std::move(session), std::move(options));
}

void Analysis::replaceData(Session session, ReadOptions options, bool isSavedFile)
{
    replaceRun(runs_, dataset_.profile.get(), session.dataset);
    replaceRun(savedRuns_, dataset_.profile.get(), session.dataset);
    if (isSavedFile) {
        addMissing(saved(), session, session.dataset);
        // Runs that were read again count as saved only as the very ones that are in use.
        for (LabelledRun& run : session.runs) {
            const auto own = std::ranges::find_if(runs_, [&](const LabelledRun& other) {
                return other.label == run.label && holdsSameSamples(*other.dataset.profile, *run.dataset.profile);
            });
            run = own != runs_.end() ? *own : run;
        }
        saved_ = session.workspace;
        savedRuns_ = session.runs;
    }
    setData(std::move(session), std::move(options));
}

void Analysis::setData(Session session, ReadOptions options)
{
    sources_ = std::move(session.sources);
    options_ = std::move(options);
    catalog_.reset();
    dataset_ = std::move(session.dataset);
    builtIn_.emplace(profile());
    cache_ = std::make_shared<ScanCache>();
    selected_ = storedSelection(workspace_);
    bindMetrics();
    announce(NewFigures | NewSelection | NewSearch | NewPruning | NewNotes | NewSources | NewRuns);
}

void Analysis::addMissing(const Session& base, const Session& theirs, const Dataset& open)
{
    Session ours{open, workspace_, sources_, runs_};
    addMissingWork(ours, base, theirs);
    workspace_ = std::move(ours.workspace);
    sources_ = std::move(ours.sources);
    runs_ = std::move(ours.runs);
    // Or undoing one's own step would take their work away with it.
    edits_.forEach([&](Workspace& state) { addMissingWork(state, base.workspace, theirs.workspace); });
}

void Analysis::addWorkOf(const Session& theirs, const Session& base)
{
    addMissing(base, theirs, dataset_);
    storeSelection(workspace_, selected_);
    bindMetrics();
    announce(NewMetrics | NewScope | NewPruning | NewNotes | NewSources | NewRuns);
}

void Analysis::refine(const Dataset& dataset)
{
    replaceRun(runs_, dataset.profile.get(), dataset);
    dataset_ = dataset;
    announce(NewCode | NewScope | NewSources | NewRuns);
}

void Analysis::setRuns(std::vector<LabelledRun> runs)
{
    runs_ = std::move(runs);
    announce(NewRuns);
}

bool Analysis::hasUnsavedWork() const
{
    return !workspace_.holdsSameWork(saved_) || runs_ != savedRuns_;
}

void Analysis::markSaved(const Workspace& saved, const std::vector<LabelledRun>& runs)
{
    savedRuns_ = runs;
    saved_ = saved;
    notify(0);
}

void Analysis::addWork(const Workspace& work, const std::vector<LabelledRun>& runs)
{
    if (!runs.empty()) {
        Session with{.dataset = dataset_, .runs = runs_ == savedRuns_ ? std::vector<LabelledRun>() : runs_};
        addMissingWork(with, {}, {.runs = runs});
        runs_ = std::move(with.runs);
    }
    edits_.leave(workspace_);
    addOrReplace(workspace_.metrics, work.metrics,
                 [](const auto& first, const auto& second) { return first.name == second.name; });
    addOrReplace(workspace_.notes, work.notes,
                 [](const Note& first, const Note& second) { return isSamePlace(first.subject, second.subject); });
    workspace_.filters = work.filters;
    bindMetrics();
    announce(NewMetrics | NewScope | NewNotes | NewRuns);
}

void Analysis::announce(unsigned what)
{
    if ((what & NewScope) != 0)
        scope_ = scopeOf(workspace_);
    if ((what & (NewRuns | NewSources)) != 0) {
        const bool hadOne = baseline_ != nullptr;
        chooseBaseline();
        what |= hadOne || baseline_ ? unsigned{NewScope} : 0U;
    }
    notify(what);
}

void Analysis::chooseBaseline()
{
    ComparisonRequest request{.definitions = workspace_.metrics, .sources = sourceFinder()};
    // A built-in metric may need other events on each run's CPU than on this one's.
    std::erase_if(request.definitions, [&](const MetricDefinition& definition) {
        const MetricDefinition* builtin = builtIn_->find(definition.name);
        return builtin != nullptr && *builtin == definition;
    });
    if (double threshold = 0; parseNumber(setting(settings::threshold), threshold) && threshold >= 1)
        request.threshold = threshold;
    if (const std::string better = setting(settings::higherIsBetter); better.starts_with("metric "))
        request.higherIsBetter = {better.substr(better.find(' ') + 1)};
    baseline_ = baselineOf(runs_, baselineLabel(), dataset_, request);
}

void Analysis::bindMetrics()
{
    catalog_ = builtIn_;
    for (const MetricDefinition& definition : workspace_.metrics)
        catalog_->define(definition);
    metrics_ = rawMetrics(profile());
    for (const MetricDefinition& definition : catalog_->definitions())
        metrics_.push_back(bindOrKeep(*catalog_, definition));
    addRatios(*catalog_, metrics_);
    chooseBaseline();
}

std::string Analysis::keyOf(const Metric& metric)
{
    return metric.expression.empty() && !metric.events().empty()
               ? "event:" + std::to_string(metric.events().front().index())
               : "metric:" + metric.name;
}

const Metric* Analysis::findMetric(const std::string& key) const
{
    const auto found = std::ranges::find(metrics_, key, keyOf);
    return found == metrics_.end() ? nullptr : &*found;
}

void Analysis::defineMetric(const MetricDefinition& definition, const std::string& oldName)
{
    edits_.leave(workspace_);
    const std::string& replaced = oldName.empty() ? definition.name : oldName;
    for (MetricDefinition& other : workspace_.metrics)
        other.expression = withNameReplaced(profile(), other.expression, replaced, definition.name);
    const auto old = std::ranges::find(workspace_.metrics, replaced, &MetricDefinition::name);
    (old == workspace_.metrics.end() ? workspace_.metrics.emplace_back() : *old) = definition;
    if (replaced == definition.name)
        workspace_.settings.erase(shownKey("metric:" + definition.name));
    renameInSettings(workspace_, replaced, definition.name);
    bindMetrics();
    announce(NewMetrics);
}

void Analysis::removeMetric(const std::string& name)
{
    edits_.leave(workspace_);
    std::erase_if(workspace_.metrics, [name](const MetricDefinition& definition) { return definition.name == name; });
    bindMetrics();
    announce(NewMetrics);
}

const Metric& Analysis::currentMetric() const
{
    if (const Metric* chosen = findMetric(setting(currentMetricKey)))
        return *chosen;
    const EventId event = usualEvent(profile());
    return metrics_[event ? event.index() : 0];
}

void Analysis::setCurrentMetric(const std::string& key)
{
    if (key == keyOf(currentMetric()))
        return;
    setSetting(currentMetricKey, key);
    announce(NewMetrics);
}

bool Analysis::isShown(const Metric& metric) const
{
    const bool unsampled =
        keyOf(metric).starts_with("event:") && profile().events[metric.events().front()].samples.size() == 0;
    return keyOf(metric) == keyOf(currentMetric()) || setting(shownKey(keyOf(metric)), unsampled ? "0" : "1") == "1";
}

std::vector<Metric> Analysis::shownMetrics() const
{
    std::vector<Metric> shown;
    std::ranges::copy_if(metrics_, std::back_inserter(shown), [this](const Metric& metric) { return isShown(metric); });
    return shown;
}

void Analysis::setShown(const std::string& key, bool shown)
{
    setSetting(shownKey(key), shown ? "1" : "0");
    if (!shown && key == keyOf(currentMetric())) {
        for (const Metric& other : shownMetrics()) {
            if (keyOf(other) != key) {
                setSetting(currentMetricKey, keyOf(other));
                break;
            }
        }
    }
    announce(NewMetrics);
}

void Analysis::addFilter(const FilterStep& step)
{
    std::vector<FilterStep> filters = workspace_.filters;
    if (std::ranges::count(filters, step) == 0)
        filters.push_back(step);
    setFilters(std::move(filters));
}

void Analysis::setFilters(std::vector<FilterStep> filters)
{
    if (filters == workspace_.filters)
        return;
    edits_.leave(workspace_);
    places_.leave({workspace_.filters, selected_});
    selectedAt_.reset();
    workspace_.filters = std::move(filters);
    announce(NewScope);
}

std::optional<Term> Analysis::timeRange() const
{
    for (const FilterStep& step : workspace_.filters) {
        if (std::optional<Term> time = timeRangeOf(step.expression))
            return time;
    }
    return std::nullopt;
}

Pruning Analysis::pruning() const
{
    return pruningOf(workspace_);
}

void Analysis::setPruning(const Pruning& pruning)
{
    storePruning(workspace_, pruning);
    announce(NewPruning);
}

const Note* Analysis::noteOn(const Subject& subject) const
{
    const auto found =
        std::ranges::find_if(workspace_.notes, [&](const Note& note) { return isSamePlace(note.subject, subject); });
    return found == workspace_.notes.end() ? nullptr : &*found;
}

void Analysis::setNote(const Subject& subject, const std::optional<std::string>& text)
{
    edits_.leave(workspace_);
    std::vector<Note>& notes = workspace_.notes;
    const Note* old = noteOn(subject);
    const auto place = old != nullptr ? notes.begin() + (old - notes.data()) : notes.insert(notes.end(), {subject});
    if (text)
        place->text = *text;
    else
        notes.erase(place);
    announce(NewNotes);
}

SourceFinder Analysis::sourceFinder() const
{
    return {sources_, setting(settings::sourceFolders), options_.symbols.sysroot, sourcePaths_};
}

void Analysis::setSourcePaths(std::vector<std::string> folders)
{
    if (std::exchange(sourcePaths_, std::move(folders)) != sourcePaths_ && dataset_)
        announce(NewSources);
}

void Analysis::setSetting(const std::string& key, const std::string& value, unsigned affects)
{
    const bool isNew = std::exchange(workspace_.settings[key], value) != value;
    if (isNew && baseline_ && (key == settings::threshold || key == settings::higherIsBetter))
        affects |= NewRuns;
    if (affects != 0)
        announce(affects);
}

void Analysis::select(const Subject& subject)
{
    if (subject == selected_)
        return;
    // Rows that the arrow keys only passed over are no places to go back to.
    const auto now = std::chrono::steady_clock::now();
    if (const auto before = std::exchange(selectedAt_, now); !before || now - *before > glance)
        places_.leave({workspace_.filters, selected_});
    selected_ = subject;
    storeSelection(workspace_, selected_);
    announce(NewSelection);
}

std::string Analysis::setting(const std::string& key, const std::string& fallback) const
{
    return settingOf(workspace_, key, fallback);
}

void Analysis::navigate(bool back)
{
    Place place{workspace_.filters, selected_};
    places_.go(back, place);
    selectedAt_.reset();
    const bool filtersChange = place.first != workspace_.filters;
    if (filtersChange)
        edits_.leave(workspace_);
    std::tie(workspace_.filters, selected_) = place;
    storeSelection(workspace_, selected_);
    announce(filtersChange ? NewScope | NewSelection : NewSelection);
}

void Analysis::undo(bool back)
{
    const Workspace left = workspace_;
    edits_.go(back, workspace_);
    workspace_.settings = left.settings;
    // Only a renaming puts another name in a metric's place.
    for (size_t i = 0; i < left.metrics.size() && left.metrics.size() == workspace_.metrics.size(); ++i)
        renameInSettings(workspace_, left.metrics[i].name, workspace_.metrics[i].name);
    bindMetrics();
    announce(NewMetrics | NewScope | NewNotes);
}

} // namespace pclens
