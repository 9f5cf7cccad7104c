#pragma once

#include "widgets/common/controller.h"

#include <QComboBox>

namespace pclens {

/// The metric that the runs are compared by. It is the window's current metric, and choosing one here changes that.
/// They only part where the runs or the open profile lack what the other has.
class MetricBox : public QComboBox {
    Q_OBJECT

public:
    explicit MetricBox(Controller& controller);

    /// Lists what the baseline has.
    void load();
    /// As the baseline calls it; "" for all the columns of a table.
    [[nodiscard]] std::string chosen() const;
    /// For ComparisonRequest::metric.
    [[nodiscard]] std::string requested() const;
    /// Says that it is not the window's current metric; "" if it is.
    [[nodiscard]] QString mismatch() const;

signals:
    void chosenChanged();

private:
    [[nodiscard]] std::vector<LabelledRun> runs() const;
    [[nodiscard]] std::string nameOf(const Metric& metric) const;
    /// Returns false if the open profile has no such metric.
    bool makeCurrent(const std::string& name);
    void choose(const std::string& name);

    Controller& controller_;
    std::string usual_;
    std::string currentKey_;
};

} // namespace pclens
