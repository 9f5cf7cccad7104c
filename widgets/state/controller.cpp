#include "widgets/state/controller.h"

#include "core/metrics/renaming.h"
#include "core/session/settings.h"
#include "core/support/wording.h"
#include "widgets/common/background_job.h"

namespace pclens {
namespace {

constexpr const char* currentMetricKey = "metric";
constexpr qint64 glanceMilliseconds = 700;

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
           (!isContextKey(first.key) || first.filter == second.filter);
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

void Controller::setSession(Session session, ReadOptions options)
{
    sources_ = std::move(session.sources);
    options_ = std::move(options);
    savedRuns_ = runs_ = std::move(session.runs);
    catalog_.reset();
    BackgroundJob::discard(std::make_shared<Dataset>(std::exchange(dataset_, std::move(session.dataset))));
    saved_ = workspace_ = std::move(session.workspace);
    cache_ = std::make_shared<ScanCache>();
    selection_ = storedSelection(workspace_);
    search_.clear();
    places_ = {};
    edits_ = {};
    bindMetrics();
    announce(NewFigures | NewSelection | NewSearch | NewPruning | NewNotes | NewSources | NewRuns);
}

void Controller::replaceData(Session session, ReadOptions options)
{
    session.workspace = workspace_;
    session.runs = runs_;
    replaceRun(session.runs, dataset_.profile.get(), session.dataset);
    const Workspace saved = saved_;
    const std::vector<LabelledRun> savedRuns = runs_ == savedRuns_ ? session.runs : savedRuns_;
    setSession(std::move(session), std::move(options));
    markSaved(saved, savedRuns);
}

void Controller::refine(const Dataset& dataset)
{
    replaceRun(runs_, dataset.profile.get(), dataset);
    BackgroundJob::discard(std::exchange(dataset_, dataset).code);
    announce(NewCode | NewScope | NewSources | NewRuns);
}

void Controller::setRuns(std::vector<LabelledRun> runs)
{
    runs_ = std::move(runs);
    announce(NewRuns);
}

bool Controller::hasUnsavedWork() const
{
    return !workspace_.holdsSameWork(saved_) || runs_ != savedRuns_;
}

void Controller::markSaved(const Workspace& saved, const std::vector<LabelledRun>& runs)
{
    savedRuns_ = runs;
    saved_ = saved;
    emit savedStateChanged();
}

void Controller::addWork(const Workspace& work)
{
    edits_.leave(workspace_);
    addOrReplace(workspace_.metrics, work.metrics,
                 [](const auto& first, const auto& second) { return first.name == second.name; });
    addOrReplace(workspace_.notes, work.notes,
                 [](const Note& first, const Note& second) { return isSamePlace(first.subject, second.subject); });
    workspace_.filters = work.filters;
    bindMetrics();
    announce(NewMetrics | NewScope | NewNotes);
}

void Controller::announce(unsigned what)
{
    emit changed(what);
    emit savedStateChanged();
}

void Controller::bindMetrics()
{
    catalog_.emplace(profile());
    for (const MetricDefinition& definition : workspace_.metrics)
        catalog_->define(definition);
    metrics_ = rawMetrics(profile());
    for (const MetricDefinition& definition : catalog_->definitions())
        metrics_.push_back(bindOrKeep(*catalog_, definition));
}

std::string Controller::keyOf(const Metric& metric)
{
    return metric.expression.empty() && !metric.events().empty()
               ? "event:" + std::to_string(metric.events().front().index())
               : "metric:" + metric.name;
}

const Metric* Controller::findMetric(const std::string& key) const
{
    const auto found = std::ranges::find(metrics_, key, keyOf);
    return found == metrics_.end() ? nullptr : &*found;
}

void Controller::defineMetric(const MetricDefinition& definition, const std::string& oldName)
{
    edits_.leave(workspace_);
    const std::string& replaced = oldName.empty() ? definition.name : oldName;
    for (MetricDefinition& other : workspace_.metrics)
        other.expression = withNameReplaced(profile(), other.expression, replaced, definition.name);
    const auto old = std::ranges::find(workspace_.metrics, replaced, &MetricDefinition::name);
    (old == workspace_.metrics.end() ? workspace_.metrics.emplace_back() : *old) = definition;
    // The current metric, and each view's own choices.
    for (auto& [key, value] : workspace_.settings) {
        if (value == "metric:" + replaced)
            value = "metric:" + definition.name;
    }
    workspace_.settings.erase(shownKey("metric:" + definition.name));
    bindMetrics();
    announce(NewMetrics);
}

void Controller::removeMetric(const std::string& name)
{
    edits_.leave(workspace_);
    std::erase_if(workspace_.metrics, [name](const MetricDefinition& definition) { return definition.name == name; });
    bindMetrics();
    announce(NewMetrics);
}

const Metric& Controller::currentMetric() const
{
    if (const Metric* chosen = findMetric(setting(currentMetricKey)))
        return *chosen;
    for (const EventId event : profile().events.ids()) {
        if (profile().events[event].samples.size() > 0)
            return metrics_[event.index()];
    }
    return metrics_.front();
}

void Controller::setCurrentMetric(const std::string& key)
{
    if (key == keyOf(currentMetric()))
        return;
    setSetting(currentMetricKey, key);
    announce(NewMetrics);
}

bool Controller::isShown(const Metric& metric) const
{
    const bool unsampled =
        keyOf(metric).starts_with("event:") && profile().events[metric.events().front()].samples.size() == 0;
    return keyOf(metric) == keyOf(currentMetric()) || setting(shownKey(keyOf(metric)), unsampled ? "0" : "1") == "1";
}

std::vector<Metric> Controller::shownMetrics() const
{
    std::vector<Metric> shown;
    std::ranges::copy_if(metrics_, std::back_inserter(shown), [this](const Metric& metric) { return isShown(metric); });
    return shown;
}

void Controller::setShown(const std::string& key, bool shown)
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

Scope Controller::scope() const
{
    Scope scope;
    for (const FilterStep& step : workspace_.filters) {
        if (step.edit)
            scope.edits.push_back({*step.edit, parsePcFilter(step.expression)});
        else
            scope.where = both(scope.where, parsePcFilter(step.expression));
    }
    scope.inlines = setting(settings::inlines) != "0";
    scope.deskid = setting(settings::deskid) != "0";
    return scope;
}

void Controller::addFilter(const FilterStep& step)
{
    std::vector<FilterStep> filters = workspace_.filters;
    if (std::ranges::count(filters, step) == 0)
        filters.push_back(step);
    setFilters(std::move(filters));
}

void Controller::setFilters(std::vector<FilterStep> filters)
{
    if (filters == workspace_.filters)
        return;
    edits_.leave(workspace_);
    places_.leave({workspace_.filters, selection_});
    sinceSelection_.invalidate();
    workspace_.filters = std::move(filters);
    announce(NewScope);
}

std::optional<Term> Controller::timeRange() const
{
    for (const FilterStep& step : workspace_.filters) {
        if (std::optional<Term> time = timeRangeOf(step.expression))
            return time;
    }
    return std::nullopt;
}

void Controller::setTimeRange(const std::optional<Term>& time)
{
    std::vector<FilterStep> filters = workspace_.filters;
    std::erase_if(filters, [](const FilterStep& step) { return timeRangeOf(step.expression).has_value(); });
    if (time)
        filters.push_back(selectionOf(*time).only());
    setFilters(std::move(filters));
}

Pruning Controller::pruning() const
{
    const auto stored = [this](const char* key) -> std::optional<double> {
        double value = 0;
        return parseNumber(setting(key), value) && value >= 0 ? std::optional(value) : std::nullopt;
    };
    return {stored("prune.budget").value_or(0), stored("prune.io-calls"),
            stored("prune.io-bytes"),           stored("prune.thread-set-up") == 1,
            stored("prune.idle-calls") == 1,    stored("prune.call-floor").value_or(0)};
}

void Controller::setPruning(const Pruning& pruning)
{
    const auto store = [this](const char* key, std::optional<double> value) {
        setSetting(key, value ? QString::number(*value).toStdString() : "");
    };
    store("prune.budget", pruning.budget);
    store("prune.io-calls", pruning.ioCalls);
    store("prune.io-bytes", pruning.ioBytes);
    store("prune.thread-set-up", pruning.threadSetUp ? 1 : 0);
    store("prune.idle-calls", pruning.idleCalls ? 1 : 0);
    store("prune.call-floor", pruning.callFloor);
    announce(NewPruning);
}

const Note* Controller::noteOn(const Subject& subject) const
{
    const auto found =
        std::ranges::find_if(workspace_.notes, [&](const Note& note) { return isSamePlace(note.subject, subject); });
    return found == workspace_.notes.end() ? nullptr : &*found;
}

void Controller::setNote(const Subject& subject, const std::optional<std::string>& text)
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

SourceFinder Controller::sourceFinder() const
{
    return {sources_, setting(settings::sourceFolders), options_.symbols.sysroot, sourcePaths_};
}

void Controller::setSourcePaths(std::vector<std::string> folders)
{
    if (std::exchange(sourcePaths_, std::move(folders)) != sourcePaths_ && dataset_)
        announce(NewSources);
}

void Controller::setSetting(const std::string& key, const std::string& value, unsigned affects)
{
    workspace_.settings[key] = value;
    if (affects != 0)
        announce(affects);
}

void Controller::select(const Selection& selection)
{
    if (selection == selection_)
        return;
    // Rows that the arrow keys only passed over are no places to go back to.
    if (!sinceSelection_.isValid() || sinceSelection_.elapsed() > glanceMilliseconds)
        places_.leave({workspace_.filters, selection_});
    sinceSelection_.start();
    selection_ = selection;
    selection_.store(workspace_);
    announce(NewSelection);
}

void Controller::setSearch(const QString& text)
{
    if (std::exchange(search_, text) != text)
        announce(NewSearch);
}

std::string Controller::setting(const std::string& key, const std::string& fallback) const
{
    const auto found = workspace_.settings.find(key);
    return found == workspace_.settings.end() ? fallback : found->second;
}

void Controller::navigate(bool back)
{
    Place place{workspace_.filters, selection_};
    places_.go(back, place);
    sinceSelection_.invalidate();
    const bool filtersChange = place.first != workspace_.filters;
    if (filtersChange)
        edits_.leave(workspace_);
    std::tie(workspace_.filters, selection_) = place;
    selection_.store(workspace_);
    announce(filtersChange ? NewScope | NewSelection : NewSelection);
}

void Controller::undo(bool back)
{
    const std::map<std::string, std::string> settings = workspace_.settings;
    edits_.go(back, workspace_);
    workspace_.settings = settings;
    bindMetrics();
    announce(NewMetrics | NewScope | NewNotes);
}

} // namespace pclens
