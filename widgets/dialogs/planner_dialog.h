#pragma once

#include "core/record/plan.h"
#include "widgets/common/background_job.h"

#include <QDialog>

#include <array>

class QCheckBox;
class QComboBox;
class QLabel;
class QLayout;
class QLineEdit;
class QSpinBox;
class QTreeWidget;

namespace pclens {

class DiagnosticList;
class EventPicker;
class RatioPicker;

/// From "I want these ratios" to the fewest groups and the commands that record them. It needs no profile.
class PlannerDialog : public QDialog {
    Q_OBJECT

public:
    explicit PlannerDialog(QWidget* parent = nullptr);

signals:
    /// The user wants to record by `plan`, which is for this machine.
    void recordRequested(const pclens::Plan& plan);

private:
    [[nodiscard]] QLayout* makeSettings();
    [[nodiscard]] QWidget* makeResults();
    [[nodiscard]] const pmu::Cpu& cpu() const;
    void useCpu();
    void replan();
    void showPlan(Plan plan, const QString& summary);

    QComboBox* cpu_;
    QSpinBox* counters_;
    QCheckBox* watchdog_;
    RatioPicker* ratios_;
    EventPicker* events_;
    QLabel* summary_;
    QTreeWidget* groups_;
    DiagnosticList* notes_;
    std::array<QLineEdit*, 2> commands_{}; ///< By RecordMode.
    QPushButton* record_;
    Plan plan_;
    BackgroundJob job_;
};

} // namespace pclens
