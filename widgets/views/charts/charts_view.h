#pragma once

#include "core/present/charts/series_choice.h"
#include "core/query/contents.h"
#include "widgets/views/view.h"

class QActionGroup;
class QCheckBox;
class QMenu;
class QSpinBox;

namespace pclens {

class MetricChoice;
class PlotView;
class SeriesTables;

/// The Charts tab: ratios over time or rows, histograms, statistics, heat maps, scatter plots, the instruction mix
/// and top-down.
///
/// A mode keeps its choices in the session under a name that sessions have always used. Ratios and histograms each have
/// two such names, and go by the one that showMode() was given last.
class ChartsView : public View {
    Q_OBJECT

public:
    explicit ChartsView(Controller& controller);

    /// Takes "ratio", "counters", "histogram", "distribution", "mix" or "topdown", and returns false for any other
    /// name.
    bool showMode(const QString& name) override;

    [[nodiscard]] std::optional<Picture> picture() const override;
    [[nodiscard]] bool hasCsv() const override { return showsContent() && chart_; }
    [[nodiscard]] std::string csv() const override;
    [[nodiscard]] std::vector<Export> exports() const override;
    void copy() const override;
    [[nodiscard]] bool canSearch() const override { return series_ != nullptr; }

protected:
    void refresh() override;
    void showSelection() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Mode : uint8_t { Ratios, Histogram, Statistics, HeatMap, Scatter, Mix, TopDown };

    // chart_choices.cpp
    void addControls();
    void addLabelled(QWidget* control, const char* name, const QString& label);
    void chooseMode(Mode mode);
    /// Finds the mode to show, and makes the controls those of that mode.
    void restoreMode();
    void restoreKey(const Contents& contents, bool isChosen);
    void restoreChoices();
    void fillMetricsMenu();
    [[nodiscard]] std::string nameFor(Mode mode) const;
    [[nodiscard]] std::string choice(const std::string& key, const std::string& fallback = {}) const;
    /// Stores a choice in the session and shows its effect.
    void choose(const std::string& key, const std::string& value);
    /// None for the input's single values.
    [[nodiscard]] std::optional<Key> chosenKey() const;
    [[nodiscard]] std::vector<Metric> chosenMetrics() const;
    [[nodiscard]] std::vector<Metric> fallbackMetrics() const;
    /// Whether the histogram's table lists every metric, so that there is no need to choose any.
    [[nodiscard]] bool listsAllMetrics() const;
    [[nodiscard]] SeriesChoice seriesChoice() const;

    void follow(unsigned what);
    void showChart(const std::shared_ptr<const ChartPlot>& chart, Diagnostics caveats);
    void showSeries(const std::shared_ptr<const ChosenSeries>& series);
    void pick(PlotItem item);
    void activate(PlotItem item);
    [[nodiscard]] std::vector<Interval> inSight() const;

    Mode mode_ = Mode::Ratios;
    std::string name_;            ///< Starts the keys of the mode's choices.
    std::vector<Metric> offered_; ///< Kept, because finding them binds every built-in metric.

    QActionGroup* modes_;
    QMenu* metrics_;
    MetricChoice* mixed_;
    QComboBox* style_;
    QComboBox* by_;
    QSpinBox* count_;
    QSpinBox* skip_;
    QCheckBox* perCpu_;
    QCheckBox* logValues_;
    QCheckBox* logCounts_;
    QCheckBox* skid_;
    QMenu* markers_;
    PlotView* plot_;
    SeriesTables* tables_;

    std::shared_ptr<const ChartPlot> chart_;
    std::shared_ptr<const ChosenSeries> series_; ///< Null unless a histogram or statistics are shown.
    bool valuesHold_ = false;                    ///< Nothing has changed that bears on the values of `series_`.
    std::optional<Term> anchor_;                 ///< The slice from which Shift and an arrow key stretch the selection.
};

} // namespace pclens
