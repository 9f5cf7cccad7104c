#pragma once

#include "core/present/table_sheet.h"
#include "widgets/common/controller.h"
#include "widgets/table/sheet_view.h"

namespace pclens {

/// Shows a Table's sheet, and keeps it in step with the controller's selection, search, notes and current metric.
/// That metric stays in sight with the names.
class TableView : public SheetView {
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
        bool narrow = false; ///< See TableLayout.
    };

    TableView(Controller& controller, Style style, QWidget* parent = nullptr);

    void setTable(std::shared_ptr<const Table> table);
    void setDisplay(Display display);
    /// The table that is on screen, which may be null or not yet the latest.
    [[nodiscard]] const Table* table() const { return shown_->table.get(); }
    /// The total if no row is current.
    [[nodiscard]] RowId currentTableRow() const;

    /// Opens the tree from the current row, or else from the top, for as long as one callee outweighs its caller.
    void expandHotPath();

    /// The rows of a call tree that it needs now.
    [[nodiscard]] TreeDetail neededDetail() const;

signals:
    /// Its tree lacks some of neededDetail(). Only one that was not asked for whole does.
    void detailNeeded();

protected:
    [[nodiscard]] std::string wholeText(char separator) const override;
    void keyPressEvent(QKeyEvent* event) override;
    [[nodiscard]] std::string textOf(std::span<const size_t> rows, char separator) const override;
    void showEvent(QShowEvent* event) override;

private:
    void follow(unsigned what);
    [[nodiscard]] std::optional<size_t> leadingMetricIn(const Table& table) const;
    /// What it returns may run on any thread.
    [[nodiscard]] std::function<TableSheet()> sheetMakerFor(const std::shared_ptr<const Table>& table) const;
    void makeSheet();
    void adoptSheet();
    void followSearch();
    /// Notes that `row` is open, and returns whether the table lacks its children.
    bool askForChildren(RowId row);
    /// `then` runs once the rows are there, with the same one current.
    void askForDetail(std::function<void()> then = [] {});
    void showSelection();
    void selectCurrent();
    void activateCurrent();
    [[nodiscard]] std::optional<size_t> currentMetricIn(const Table& table) const;
    [[nodiscard]] std::vector<size_t> hotPathFrom(RowId start) const;

    Controller& controller_;
    Style style_;
    std::shared_ptr<const Table> table_;
    std::shared_ptr<const TableSheet> latest_ = std::make_shared<const TableSheet>();
    std::shared_ptr<const TableSheet> shown_ = latest_;
    Display display_ = Display::ValueAndShare;
    std::string currentMetric_;
    BackgroundJob job_;
    TreeDetail detail_;
    std::function<void()> afterDetail_; ///< Set while more rows of the same tree are on their way.
    RowId keptRow_;                     ///< Of `shown_`: the one that was current when they came.
    int keptScrolling_ = 0;
    bool hasShownTree_ = false; ///< Of this profile.
};

} // namespace pclens
