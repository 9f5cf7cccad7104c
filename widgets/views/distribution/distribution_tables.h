#pragma once

#include "core/present/series/distribution_chart.h"

#include <QAbstractTableModel>
#include <QIcon>

#include <functional>

namespace pclens {

/// A table whose cells are made when they are shown.
struct Grid {
    struct Column {
        QString title;
        QIcon icon{};
        QString tip{};
    };

    std::vector<Column> columns{};
    size_t rows = 0;
    std::function<QVariant(size_t row, size_t column, int role)> cell{};
};

/// Cells are right-aligned unless the grid says otherwise.
class GridModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setGrid(Grid grid);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Grid grid_;
};

[[nodiscard]] QIcon swatchOf(size_t number);

/// A row for each figure and a column for each series. Those of the histogram are of the chart's bins.
[[nodiscard]] Grid figuresOf(const DistributionChart& chart);
/// A row for each bin in sight, one overlay after another, with each series' count and share.
[[nodiscard]] Grid binsOf(const std::shared_ptr<const DistributionChart>& chart, std::vector<Viewport> viewports);

} // namespace pclens
