#include "widgets/table/table_view.h"

#include "core/present/flame.h"
#include "core/present/sheet_writers.h"
#include "core/query/tree_detail.h"
#include "widgets/common/run_words.h"
#include "widgets/common/selection_actions.h"
#include "widgets/common/words.h"
#include "widgets/table/sheet_header.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

namespace pclens {
namespace {

using Type = SheetColumn::Type;

constexpr size_t levelsOpenAtFirst = 12;
// In a large tree, rows with these shares of the total or of an open row can be opened without another query.
constexpr double readyShareOfTotal = 0.001;
constexpr double readyShareOfRow = 0.02;

TreeDetail firstDetail()
{
    return {.open = {{pathOfTotal, readyShareOfTotal}}, .listsSiblings = true};
}

bool isPartial(const Table* table)
{
    return table != nullptr && !table->query.detail.isWhole();
}

/// Gives the columns the keys that sessions know them by, since events may share a name.
void useKeysOfSessions(TableSheet& made)
{
    bool hasDetail = false;
    for (size_t index = 1; index < made.columns.size(); ++index) {
        const TableColumn& column = made.columns[index];
        std::string& key = made.sheet.columns[index].key;
        if (column.type == Type::Figure)
            key = (column.cost == Cost::Self ? "self " : "inclusive ") +
                  Controller::keyOf(made.table->metrics()[column.metric]);
        else if (column.type == Type::Name && !std::exchange(hasDetail, true))
            key = "detail";
    }
}

const Note* noteOn(const Controller& controller, const Table& table, RowId row)
{
    if (controller.workspace().notes.empty() || table.rows[row].kind != RowKind::Plain)
        return nullptr;
    return controller.noteOn(selectionOf(table, row));
}

/// Adds what a metric is, and the user's notes.
SheetModel::Amendment amendmentOf(const Controller& controller, const std::shared_ptr<const TableSheet>& made)
{
    return [&controller, made](std::optional<size_t> row, size_t column, int role, QVariant& answer) {
        const Table& table = *made->table;
        if (!row && role == Qt::ToolTipRole && made->columns[column].type == Type::Figure)
            answer = metricTip(*table.dataset.profile, table.metrics()[made->columns[column].metric]) +
                     paragraphOf(translated(made->sheet.columns[column].explanation));
        if (!row || column > 0 || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return;
        if (const Note* note = noteOn(controller, table, (*made->rows)[*row]))
            answer = role == Qt::DisplayRole ? "★ " + answer.toString()
                                             : answer.toString() + paragraphOf(shownLines(note->text));
    };
}

/// A function can be in a tree many times.
std::optional<size_t> heaviestPlace(const TableSheet& shown, const Arrangement& arrangement, const Selection& selection)
{
    const Table& table = *shown.table;
    const CodeMap& code = *table.dataset.code;
    std::vector<char> namesakes(code.frames.size());
    for (const FrameId frame : code.frames.ids())
        namesakes[frame.index()] = code.functions[code.frames[frame].function].name == selection.name ? 1 : 0;
    const size_t metric = table.leadingMetric();
    RowId best;
    double heaviest = 0;
    for (const RowId id : table.rows.ids()) {
        const Row& row = table.rows[id];
        if (!arrangement.shows((*shown.numbers)[id]) ||
            (row.key == Key::Function && row.run == 0 && row.site.frame && namesakes[row.site.frame.index()] == 0))
            continue;
        const double weight = table.weight(id, metric, table.mainCost());
        if ((!best || weight > heaviest) && selection.is(table, id)) {
            best = id;
            heaviest = weight;
        }
    }
    return best ? std::optional<size_t>((*shown.numbers)[best]) : std::nullopt;
}

} // namespace

TableView::TableView(Controller& controller, Style style, QWidget* parent)
    : SheetView(parent), controller_(controller), style_(std::move(style)), detail_(firstDetail())
{
    setSortable(style_.limit == 0);
    setDropsColumns(style_.limit > 0 || style_.narrow);
    if (style_.limit > 0)
        setLimit(style_.limit);
    connect(&controller, &Controller::changed, this, &TableView::follow);
    connect(this, &SheetView::arranged, this, &TableView::adoptSheet);
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex& index) {
        if (isPartial(table()) && askForChildren((*shown_->rows)[sheetModel().rowOf(index)]))
            askForDetail();
    });
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex& index) {
        if (isPartial(table()))
            detail_.open.erase(pathTo(*table(), (*shown_->rows)[sheetModel().rowOf(index)]));
    });
    if (!style_.settingsKey.empty())
        connect(this, &SheetView::sortChosen, this,
                [this](const std::string& sort) { controller_.setSetting(style_.settingsKey + ".sort", sort); });
    if (style_.picking == Picking::Nothing) {
        setSelectionMode(NoSelection);
        return;
    }
    if (style_.picking == Picking::Click)
        connect(this, &SheetView::rowPicked, this, &TableView::selectCurrent);
    connect(this, &SheetView::rowActivated, this, &TableView::activateCurrent);
    connect(this, &SheetView::menuStarted, this, [this](QMenu* menu) {
        if (!currentRow())
            return;
        selectCurrent();
        addSelectionActions(*menu, controller_);
        if (rootIsDecorated())
            menu->addAction(tr("Expand &Hot Path"), this, &TableView::expandHotPath);
    });
}

void TableView::follow(unsigned what)
{
    const std::string before = std::exchange(currentMetric_, Controller::keyOf(controller_.currentMetric()));
    if ((what & (Controller::NewFigures | Controller::NewSearch)) != 0)
        afterDetail_ = nullptr;
    if ((what & Controller::NewData) != 0) {
        job_.cancel();
        detail_ = firstDetail();
        table_.reset();
        latest_ = std::make_shared<const TableSheet>();
        setContent({});
        forgetOpenRows();
        hasShownTree_ = false;
        setSort(controller_.setting(style_.settingsKey + ".sort"));
    } else if (before != currentMetric_) {
        setSort({});
        emit sortChosen({});
    }
    if ((what & Controller::NewNotes) != 0)
        viewport()->update();
    if (isVisible())
        followSearch();
    if (isVisible() && (what & Controller::NewSelection) != 0)
        showSelection();
}

void TableView::showEvent(QShowEvent* event)
{
    SheetView::showEvent(event);
    followSearch();
    showSelection();
}

void TableView::followSearch()
{
    if (style_.limit > 0)
        return;
    // Among the listed rows it would find too little.
    if (controller_.search().isEmpty() || !isPartial(latest_->table.get()))
        setSearch(controller_.search());
    else if (isPartial(table_.get()))
        emit detailNeeded();
}

TreeDetail TableView::neededDetail() const
{
    TreeDetail detail = controller_.search().isEmpty() ? detail_ : TreeDetail();
    if (const Selection& selection = controller_.selection();
        selection.key == Key::Function && !selection.function.empty())
        detail.sought = parsePcFilter(selection.function);
    return detail;
}

bool TableView::askForChildren(RowId row)
{
    openRow(detail_, *table(), row, readyShareOfRow);
    return hasUnlisted(*table(), row);
}

void TableView::askForDetail(std::function<void()> then)
{
    afterDetail_ = std::move(then);
    emit detailNeeded();
}

void TableView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Asterisk && isPartial(table()) && currentRow() &&
        openRow(detail_, *table(), currentTableRow(), 0))
        askForDetail([this] { expandRecursively(currentIndex().siblingAtColumn(0)); });
    else
        SheetView::keyPressEvent(event);
}

void TableView::setTable(std::shared_ptr<const Table> table)
{
    table_ = std::move(table);
    makeSheet();
}

void TableView::setDisplay(Display display)
{
    if (std::exchange(display_, display) != display)
        makeSheet();
}

std::optional<size_t> TableView::currentMetricIn(const Table& table) const
{
    const auto found =
        std::ranges::find(table.metrics(), Controller::keyOf(controller_.currentMetric()), Controller::keyOf);
    return found == table.metrics().end() ? std::nullopt : std::optional<size_t>(found - table.metrics().begin());
}

std::optional<size_t> TableView::leadingMetricIn(const Table& table) const
{
    // A list that only illustrates a metric leads with that one.
    return style_.picking == Picking::Nothing ? std::nullopt : currentMetricIn(table);
}

std::function<TableSheet()> TableView::sheetMakerFor(const std::shared_ptr<const Table>& table) const
{
    std::optional<size_t> order = leadingMetricIn(*table);
    const TableLayout layout{.current = order.value_or(0),
                             .alsoSelf = true,
                             .narrow = style_.narrow,
                             .bySamples = display_ == Display::Samples};
    if (order && !table->metrics()[*order].hasValue())
        order.reset();
    return [table, order, layout] {
        TableSheet made = sheetOf(table, rowsOf(*table, order), layout);
        useKeysOfSessions(made);
        return made;
    };
}

void TableView::makeSheet()
{
    if (!table_)
        return;
    const std::optional<size_t> order = leadingMetricIn(*table_);
    const bool isByValue = order && table_->metrics()[*order].hasValue() && table_->metrics()[*order].additive;
    job_.start([make = sheetMakerFor(table_)](Progress& /*progress*/) { return make(); },
               [this, isByValue](const std::shared_ptr<const TableSheet>& made) {
                   if (isUpToDate()) {
                       keptRow_ = selectionModel()->hasSelection() ? currentTableRow() : totalRow;
                       keptScrolling_ = verticalScrollBar()->value();
                   }
                   latest_ = made;
                   setContent({.sheet = {made, &made->sheet},
                               .amend = amendmentOf(controller_, made),
                               .display = display_,
                               .sortedBy = isByValue ? std::optional<size_t>(1) : std::nullopt});
                   if (isVisible())
                       followSearch();
               },
               [](const QString& cause) { qWarning("%s", qPrintable(cause)); });
}

void TableView::adoptSheet()
{
    const std::shared_ptr<const TableSheet> before = std::exchange(shown_, latest_);
    sheetHeader().setFrozen(table() != nullptr && table()->mainCost() == Cost::Inclusive && !style_.narrow ? 3 : 2);
    if (table() == nullptr)
        return;
    if (afterDetail_ && before != shown_) {
        const std::function<void()> then = std::exchange(afterDetail_, nullptr);
        if (const Table* old = before->table.get();
            old != nullptr && old->query.shape == table()->query.shape && old->dataset.code == table()->dataset.code) {
            const RowId row = counterpartOf(*old, keptRow_, *table());
            setCurrentRow(row == totalRow ? std::nullopt : std::optional<size_t>((*shown_->numbers)[row]));
            verticalScrollBar()->setValue(keptScrolling_);
            then();
        }
    }
    // The top of a call tree is the same in every program.
    if (table()->query.shape == pclens::Shape::TopDown && !hasShownTree_) {
        const std::vector<size_t> hot = hotPathFrom(totalRow);
        for (const size_t row : hot | std::views::take(levelsOpenAtFirst)) {
            if (const QModelIndex index = sheetModel().indexOf(row); sheetModel().hasChildren(index))
                expand(index);
        }
        hasShownTree_ = !afterDetail_;
    }
    // Rows that were open under other filters come back so.
    bool lacksRows = false;
    for (size_t row = 0; isPartial(table()) && row < shown_->rows->size(); ++row) {
        if (const RowId id = (*shown_->rows)[row]; hasUnlisted(*table(), id) && isExpanded(sheetModel().indexOf(row)))
            lacksRows = askForChildren(id) || lacksRows;
    }
    showSelection();
    if (lacksRows && !afterDetail_)
        askForDetail();
}

RowId TableView::currentTableRow() const
{
    return currentRow() ? (*shown_->rows)[*currentRow()] : totalRow;
}

void TableView::showSelection()
{
    if (style_.picking != Picking::Click || table() == nullptr || !isUpToDate())
        return;
    const Selection& selection = controller_.selection();
    // A row that only gathers others selects nothing, and stays highlighted.
    const bool isShown = selection ? selection.is(*table(), currentTableRow()) && selectionModel()->hasSelection()
                                   : table()->rows[currentTableRow()].kind != RowKind::Plain;
    if (isShown)
        return;
    if (selection && isPartial(table()) && table()->query.detail.sought != neededDetail().sought) {
        setCurrentRow(std::nullopt);
        emit detailNeeded();
    } else {
        setCurrentRow(selection ? heaviestPlace(*shown_, sheetModel().arrangement(), selection) : std::nullopt);
    }
}

void TableView::selectCurrent()
{
    controller_.select(selectionOf(*table(), currentTableRow()), costShownBy(*table(), currentTableRow()));
}

void TableView::activateCurrent()
{
    const QModelIndex first = currentIndex().siblingAtColumn(0);
    selectCurrent();
    if (controller_.selection().function.empty())
        setExpanded(first, !isExpanded(first));
    else if (style_.picking == Picking::Click)
        emit controller_.detailRequested();
}

std::vector<size_t> TableView::hotPathFrom(RowId start) const
{
    std::vector<size_t> rows;
    for (const RowId id : hotPath(*table(), start, currentMetricIn(*table()).value_or(0))) {
        const size_t row = (*shown_->numbers)[id];
        if (!sheetModel().arrangement().shows(row))
            break;
        rows.push_back(row);
    }
    return rows;
}

void TableView::expandHotPath()
{
    if (table() == nullptr)
        return;
    const RowId start = selectionModel()->hasSelection() ? currentTableRow() : totalRow;
    const std::vector<size_t> hot = hotPathFrom(start);
    if (const RowId tip = hot.empty() ? start : (*shown_->rows)[hot.back()];
        hasUnlisted(*table(), tip) && askForChildren(tip)) {
        askForDetail([this] { expandHotPath(); });
        return;
    }
    if (!hot.empty())
        setCurrentIndex(sheetModel().indexOf(hot.back()));
    scrollTo(currentIndex());
}

std::string TableView::wholeText(char separator) const
{
    if (!isPartial(table()))
        return SheetView::wholeText(separator);
    Query query = table()->query;
    query.detail = {};
    Progress progress;
    const auto whole = std::make_shared<const Table>(
        runQuery(table()->dataset, std::move(query), progress, controller_.snapshot().cache.get()));
    const TableSheet made = sheetMakerFor(whole)();
    return csvOf(sheetOf(whole, *made.rows, {.alsoSelf = true}).sheet,
                 arrange(made.sheet, ordering(), progress).flattened(), separator);
}

std::string TableView::textOf(std::span<const size_t> rows, char separator) const
{
    return csvOf(sheetOf(shown_->table, *shown_->rows, {.alsoSelf = true}).sheet, rows, separator);
}

} // namespace pclens
