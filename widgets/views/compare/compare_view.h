#pragma once

#include "core/present/comparison/columns.h"
#include "core/present/plot.h"
#include "widgets/views/view.h"

class QMenu;
class QSplitter;
class QToolButton;

namespace pclens {

class CompareControls;
class FlameGraph;
class PlotView;
class RunsPanel;
class SheetView;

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
    void showTables();
    void showPlot(Plot plot);
    void showCaveats();
    void showContext();
    [[nodiscard]] QWidget* makeContent();
    void connectRows();
    void addRowActions(QMenu& menu, const ComparedRow& row);
    /// Nothing for a bin of a histogram.
    [[nodiscard]] std::optional<ComparedRow> rowOf(PlotItem item) const;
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
    QLabel* findings_;
    QLabel* summary_;
    QToolButton* caveatsButton_;
    QSplitter* tables_;
    SheetView* table_;
    SheetView* rollUp_;
    PlotView* chart_;
    BackgroundJob charting_;
    BackgroundJob selecting_;
    std::shared_ptr<const Comparison> comparison_;
    std::vector<LabelledRun> compared_;   ///< The runs of `comparison_`.
    const ComparedRow* picked_ = nullptr; ///< One of its rows.
    std::vector<const ComparedRow*> tableRows_;
    std::shared_ptr<const FlameGraph> flame_;  ///< While it is shown.
    std::optional<ComparedFunction> cameFrom_; ///< The row to return to when the functions are back.
};

} // namespace pclens
