#include "widgets/table/table_view.h"

#include "core/present/flame.h"
#include "core/present/sheet_writers.h"
#include "widgets/common/run_words.h"
#include "widgets/common/selection_actions.h"
#include "widgets/common/words.h"
#include "widgets/table/sheet_header.h"

#include <QMenu>

namespace pclens {
namespace {

using Type = SheetColumn::Type;

constexpr size_t levelsOpenAtFirst = 12;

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
    : SheetView(parent), controller_(controller), style_(std::move(style))
{
    setSortable(style_.limit == 0);
    setDropsColumns(style_.limit > 0 || style_.narrow);
    if (style_.limit > 0)
        setLimit(style_.limit);
    connect(&controller, &Controller::changed, this, &TableView::follow);
    connect(this, &SheetView::arranged, this, &TableView::adoptSheet);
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
    if ((what & Controller::NewData) != 0) {
        job_.cancel();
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
    if (isVisible() && style_.limit == 0)
        setSearch(controller_.search());
    if (isVisible() && (what & Controller::NewSelection) != 0)
        showSelection();
}

void TableView::showEvent(QShowEvent* event)
{
    SheetView::showEvent(event);
    if (style_.limit == 0)
        setSearch(controller_.search());
    showSelection();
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

void TableView::makeSheet()
{
    if (!table_)
        return;
    // A list that only illustrates a metric leads with that one.
    std::optional<size_t> order = style_.picking == Picking::Nothing ? std::nullopt : currentMetricIn(*table_);
    const TableLayout layout{.current = order.value_or(0),
                             .alsoSelf = true,
                             .narrow = style_.narrow,
                             .bySamples = display_ == Display::Samples};
    if (order && !table_->metrics()[*order].hasValue())
        order.reset();
    job_.start(
        [table = table_, order, layout](Progress& /*progress*/) {
            TableSheet made = sheetOf(table, rowsOf(*table, order), layout);
            useKeysOfSessions(made);
            return made;
        },
        [this, isByValue = order && table_->metrics()[*order].additive](const std::shared_ptr<const TableSheet>& made) {
            latest_ = made;
            setContent({.sheet = {made, &made->sheet},
                        .amend = amendmentOf(controller_, made),
                        .display = display_,
                        .sortedBy = isByValue ? std::optional<size_t>(1) : std::nullopt});
        },
        [](const QString& cause) { qWarning("%s", qPrintable(cause)); });
}

void TableView::adoptSheet()
{
    shown_ = latest_;
    sheetHeader().setFrozen(table() != nullptr && table()->mainCost() == Cost::Inclusive && !style_.narrow ? 3 : 2);
    // The top of a call tree is the same in every program.
    if (table() != nullptr && table()->query.shape == pclens::Shape::TopDown && !std::exchange(hasShownTree_, true)) {
        const std::vector<size_t> hot = hotPathFrom(totalRow);
        for (const size_t row : hot | std::views::take(levelsOpenAtFirst)) {
            if (const QModelIndex index = sheetModel().indexOf(row); sheetModel().hasChildren(index))
                expand(index);
        }
    }
    showSelection();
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
    if (!isShown)
        setCurrentRow(selection ? heaviestPlace(*shown_, sheetModel().arrangement(), selection) : std::nullopt);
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
    const std::vector<size_t> hot = hotPathFrom(selectionModel()->hasSelection() ? currentTableRow() : totalRow);
    if (!hot.empty())
        setCurrentIndex(sheetModel().indexOf(hot.back()));
    scrollTo(currentIndex());
}

std::string TableView::textOf(std::span<const size_t> rows, char separator) const
{
    return csvOf(sheetOf(shown_->table, *shown_->rows, {.alsoSelf = true}).sheet, rows, separator);
}

} // namespace pclens
