#pragma once

#include "widgets/common/background_job.h"
#include "widgets/common/controller.h"
#include "widgets/table/table_model.h"

#include <QTreeView>

namespace pclens {

class TreeDelegate;

/// Shows a Table, sorts and searches it off the UI thread, and keeps its current row and the selection in step.
class TableView : public QTreeView {
    Q_OBJECT

public:
    /// What makes a row the selection. A list that depends on the selection must not change at the first click.
    enum class Picking : uint8_t { Click, DoubleClick, Nothing };

    struct Style {
        /// Where its sort order is kept in the session; with "" it is not kept.
        std::string settingsKey{};
        /// With a limit it is a short list: as tall as its rows, and deaf to the search.
        size_t limit = 0;
        Picking picking = Picking::Click;
        bool narrow = false; ///< Only the name and the main cost of the last metric.
    };

    TableView(Controller& controller, Style style, QWidget* parent = nullptr);

    void setTable(std::shared_ptr<const Table> table);
    void setDisplay(Display display);
    [[nodiscard]] const TableModel& tableModel() const { return *model_; }

    /// Opens the tree from the current row, or else from the top, for as long as one callee outweighs its caller.
    void expandHotPath();

    /// The rows that the search passes, in the order shown.
    [[nodiscard]] std::string csv() const;
    /// Puts the highlighted rows, or else all, on the clipboard, with tabs between the cells.
    void copy() const;

signals:
    void arranged();

protected:
    bool viewportEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void follow(unsigned what);
    void sortBy(int section, Qt::SortOrder order);
    void rearrange();
    void present(const std::shared_ptr<const Table>& table, const std::shared_ptr<const ShownTree>& arrangement,
                 std::vector<RowId> open);
    void noteExpansion(const QModelIndex& index);
    void selectCurrent();
    void activateCurrent();
    void showSelection();
    void fitColumns();
    void stretchNames();
    [[nodiscard]] std::vector<RowId> hotPathFrom(RowId start) const;
    [[nodiscard]] RowPath pathOf(const QModelIndex& index) const;
    [[nodiscard]] std::pair<int, Ordering> ordering(const Table& table) const;

    Controller& controller_;
    Style style_;
    TableModel* model_;
    TreeDelegate* delegate_;
    std::shared_ptr<const Table> table_;
    Display display_ = Display::ValueAndShare;
    std::string sort_;
    std::string currentMetric_;
    QSet<RowPath> expanded_;
    QStringList fittedTitles_;
    int widestName_ = 0;
    BackgroundJob job_;
    uint32_t deepestOpen_ = 0; ///< The level of the deepest row that has been expanded.
    bool toggling_ = false;    ///< The mouse was pressed on an arrow.
    bool following_ = false;
    bool stale_ = false;
    bool hasShownTree_ = false; ///< Of this profile.
};

} // namespace pclens
