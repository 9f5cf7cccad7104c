#pragma once

#include "core/analysis/series/value_series.h"

#include <QTreeView>

class QSortFilterProxyModel;

namespace pclens {

class GridModel;

/// Every series of the input. The selected ones are those to draw.
class SeriesList : public QTreeView {
    Q_OBJECT

public:
    SeriesList();

    /// `drawn` are indices into the set's series, in the order of their colours.
    void showSeries(const std::shared_ptr<const ValueSet>& set, std::vector<size_t> drawn);
    [[nodiscard]] const ValueSet& set() const { return *set_; }
    /// Lists only those whose names hold `text`.
    void setSearch(const QString& text);

signals:
    /// The user has chosen these, and never none.
    void picked(const std::vector<size_t>& indices);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    [[nodiscard]] QVariant cell(size_t row, size_t column, int role) const;
    void selectDrawn();

    GridModel* grid_;
    QSortFilterProxyModel* sorter_;
    std::shared_ptr<const ValueSet> set_;
    std::vector<size_t> drawn_;
    bool following_ = false; ///< The selection is being changed by the program.
};

} // namespace pclens
