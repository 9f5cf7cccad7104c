#pragma once

#include "core/present/comparison/columns.h"

#include <QAbstractTableModel>

namespace pclens {

/// One section of a comparison. The total stays first, whatever the order and the search.
class ComparisonModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// For headerData(): what stands above a heading.
    static constexpr int groupRole = Qt::UserRole;
    /// For data(): what follows a name, in grey.
    static constexpr int remarkRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// `section` points into `comparison`.
    void setSection(std::shared_ptr<const Comparison> comparison, ComparisonSection section);
    void setSearch(const QString& text);
    /// Null outside the table.
    [[nodiscard]] const ComparedRow* rowAt(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// A `column` of -1 gives the comparison's own order.
    void sort(int column, Qt::SortOrder order) override;

private:
    void arrange();

    std::shared_ptr<const Comparison> comparison_;
    ComparisonSection section_;
    std::vector<const ComparedRow*> shown_;
    QString search_;
    int sortColumn_ = -1;
    Qt::SortOrder order_ = Qt::AscendingOrder;
};

/// Rich text on a row of a comparison with these labels.
[[nodiscard]] QString tipOf(const ComparedRow& row, const std::vector<std::string>& labels);

} // namespace pclens
