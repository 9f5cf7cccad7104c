#pragma once

#include "core/compare/comparison.h"
#include "widgets/state/controller.h"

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
    /// Says which filters apply; "" if the window has none.
    [[nodiscard]] QString filterText() const;
    [[nodiscard]] Show chosenShow() const;
    [[nodiscard]] QToolButton& runsButton() const { return *runs_; }

signals:
    void requestChanged();
    void showChanged();

private:
    Controller& controller_;
    QToolButton* runs_;
    QComboBox* show_;
    QComboBox* metric_;
    QComboBox* by_;
    QCheckBox* inclusive_;
    QCheckBox* higherIsBetter_;
    QDoubleSpinBox* threshold_;
};

} // namespace pclens
