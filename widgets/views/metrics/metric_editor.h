#pragma once

#include "widgets/common/background_job.h"
#include "widgets/common/controller.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace pclens {

class DiagnosticList;
class FormulaEdit;
class TableView;

/// Defines or changes a derived metric, by typing or by picking, and shows its figures as the formula grows.
class MetricEditor : public QDialog {
    Q_OBJECT

public:
    /// `original` has no name for a new metric. The dialog deletes itself when it closes.
    MetricEditor(Controller& controller, MetricDefinition original, QWidget* parent);

    void accept() override;

private:
    QWidget* makeEventPicker();
    QWidget* makeClassPicker();
    QLayout* makeOperatorButtons();
    void insertOperand(const QString& text);
    void insertClass(const QString& word);
    void check();
    void showPreview(const Metric& metric);
    void showMistake(const QString& text);
    [[nodiscard]] MetricDefinition definition() const;
    [[nodiscard]] QString nameMistake() const;

    Controller& controller_;
    MetricDefinition original_;
    QLineEdit* name_;
    FormulaEdit* formula_;
    QLabel* status_;
    DiagnosticList* warnings_;
    TableView* preview_;
    QPushButton* ok_;
    BackgroundJob job_;
};

} // namespace pclens
