#pragma once

#include "core/analysis/compare/comparison.h"
#include "widgets/common/controller.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QToolButton;

namespace pclens {

/// What to compare and how to show it. The choices are kept in the session.
class CompareControls : public QWidget {
    Q_OBJECT

public:
    enum class Show : uint8_t { Table, Bars, Histograms, Flame };

    explicit CompareControls(Controller& controller);

    /// Shows the session's choices, among those that the runs allow.
    void load();
    /// It has the window's filters, but for those that mean nothing in another run.
    [[nodiscard]] ComparisonRequest request() const;
    /// Says which filters apply; "" if none does.
    [[nodiscard]] QString filterText() const;
    /// Says what the rest of the window shows that does not hold for the comparison; "" if all of it does.
    [[nodiscard]] QString mismatchText() const;
    /// Makes the rows the lines of `function`, or those that were chosen again. The session does not keep that.
    void setWithin(std::optional<ComparedFunction> function);
    [[nodiscard]] const std::optional<ComparedFunction>& within() const { return within_; }
    [[nodiscard]] Show chosenShow() const;
    [[nodiscard]] QToolButton& runsButton() const { return *runs_; }

signals:
    void requestChanged();
    void showChanged();

private:
    void store(const QWidget* control, const std::string& word);
    void swapRuns();
    void listMetrics(const std::vector<LabelledRun>& runs);
    /// For ComparisonRequest::metric.
    [[nodiscard]] std::string requestedMetric() const;
    void listKeys(const Profile& baseline);
    [[nodiscard]] QStringList filterLabels(bool applied) const;

    Controller& controller_;
    QToolButton* runs_;
    QToolButton* swap_;
    QComboBox* show_;
    QComboBox* metric_; ///< Seen only where the runs offer what the toolbar does not.
    QComboBox* by_;
    QCheckBox* inlines_;
    QCheckBox* inclusive_;
    QCheckBox* higherIsBetter_;
    QDoubleSpinBox* threshold_;
    std::string usualMetric_;   ///< See usualMetricOf().
    std::string currentMetric_; ///< The window's, as the baseline calls it; "" if that lacks it.
    std::string currentKey_;
    std::optional<ComparedFunction> within_;
    bool cameFromFlame_ = false; ///< Whose costs are inclusive, so those of the lines start so too.
};

} // namespace pclens
