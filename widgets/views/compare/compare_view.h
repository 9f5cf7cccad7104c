#pragma once

#include "core/analysis/compare/comparison.h"
#include "widgets/views/view.h"

class QMenu;
class QScrollArea;
class QSplitter;
class QToolButton;

namespace pclens {

class CompareCanvas;
class CompareControls;
class ComparisonTable;
class DistributionCanvas;
class RunsPanel;

/// Sets the controller's runs against each other.
class CompareView : public View {
    Q_OBJECT

public:
    explicit CompareView(Controller& controller);

    /// The chart that is shown; with the table, the bars.
    [[nodiscard]] std::optional<Picture> picture() const override;
    [[nodiscard]] bool hasCsv() const override;
    [[nodiscard]] std::string csv() const override;
    [[nodiscard]] std::vector<Export> exports() const override;
    void copy() const override;
    [[nodiscard]] bool canSearch() const override { return true; }

private:
    void refresh() override;
    void showComparison();
    void showChart();
    void showHistograms();
    void showCaveats();
    void showContext();
    [[nodiscard]] QWidget* makeContent();
    void addMenuTo(QWidget* part) const;
    void addRowActions(QMenu* menu, const ComparedRow* row);
    /// The kind of the rows that can be seen.
    [[nodiscard]] Key shownKey() const;
    [[nodiscard]] bool isPlain(const ComparedRow& row) const;
    [[nodiscard]] bool hasLines(const ComparedRow& row) const;
    /// Selects `row` in the open profile. A `closer` look leads from a function to its lines, and from there to the
    /// code.
    void pick(const ComparedRow& row, bool closer);
    void leaveLines();

    CompareControls* choices_;
    RunsPanel* runs_;
    QWidget* mismatchLine_;
    QLabel* mismatch_;
    QWidget* withinLine_;
    QLabel* within_;
    QLabel* headline_;
    QLabel* summary_;
    QToolButton* caveatsButton_;
    QSplitter* tables_;
    ComparisonTable* table_;
    ComparisonTable* rollUp_;
    CompareCanvas* canvas_;
    QScrollArea* chartArea_;
    QLabel* histogramTitle_;
    DistributionCanvas* histograms_;
    QStackedWidget* charts_; ///< The chart area, and then the histograms.
    BackgroundJob charting_;
    BackgroundJob selecting_;
    std::shared_ptr<const Comparison> comparison_;
    std::vector<LabelledRun> compared_;   ///< The runs of `comparison_`.
    const ComparedRow* picked_ = nullptr; ///< One of its rows.
    std::optional<Picture> chart_;
    std::optional<ComparedFunction> cameFrom_; ///< The row to return to when the functions are back.
};

} // namespace pclens
