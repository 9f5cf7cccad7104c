#pragma once

#include "core/record/plan.h"

#include <QWidget>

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

} // namespace pclens
