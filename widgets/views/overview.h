#pragma once

#include "widgets/views/view.h"

namespace pclens {

class MixSection;
class TableView;

/// Where did the time go, and can I trust it? The run, its top functions, its instruction mix and its warnings.
class Overview : public View {
    Q_OBJECT

public:
    explicit Overview(Controller& controller);

    void copy() const override;

protected:
    void refresh() override;

private:
    void describeRun();

    QLabel* headline_;
    QLabel* details_;
    DiagnosticList* losses_;
    QLabel* topHeading_;
    TableView* top_;
    QLabel* linesHeading_;
    TableView* lines_;
    MixSection* mix_;
    QLabel* ratiosHeading_;
    DiagnosticList* ratios_;
    QLabel* trust_;
    DiagnosticList* warnings_;
};

/// Puts `column` in an area that scrolls up and down only.
[[nodiscard]] QWidget* scrolling(QBoxLayout* column, const QString& name);

} // namespace pclens
