#pragma once

#include "widgets/common/background_job.h"
#include "widgets/table/sheet_model.h"

#include <QTreeView>

class QMenu;

namespace pclens {

class SheetDelegate;
class SheetHeader;

/// Shows a Sheet as a list or a tree, which it sorts and searches off the UI thread. The first column stays in sight,
/// and it or a column of code gets the room that is left. Rows are always numbered as in the sheet.
class SheetView : public QTreeView {
    Q_OBJECT

public:
    explicit SheetView(QWidget* parent = nullptr);

    /// The rows may come later, with arranged(). Until then no row is current, and none is picked or activated.
    /// Rows that were open stay so, and the order is kept if its column is still there.
    void setContent(SheetModel::Content content);
    void setSheet(Sheet sheet, SheetModel::Amendment amend = {});
    [[nodiscard]] const SheetModel& sheetModel() const { return *model_; }
    /// Whether the rows are those of the latest sheet.
    [[nodiscard]] bool isUpToDate() const { return &model_->sheet() == content_.sheet.get(); }

    void setSortable(bool sortable);
    /// "+" or, for the largest first, "-" before a column's key. With "" the rows are in the sheet's own order.
    void setSort(const std::string& sort);
    void setSearch(const QString& search);
    /// Makes it a short list: as tall as its rows, of which it shows no more than these.
    void setLimit(size_t rows);
    /// Hides the dispensable columns that it has no room for, instead of scrolling sideways.
    void setDropsColumns(bool drops) { dropsColumns_ = drops; }

    [[nodiscard]] std::optional<size_t> currentRow() const;
    /// Highlights a row, or none, and brings it into sight. Nobody is told.
    void setCurrentRow(std::optional<size_t> row, ScrollHint hint = EnsureVisible);

    /// The rows that the search passes, in the order shown.
    [[nodiscard]] std::string csv() const;
    /// Puts the highlighted rows, or else all, on the clipboard, with tabs between the cells.
    void copy() const;

    [[nodiscard]] QModelIndex indexAt(const QPoint& point) const override;
    [[nodiscard]] QRect visualRect(const QModelIndex& index) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

signals:
    /// The rows have been replaced, sorted or searched.
    void arranged();
    /// The user has highlighted it, or clicked it again.
    void rowPicked(size_t row);
    /// By a double click or Return.
    void rowActivated(size_t row);
    /// The user has chosen another order. See setSort().
    void sortChosen(const std::string& sort);
    /// A context menu is being made for the current row, if any. Sorting and copying will be added at its end.
    void menuStarted(QMenu* menu);

protected:
    [[nodiscard]] virtual std::string textOf(std::span<const size_t> rows, char separator) const;
    /// Of every row that the search passes.
    [[nodiscard]] virtual std::string wholeText(char separator) const;
    [[nodiscard]] Ordering ordering() const;
    /// The width of a column; for the one that stretches, the least.
    [[nodiscard]] virtual int widthFor(int column) const;
    [[nodiscard]] SheetHeader& sheetHeader() const { return *header_; }
    void forgetOpenRows() { openPaths_.clear(); }

    bool viewportEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void sortBy(int section, Qt::SortOrder order);
    void rearrange();
    void present(std::shared_ptr<const Arrangement> arrangement, const std::vector<uint32_t>& open);
    void noteExpansion(const QModelIndex& index);
    void announce(void (SheetView::*news)(size_t));
    [[nodiscard]] int stretchedColumn() const;
    void fitColumns();
    void shareWidth();

    SheetModel* model_;
    SheetDelegate* delegate_;
    SheetHeader* header_;
    SheetModel::Content content_;
    std::string sort_;
    std::string search_;
    size_t limit_ = 0;
    RowPaths openPaths_;
    /// The heading and the width that each column was last given. The user may have changed the latter.
    std::vector<std::pair<QString, int>> fitted_;
    BackgroundJob job_;
    uint32_t deepestOpen_ = 0; ///< The level of the deepest row that has been expanded.
    bool dropsColumns_ = false;
    bool toggling_ = false; ///< The mouse was pressed on an arrow.
    bool quiet_ = false;    ///< What changes is not the user's doing.
};

} // namespace pclens
