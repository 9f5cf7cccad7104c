#pragma once

#include "core/present/sheet.h"
#include "core/query/row_label.h"

namespace pclens {

/// Which columns the sheet of a table has.
struct TableLayout {
    /// For the window: this metric's columns follow the name, which includes an instruction's text and function.
    /// Without it the columns are those of CSV: the name, the other parts of the label, the metrics, and any places.
    std::optional<size_t> current{};
    bool alsoSelf = false;  ///< Inclusive cost has self cost beside it.
    bool narrow = false;    ///< Only the name, and the main cost and the change of the current metric.
    bool bySamples = false; ///< Figures are sorted by their samples.
};

/// What a column of a table's sheet shows.
struct TableColumn {
    SheetColumn::Type type = SheetColumn::Type::Name;
    size_t metric = 0;
    Cost cost = Cost::Self;
    std::optional<Dimension::Field> field{}; ///< For a part of the label other than the name.
    /// For a column that spells out a part of the row's change.
    SheetCell (*ofChange)(const Change& change, const Changes& changes) = nullptr;
};

/// A table as a sheet, with the way back from a cell to the table.
struct TableSheet {
    std::shared_ptr<const Table> table{};
    std::shared_ptr<const std::vector<RowId>> rows{};
    /// For each row of the table, its number in the sheet or Arrangement::hidden.
    std::shared_ptr<const IdVector<RowId, uint32_t>> numbers{};
    std::vector<TableColumn> columns{};
    Sheet sheet{};
};

/// Every row but the total, each before its children. Siblings come in the table's order, or else the heaviest in
/// `metric` first. For a ratio those have the most samples: by its value, the least trustworthy would lead.
[[nodiscard]] std::vector<RowId> rowsOf(const Table& table, std::optional<size_t> metric = {});

/// `rows` has each row before its children. A table with changes gets a Change and a Verdict column.
[[nodiscard]] TableSheet sheetOf(std::shared_ptr<const Table> table, std::vector<RowId> rows,
                                 const TableLayout& layout = {});

/// The Change and the Verdict column of a table that has changes.
[[nodiscard]] std::array<SheetColumn, 2> changeColumnsOf(const Table& table);

} // namespace pclens
