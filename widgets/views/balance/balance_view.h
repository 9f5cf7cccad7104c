#pragma once

#include "core/analysis/balance.h"
#include "widgets/views/view.h"

namespace pclens {

class BalanceTable;
class PlotView;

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
    void pickRow(size_t position);

    QComboBox* over_;
    QComboBox* by_;
    QComboBox* cost_;
    BalanceTable* table_;
    QLabel* summary_;
    PlotView* plot_;
    Selection charted_; ///< It stays while a member is selected.
    RowId plotted_;     ///< None until the latest balance has been plotted.
};

} // namespace pclens
