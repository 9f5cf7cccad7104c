#pragma once

#include "widgets/views/view.h"

namespace pclens {

class FindingList;
class MixSection;
class TableView;

/// Why is it slow, and can I trust that? The run, its findings, its top functions, its warnings and its instruction
/// mix.
class SummaryView : public View {
    Q_OBJECT

public:
    explicit SummaryView(Controller& controller);

    [[nodiscard]] std::optional<Picture> picture() const override;
    void copy() const override;

protected:
    void refresh() override;

private:
    struct Results;

    void describeRun();
    void showResults(const std::shared_ptr<const Results>& results);

    QLabel* headline_;
    QLabel* times_;
    QLabel* change_;
    QLabel* details_;
    DiagnosticList* losses_;
    FindingList* findings_;
    QLabel* topHeading_;
    TableView* top_;
    QLabel* trust_;
    DiagnosticList* warnings_;
    QLabel* ratiosHeading_;
    DiagnosticList* ratios_;
    MixSection* mix_;
    QLabel* linesHeading_;
    TableView* lines_;
    QLabel* unfedHeading_;
    DiagnosticList* unfed_;
    std::shared_ptr<const Results> results_;
};

/// Puts `column` in an area that scrolls up and down only.
[[nodiscard]] QWidget* scrolling(QBoxLayout* column, const QString& name);

} // namespace pclens
