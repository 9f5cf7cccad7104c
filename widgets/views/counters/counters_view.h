#pragma once

#include "core/present/series/series_report.h"
#include "widgets/views/counters/counter_sheet.h"
#include "widgets/views/view.h"

class QMenu;
class QTableWidget;

namespace pclens {

class CounterCanvas;

/// Several metrics side by side: over time, as heat maps of CPUs, as percentiles, or numerator against denominator.
class CountersView : public View {
    Q_OBJECT

public:
    explicit CountersView(Controller& controller);

    [[nodiscard]] std::optional<Picture> picture() const override;
    [[nodiscard]] bool hasCsv() const override { return showsContent(); }
    [[nodiscard]] std::string csv() const override;
    void copy() const override;

protected:
    void refresh() override;
    void showSelection() override;

private:
    [[nodiscard]] std::vector<Metric> chosenMetrics() const;
    [[nodiscard]] bool showsTable() const;
    [[nodiscard]] Selection selectionAt(const SheetSpot& spot) const;
    [[nodiscard]] Selection selectionOfSlices(size_t first, size_t last) const;
    void fillMetricsMenu();
    void showCharts(const std::shared_ptr<const CounterCharts>& charts);
    void showTable(const std::vector<SeriesSummary>& summaries, const SeriesSet& set);
    void showMenu(QPoint point);

    QComboBox* mode_;
    QComboBox* per_;
    QMenu* metricsMenu_;
    QStackedWidget* stack_;
    CounterCanvas* canvas_;
    QTableWidget* table_;
    std::vector<SeriesSummary> summaries_;
};

} // namespace pclens
