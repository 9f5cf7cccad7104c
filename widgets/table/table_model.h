#pragma once

#include "core/query/figure.h"
#include "widgets/table/shown_tree.h"

#include <QAbstractItemModel>

namespace pclens {

class Controller;

/// What a metric's cells show.
enum class Display : uint8_t { ValueAndShare, Value, Share, Samples };

/// What a cell that shows `figure` answers for one of TableModel's roles, or Qt's.
[[nodiscard]] QVariant cellData(const Metric& metric, const Figure& figure, Display display, int role);

/// A Table as a Qt model: the name, perhaps the module or id, then a column for each metric and kind of cost.
class TableModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Role : uint16_t {
        AsideRole = Qt::UserRole, ///< Text beside the value: the share, or a ratio's error.
        BarRole,                  ///< From 0 to 1.
        ThinRole,
        RemarkRole, ///< Dim text after a name.
    };

    struct Column {
        Ordering::By by;
        size_t metric = 0;
        Cost cost = Cost::Self;
    };

    /// The controller is asked only which rows have notes.
    TableModel(const Controller& controller, QObject* parent) : QAbstractItemModel(parent), controller_(controller) {}

    void setContent(std::shared_ptr<const Table> table, std::shared_ptr<const ShownTree> arrangement, Display display);
    void clear() { setContent(nullptr, nullptr, display_); }
    [[nodiscard]] const std::shared_ptr<const Table>& table() const { return table_; }
    [[nodiscard]] const ShownTree& arrangement() const { return *arrangement_; }

    [[nodiscard]] static std::vector<Column> columnsOf(const Table& table);
    [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }
    [[nodiscard]] static RowId rowOf(const QModelIndex& index);
    /// Invalid if the row is not shown.
    [[nodiscard]] QModelIndex indexOf(RowId row) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QVariant labelData(RowId row, Ordering::By by, int role) const;
    [[nodiscard]] QString remarkOn(RowId id, bool inFull) const;
    [[nodiscard]] QVariant figureData(RowId row, const Column& column, int role) const;
    [[nodiscard]] QString title(const Column& column) const;
    [[nodiscard]] QString explanation(const Column& column) const;

    const Controller& controller_;
    std::shared_ptr<const Table> table_;
    std::shared_ptr<const ShownTree> arrangement_;
    std::vector<Column> columns_;
    Display display_ = Display::ValueAndShare;
    /// A cell is asked for several roles in a row, and its interval takes some work.
    mutable std::tuple<RowId, const Column*, Figure> latest_;
};

} // namespace pclens
