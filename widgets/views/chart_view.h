#pragma once

#include "core/analysis/chart.h"
#include "widgets/views/view.h"

class QSpinBox;

namespace pclens {

class ChartWidget;
class MetricChoice;

/// A histogram, a ratio chart or an instruction mix, with the controls for what it plots.
class ChartView : public View {
    Q_OBJECT

public:
    ChartView(Controller& controller, ChartKind kind);

    [[nodiscard]] std::optional<Picture> picture() const override;
    [[nodiscard]] bool hasCsv() const override { return showsContent(); }
    [[nodiscard]] std::string csv() const override;

protected:
    void refresh() override;
    void showSelection() override;

private:
    void addCountControl();
    void showMenu(QPoint point);
    [[nodiscard]] Metric fallbackMetric() const;

    ChartKind kind_;
    ChartWidget* chart_;
    MetricChoice* metric_;
    std::optional<Metric> plotted_; ///< Kept, because choosing it binds every built-in metric.
    QComboBox* by_;
    QLabel* countLabel_;
    QSpinBox* count_;
};

} // namespace pclens
