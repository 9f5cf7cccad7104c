#pragma once

#include "core/present/listing.h"
#include "widgets/common/controller.h"

#include <QAbstractTableModel>

namespace pclens {

/// One pane of a Listing: a line's number or address, the current metric, its text, then the other metrics.
class ListingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Field : uint8_t { Place, Figure, Jumps, Text, Classes };

    struct Column {
        Field field;
        size_t metric = 0;
        Cost cost = Cost::Self;
        double largest = 0; ///< The weight of its heaviest line.
    };

    ListingModel(const Controller& controller, bool isAssembly, QObject* parent);

    void setListing(std::shared_ptr<const Listing> listing, size_t currentMetric);
    [[nodiscard]] const ListingPane& pane() const { return isAssembly_ ? listing_->assembly : listing_->source; }
    [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }
    [[nodiscard]] const ListingLine& lineAt(int row) const { return pane().lines[static_cast<size_t>(row)]; }
    /// The line's cost in the current metric, as a part of the hottest line's.
    [[nodiscard]] double heatAt(int row) const;
    /// Nothing for a heading.
    [[nodiscard]] Selection selectionAt(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QVariant placeData(int row, int role) const;
    [[nodiscard]] QVariant figureData(RowId row, int section, int role) const;
    [[nodiscard]] QString explanation(const Column& column) const;

    const Controller& controller_;
    bool isAssembly_;
    std::shared_ptr<const Listing> listing_;
    Selection function_;
    std::vector<Column> columns_;
    bool hasInlines_ = false;
};

} // namespace pclens
