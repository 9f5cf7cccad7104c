#pragma once

#include "core/compare/comparison.h"
#include "widgets/views/view.h"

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
    void addMenuTo(QWidget* part);

    CompareControls* choices_;
    RunsPanel* runs_;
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
    std::shared_ptr<const Comparison> comparison_;
    std::vector<LabelledRun> compared_;   ///< The runs of `comparison_`.
    const ComparedRow* picked_ = nullptr; ///< One of its rows.
    std::optional<Picture> chart_;
};

} // namespace pclens
