#pragma once

#include "core/analysis/baseline.h"
#include "core/formats/read_options.h"
#include "core/query/sample_scan.h"
#include "widgets/common/history.h"
#include "widgets/common/selection.h"

#include <QElapsedTimer>
#include <QObject>

namespace pclens {

/// All that a query on another thread needs, as it was when the query started.
struct Snapshot {
    Dataset dataset;
    Scope scope;
    std::shared_ptr<ScanCache> cache;
    std::shared_ptr<const Baseline> baseline{}; ///< Null if none is chosen.
};

/// Owns the window's state: the dataset, its metrics, the filters and the selection. Views read it and ask it for
/// changes; they never talk to each other.
class Controller : public QObject {
    Q_OBJECT

public:
    enum Change : uint16_t {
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

    using QObject::QObject;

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
    /// The label of the runs that every view sets the open profile against; "" for none. A change comes as NewScope.
    [[nodiscard]] std::string baselineLabel() const { return setting("baseline"); }
    void setBaseline(const std::string& label) { setSetting("baseline", label, NewScope | NewRuns); }

    [[nodiscard]] const Dataset& dataset() const { return dataset_; }
    [[nodiscard]] const Profile& profile() const { return *dataset_.profile; }
    [[nodiscard]] const Workspace& workspace() const { return workspace_; }
    [[nodiscard]] const Catalog& catalog() const { return *catalog_; }
    [[nodiscard]] Snapshot snapshot() const { return {dataset_, scope(), cache_}; }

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

    /// The events in file order, then the user's metrics.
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

    [[nodiscard]] Scope scope() const;
    void addFilter(const FilterStep& step);
    void setFilters(std::vector<FilterStep> filters);
    /// The filter that is a plain time range, if there is one. Setting it replaces it.
    [[nodiscard]] std::optional<Term> timeRange() const;
    void setTimeRange(const std::optional<Term>& time);

    [[nodiscard]] Pruning pruning() const;
    void setPruning(const Pruning& pruning);

    /// Null if `subject` has no note or bookmark.
    [[nodiscard]] const Note* noteOn(const Subject& subject) const;
    /// An empty text makes a bookmark, and none removes it.
    void setNote(const Subject& subject, const std::optional<std::string>& text);

    [[nodiscard]] SourceFinder sourceFinder() const;
    /// Folders to search for source files, whatever is open.
    void setSourcePaths(std::vector<std::string> folders);

    [[nodiscard]] const Selection& selection() const { return selection_; }
    /// `cost` is the one that its row shows.
    void select(const Selection& selection, Cost cost = Cost::Self);
    /// For when another view comes to show the selection.
    void setSelectedCost(Cost cost) { selectedCost_ = cost; }
    /// The filter that keeps, or else removes, the samples that the selection's row shows.
    [[nodiscard]] FilterStep filterForSelection(bool keep) const;

    [[nodiscard]] const QString& search() const { return search_; }
    void setSearch(const QString& text);

    [[nodiscard]] std::string setting(const std::string& key, const std::string& fallback = {}) const;
    /// `affects` combines values of Change. A view's own settings concern nobody else.
    void setSetting(const std::string& key, const std::string& value, unsigned affects = 0);

    /// Back and forward step through filters and selections; undo and redo through metrics, filters and notes.
    [[nodiscard]] bool canNavigate(bool back) const { return places_.canGo(back); }
    void navigate(bool back);
    [[nodiscard]] bool canUndo(bool back) const { return edits_.canGo(back); }
    void undo(bool back);

signals:
    /// `what` combines values of Change.
    void changed(unsigned what);
    void savedStateChanged();
    /// The user wants a closer look at the selection.
    void detailRequested();

private:
    using Place = std::pair<std::vector<FilterStep>, Selection>;

    void setData(Session session, ReadOptions options);
    void addMissing(const Session& base, const Session& theirs, const Dataset& open);
    void bindMetrics();
    void announce(unsigned what);

    Dataset dataset_;
    Workspace workspace_;
    Workspace saved_;
    SourceTexts sources_;
    std::vector<std::string> sourcePaths_;
    ReadOptions options_;
    std::vector<LabelledRun> runs_;
    std::vector<LabelledRun> savedRuns_;
    std::optional<Catalog> catalog_;
    std::vector<Metric> metrics_;
    std::shared_ptr<ScanCache> cache_;
    Selection selection_;
    Cost selectedCost_ = Cost::Self;
    QString search_;
    History<Place> places_;
    History<Workspace> edits_;
    QElapsedTimer sinceSelection_;
};

} // namespace pclens
