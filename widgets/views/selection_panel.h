#pragma once

#include "core/query/figure.h"
#include "widgets/views/view.h"

class QTreeWidget;

namespace pclens {

class MixSection;
class TableView;

/// Everything about the selection, or about all that the filters pass when nothing is selected.
class SelectionPanel : public View {
    Q_OBJECT

public:
    explicit SelectionPanel(Controller& controller);

protected:
    void refresh() override;

private:
    void introduce(const Selection& selection);
    void addHeading(const QString& text);
    void addFigure(const Metric& metric, const Figure& figure);
    void addChange(const std::optional<Change>& change);
    void fitFigures();

    QLabel* name_;
    QLabel* place_;
    QWidget* buttons_;
    QTreeWidget* figures_;
    MixSection* mix_;
    TableView* callers_;
    TableView* callees_;
};

} // namespace pclens
