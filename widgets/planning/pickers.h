#pragma once

// The two lists from which the planner's ratios are ticked.

#include "core/pmu/event_list.h"
#include "core/record/plan.h"
#include "widgets/common/background_job.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace pclens {

class DiagnosticList;

/// The ratio sets for one CPU, with import and export.
class RatioPicker : public QWidget {
    Q_OBJECT

public:
    RatioPicker();

    /// The first CPU, and one that has none of the ticked ratios, gets its usual ones ticked.
    void setCpu(const pmu::Cpu& cpu);
    [[nodiscard]] std::vector<Ratio> chosen() const { return ratios(true); }
    [[nodiscard]] std::vector<Ratio> all() const { return ratios(false); }

    void importSet(const QString& path);
    void exportChosen(const QString& path);

signals:
    void changed();

private:
    [[nodiscard]] std::vector<Ratio> ratios(bool onlyTicked) const;
    void fill(const std::vector<Ratio>& ticked);
    void addTyped();
    void askForFile(bool importing);
    void say(const QString& text);

    const pmu::Cpu* cpu_ = nullptr;
    std::vector<RatioSet> sets_; ///< In the tree's order.
    std::vector<Ratio> typed_;
    QTreeWidget* tree_;
    QLineEdit* search_;
    QLineEdit* formula_;
    QLabel* message_;
    DiagnosticList* problems_;
};

/// PMUs, events and unit masks. They are listed when it is first shown.
class EventPicker : public QWidget {
    Q_OBJECT

public:
    EventPicker();

    void setCpu(const pmu::Cpu& cpu);
    /// A count for each ticked event.
    [[nodiscard]] std::vector<Ratio> chosen() const;

signals:
    void changed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void load();
    void fill(const std::vector<pmu::ListedPmu>& pmus);
    void filter();

    const pmu::Cpu* cpu_ = nullptr;
    bool loaded_ = false;
    QTreeWidget* tree_;
    QLineEdit* search_;
    QCheckBox* onlyOpening_;
    QLabel* details_;
    DiagnosticList* problems_;
    BackgroundJob job_;
};

} // namespace pclens
