#pragma once

#include "widgets/views/table_page.h"

namespace pclens {

/// The callers and the callees of the selected function, side by side.
class NeighboursView : public View {
    Q_OBJECT

public:
    explicit NeighboursView(Controller& controller);

protected:
    void refresh() override;

private:
    TableView* callers_;
    TableView* callees_;
};

/// The call tree, top-down or bottom-up, or every function's inclusive cost above its callers and callees.
class CallsView : public TablePage {
    Q_OBJECT

public:
    explicit CallsView(Controller& controller) : CallsView(controller, new NeighboursView(controller)) {}

protected:
    void refresh() override;

private:
    CallsView(Controller& controller, NeighboursView* neighbours);

    NeighboursView* neighbours_;
    QComboBox* shape_;
    QAction* hotPath_;
};

} // namespace pclens
