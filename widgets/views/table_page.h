#pragma once

#include "widgets/table/table_view.h"
#include "widgets/views/view.h"

namespace pclens {

/// A view whose content is one large table.
class TablePage : public View {
    Q_OBJECT

public:
    [[nodiscard]] std::optional<Picture> picture() const override;
    [[nodiscard]] bool hasCsv() const override { return showsContent(); }
    [[nodiscard]] std::string csv() const override { return table_->csv(); }
    void copy() const override { table_->copy(); }
    [[nodiscard]] bool canSearch() const override { return true; }

protected:
    /// `below`, if given, goes under the table.
    TablePage(Controller& controller, const QString& name, QWidget* below = nullptr);

    /// Ends the row of controls with those that every table has.
    void addTableControls();
    /// Runs a query of the shown metrics in the controller's scope, and shows it.
    void showTable(std::vector<Key> keys, Shape shape);
    [[nodiscard]] TableView& table() const { return *table_; }

private:
    void describeRows();

    TableView* table_;
    QComboBox* display_ = nullptr;
    QLabel* rowCount_;
};

/// Among the shown metrics.
[[nodiscard]] size_t placeOfCurrentMetric(const Controller& controller);

/// Like "41 of 2,310 functions shown; no thread lost more than 5%". The table was pruned.
[[nodiscard]] QString pruningText(const Table& table);

} // namespace pclens
