#pragma once

#include "core/analysis/baseline.h"
#include "core/formats/read_options.h"
#include "core/session/settings.h"

#include <chrono>

namespace pclens {

/// All that a query on another thread needs, as it was when the query started.
struct Snapshot {
    Dataset dataset;
    Scope scope;
    std::shared_ptr<ScanCache> cache;
    std::shared_ptr<const Baseline> baseline{}; ///< Null if none is chosen.
};

/// The states before and after the present one, as in a browser.
template <class State>
class History {
public:
    /// Call this with the present state just before it changes.
    void leave(State present)
    {
        past_.push_back(std::move(present));
        future_.clear();
    }

    [[nodiscard]] bool canGo(bool back) const { return !(back ? past_ : future_).empty(); }

    /// Swaps `present` for the state before or after it.
    void go(bool back, State& present)
    {
        if (!canGo(back))
            return;
        std::vector<State>& from = back ? past_ : future_;
        (back ? future_ : past_).push_back(std::exchange(present, std::move(from.back())));
        from.pop_back();
    }

    template <class Change>
    void forEach(Change change)
    {
        for (std::vector<State>* states : {&past_, &future_}) {
            for (State& state : *states)
                change(state);
        }
    }

private:
    std::vector<State> past_;
    std::vector<State> future_;
};

/// A dataset and all that the user has made of it: metrics, filters, notes, the selection, the runs and the baseline,
/// with their history. The window and the command line both work through it, and a Session is what it saves.
class Analysis {
public:
    /// What a change touches.
    enum News : uint16_t {
        NewData = 1,
        NewMetrics = 2, ///< Also which are shown, and which is current.
        NewScope = 4,
        NewSelection = 8,
        NewSearch = 16,
        NewPruning = 32,
        NewNotes = 64,
        NewSources = 128,
        NewRuns = 256,
        NewCode = 512, ///< Comes with NewScope, since figures may change.
        NewFigures = NewData | NewMetrics | NewScope,
    };

    Analysis() = default;
    Analysis(const Analysis&) = delete;
    Analysis& operator=(const Analysis&) = delete;
    virtual ~Analysis() = default;

    /// `options` are those that it was read with. Their sysroot is also searched for source files.
    void setSession(Session session, ReadOptions options = {});
    /// Takes the dataset and the sources of `session`, and keeps the work, saved or not, and its history. If it comes
    /// from the file that the work is saved in, what was added there meanwhile is added here.
    void replaceData(Session session, ReadOptions options, bool isSavedFile);
    /// Takes another code map of the same profile, and keeps all else.
    void refine(const Dataset& dataset);
    [[nodiscard]] const ReadOptions& readOptions() const { return options_; }

    /// The runs that are compared. They count as unsaved work.
    [[nodiscard]] const std::vector<LabelledRun>& runs() const { return runs_; }
    void setRuns(std::vector<LabelledRun> runs);
    /// The label of the runs that every view sets the open profile against; "" for none. Whatever changes its
    /// verdicts comes with NewScope.
    [[nodiscard]] std::string baselineLabel() const { return setting(settings::baseline); }
    void setBaseline(const std::string& label) { setSetting(settings::baseline, label, NewRuns); }

    [[nodiscard]] const Dataset& dataset() const { return dataset_; }
    [[nodiscard]] const Profile& profile() const { return *dataset_.profile; }
    [[nodiscard]] const Workspace& workspace() const { return workspace_; }
    [[nodiscard]] const Catalog& catalog() const { return *catalog_; }
    [[nodiscard]] Snapshot snapshot() const { return {dataset_, scope_, cache_, baseline_}; }

    /// Whether there is work, as opposed to a way of looking, that `markSaved` has not seen.
    [[nodiscard]] bool hasUnsavedWork() const;
    void markSaved(const Workspace& saved, const std::vector<LabelledRun>& runs = {});
    /// The dataset, with the work that `markSaved` saw last.
    [[nodiscard]] Session saved() const { return {dataset_, saved_, {}, savedRuns_}; }
    /// Adds the work that was done elsewhere to get from `base` to `theirs`. Undo does not take it away.
    void addWorkOf(const Session& theirs, const Session& base);
    /// Takes the filters of `work`, and adds its metrics and notes, in one step that can be undone. Any `runs` take the
    /// place of the saved ones.
    void addWork(const Workspace& work, const std::vector<LabelledRun>& runs);

    /// The events in file order, then the user's metrics, and then the built-in ratios that the events allow.
    [[nodiscard]] const std::vector<Metric>& metrics() const { return metrics_; }
    /// Names a metric in settings. Its name would not do, since events may share one.
    [[nodiscard]] static std::string keyOf(const Metric& metric);
    /// Null if there is none with this key.
    [[nodiscard]] const Metric* findMetric(const std::string& key) const;
    /// Replaces the metric called `oldName`, if there is one; references to it follow a new name.
    void defineMetric(const MetricDefinition& definition, const std::string& oldName = {});
    void removeMetric(const std::string& name);

    /// The one that views are ordered and sized by.
    [[nodiscard]] const Metric& currentMetric() const;
    void setCurrentMetric(const std::string& key);
    /// Those with a column, the current one among them.
    [[nodiscard]] std::vector<Metric> shownMetrics() const;
    [[nodiscard]] bool isShown(const Metric& metric) const;
    void setShown(const std::string& key, bool shown);

    [[nodiscard]] const Scope& scope() const { return scope_; }
    void addFilter(const FilterStep& step);
    void setFilters(std::vector<FilterStep> filters);
    /// The filter that is a plain time range, if there is one.
    [[nodiscard]] std::optional<Term> timeRange() const;

    [[nodiscard]] Pruning pruning() const;
    void setPruning(const Pruning& pruning);

    /// Null if `subject` has no note or bookmark.
    [[nodiscard]] const Note* noteOn(const Subject& subject) const;
    /// An empty text makes a bookmark, and none removes it.
    void setNote(const Subject& subject, const std::optional<std::string>& text);

    [[nodiscard]] SourceFinder sourceFinder() const;
    /// Folders to search for source files, whatever is open.
    void setSourcePaths(std::vector<std::string> folders);

    /// Its filter is "" if nothing is selected.
    [[nodiscard]] const Subject& selected() const { return selected_; }
    void select(const Subject& subject);

    [[nodiscard]] std::string setting(const std::string& key, const std::string& fallback = {}) const;
    /// `affects` combines values of News. A view's own settings concern nobody else.
    void setSetting(const std::string& key, const std::string& value, unsigned affects = 0);

    /// Back and forward step through filters and selections; undo and redo through metrics, filters and notes.
    [[nodiscard]] bool canNavigate(bool back) const { return places_.canGo(back); }
    void navigate(bool back);
    [[nodiscard]] bool canUndo(bool back) const { return edits_.canGo(back); }
    void undo(bool back);

protected:
    /// Called after each change. `what` combines values of News, and is 0 if only what is saved has changed.
    virtual void notify(unsigned /*what*/) {}

private:
    using Place = std::pair<std::vector<FilterStep>, Subject>;

    void setData(Session session, ReadOptions options);
    void addMissing(const Session& base, const Session& theirs, const Dataset& open);
    void bindMetrics();
    void chooseBaseline();
    /// Brings what follows from the workspace up to date, and notifies.
    void announce(unsigned what);

    Dataset dataset_;
    Workspace workspace_;
    Workspace saved_;
    SourceTexts sources_;
    std::vector<std::string> sourcePaths_;
    ReadOptions options_;
    std::vector<LabelledRun> runs_;
    std::vector<LabelledRun> savedRuns_;
    Subject selected_;
    History<Place> places_;
    History<Workspace> edits_;
    std::optional<std::chrono::steady_clock::time_point> selectedAt_;

    std::optional<Catalog> builtIn_; ///< Without the user's metrics.
    std::optional<Catalog> catalog_;
    std::vector<Metric> metrics_;
    Scope scope_;
    std::shared_ptr<ScanCache> cache_;
    std::shared_ptr<const Baseline> baseline_;
};

} // namespace pclens
