#pragma once

#include "widgets/views/view.h"

class QTreeView;

namespace pclens {

class BalanceCanvas;
class BalanceModel;

/// How evenly each row's cost is spread over sources, processes or threads, with one row as a chart.
class BalanceView : public View {
    Q_OBJECT

public:
    explicit BalanceView(Controller& controller);

    [[nodiscard]] std::optional<Picture> picture() const override;
    [[nodiscard]] bool hasCsv() const override { return showsContent(); }
    [[nodiscard]] std::string csv() const override;
    [[nodiscard]] std::vector<Export> exports() const override;
    void copy() const override;
    [[nodiscard]] bool canSearch() const override { return true; }

private:
    void refresh() override;
    void showSelection() override;
    void setUpTable();
    void showRow(RowId row);

    QComboBox* over_;
    QComboBox* by_;
    QComboBox* cost_;
    BalanceModel* model_;
    QTreeView* table_;
    QLabel* title_;
    QLabel* summary_;
    BalanceCanvas* canvas_;
    Selection charted_; ///< It stays while a member is selected.
    bool following_ = false;
};

} // namespace pclens
