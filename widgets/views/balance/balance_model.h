#pragma once

#include "core/analysis/balance.h"

#include <QAbstractTableModel>

namespace pclens {

/// A sentence on how far the row's imbalance can be trusted.
[[nodiscard]] QString verdictOn(const Spread& spread);

/// The first metric of a Balance as a Qt model. The total stays at the top.
class BalanceModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : uint8_t { Name, Min, Mean, Max, Excess, Imbalance, MaxAt };

    using QAbstractTableModel::QAbstractTableModel;

    /// Only rows whose names contain `search` are shown.
    void setBalance(std::shared_ptr<const Balance> balance, const QString& search);
    [[nodiscard]] const std::shared_ptr<const Balance>& balance() const { return balance_; }
    [[nodiscard]] const std::vector<RowId>& rows() const { return rows_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void arrange();
    [[nodiscard]] QString textOf(RowId row, int column) const;

    std::shared_ptr<const Balance> balance_;
    std::vector<RowId> rows_;
    int sortColumn_ = Excess;
    Qt::SortOrder order_ = Qt::DescendingOrder;
};

} // namespace pclens
