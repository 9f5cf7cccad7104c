#pragma once

#include "widgets/common/background_job.h"
#include "widgets/common/controller.h"

#include <QWidget>

class QLabel;
class QMenu;

namespace pclens {

class FormulaEdit;

/// The filters as chips, a field to type another, and how much of the profile they leave.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    explicit FilterBar(Controller& controller, QWidget* parent = nullptr);

    /// Adds an action for each filter that needs no typing.
    static void addReadyFilters(QMenu& menu, Controller& controller);

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    void showChips();
    void addChip(const QString& text, const QString& tip, const std::function<void()>& remove);
    void showCoverage();
    void addTyped();

    Controller& controller_;
    QBoxLayout* chips_;
    FormulaEdit* edit_;
    QLabel* mistake_;
    QLabel* coverage_;
    BackgroundJob job_;
};

} // namespace pclens
