#include "widgets/table/table_view.h"

#include "core/present/flame.h"
#include "core/present/report.h"
#include "core/query/row_label.h"
#include "widgets/common/keyboard.h"
#include "widgets/common/selection_actions.h"
#include "widgets/common/words.h"
#include "widgets/table/tree_delegate.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>

namespace pclens {
namespace {

using By = Ordering::By;

constexpr size_t mostMatchesToReveal = 200;
constexpr size_t levelsOpenAtFirst = 12;

/// Names a column whatever other columns come and go.
std::string columnKey(const Table& table, const TableModel::Column& column)
{
    if (column.by != By::Value)
        return column.by == By::Name ? "name" : "detail";
    return (column.cost == Cost::Self ? "self " : "inclusive ") + Controller::keyOf(table.metrics()[column.metric]);
}

/// A function can be in a tree many times.
RowId heaviestPlace(const Table& table, const Arrangement& arrangement, const Selection& selection)
{
    const CodeMap& code = *table.dataset.code;
    std::vector<char> namesakes(code.frames.size());
    for (const FrameId frame : code.frames.ids())
        namesakes[frame.index()] = code.functions[code.frames[frame].function].name == selection.name ? 1 : 0;
    const size_t metric = table.leadingMetric();
    RowId best;
    double heaviest = 0;
    for (const RowId id : table.rows.ids()) {
        const Row& row = table.rows[id];
        if ((row.key == Key::Function && row.site.frame && namesakes[row.site.frame.index()] == 0) ||
            arrangement.position[id] == Arrangement::hidden)
            continue;
        const double weight = table.weight(id, metric, table.mainCost());
        if ((!best || weight > heaviest) && selection.is(table, id)) {
            best = id;
            heaviest = weight;
        }
    }
    return best;
}

} // namespace

TableView::TableView(Controller& controller, Style style, QWidget* parent)
    : QTreeView(parent), controller_(controller), style_(std::move(style)), model_(new TableModel(controller, this)),
      delegate_(new TreeDelegate(*this, *model_))
{
    setModel(model_);
    setItemDelegate(delegate_);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setTextElideMode(Qt::ElideMiddle);
    setIndentation(0);
    setExpandsOnDoubleClick(false);
    setSelectionMode(style_.picking == Picking::Nothing ? NoSelection : ExtendedSelection);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setResizeContentsPrecision(30);
    header()->setSectionsClickable(style_.limit == 0);
    header()->setSortIndicatorShown(style_.limit == 0);
    if (style_.limit > 0)
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(header(), &QHeaderView::sortIndicatorChanged, this, &TableView::sortBy);
    connect(this, &QTreeView::expanded, this, &TableView::noteExpansion);
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex& index) { expanded_.remove(pathOf(index)); });
    if (style_.picking == Picking::Click)
        connect(this, &QTreeView::clicked, this, &TableView::selectCurrent);
    connect(this, &QTreeView::doubleClicked, this, &TableView::activateCurrent);
    connect(&controller, &Controller::changed, this, &TableView::follow);
}

void TableView::follow(unsigned what)
{
    const std::string current = Controller::keyOf(controller_.currentMetric());
    if ((what & Controller::NewData) != 0) {
        job_.cancel();
        table_.reset();
        model_->clear();
        expanded_.clear();
        hasShownTree_ = false;
        sort_ = controller_.setting(style_.settingsKey + ".sort");
    } else if (current != currentMetric_) {
        sort_.clear();
        if (!style_.settingsKey.empty())
            controller_.setSetting(style_.settingsKey + ".sort", sort_);
    }
    currentMetric_ = current;

    if ((what & Controller::NewNotes) != 0)
        viewport()->update();
    if (!isVisible())
        stale_ = true;
    else if ((what & Controller::NewSearch) != 0 && style_.limit == 0)
        rearrange();
    else if ((what & Controller::NewSelection) != 0)
        showSelection();
}

void TableView::showEvent(QShowEvent* event)
{
    QTreeView::showEvent(event);
    if (stale_)
        rearrange();
}

void TableView::setTable(std::shared_ptr<const Table> table)
{
    table_ = std::move(table);
    rearrange();
}

void TableView::setDisplay(Display display)
{
    display_ = display;
    fittedTitles_.clear();
    rearrange();
}

void TableView::sortBy(int section, Qt::SortOrder order)
{
    if (following_ || section < 0 || section >= std::ssize(model_->columns()))
        return;
    const TableModel::Column& column = model_->columns()[static_cast<size_t>(section)];
    const std::string key = columnKey(*model_->table(), column);
    // A first click puts the largest figures on top; Qt would start with the smallest.
    const bool first = ordering(*model_->table()).first != section;
    const bool descending = first ? column.by == By::Value : order == Qt::DescendingOrder;
    sort_ = (descending ? "-" : "+") + key;
    if (!style_.settingsKey.empty())
        controller_.setSetting(style_.settingsKey + ".sort", sort_);
    rearrange();
}

std::pair<int, Ordering> TableView::ordering(const Table& table) const
{
    const std::vector<TableModel::Column> columns = TableModel::columnsOf(table);
    for (int section = 0; const TableModel::Column& column : columns) {
        const By by = column.by == By::Value && display_ == Display::Samples ? By::Samples : column.by;
        if (!sort_.empty() && sort_.substr(1) == columnKey(table, column))
            return {section, {by, column.metric, column.cost, sort_[0] == '-'}};
        ++section;
    }
    // Unasked, a ratio orders rows by their samples: by its value, the least trustworthy would come first.
    for (int section = 0; const TableModel::Column& column : columns) {
        const bool isCurrent =
            column.by == By::Value && Controller::keyOf(table.metrics()[column.metric]) == currentMetric_;
        if (isCurrent && table.metrics()[column.metric].hasValue())
            return {table.metrics()[column.metric].additive ? section : -1, {By::Weight, column.metric, column.cost}};
        ++section;
    }
    return {-1, {}};
}

void TableView::rearrange()
{
    stale_ = false;
    if (!table_)
        return;
    job_.start(
        [table = table_, order = ordering(*table_).second, limit = style_.limit, paths = expanded_,
         search = style_.limit == 0 ? controller_.search().toStdString() : ""](Progress& progress) {
            ShownTree tree = shownTreeOf(*table, arrange(*table, order, search, limit, progress));
            std::vector<RowId> open = rowsAlong(paths, *table, tree);
            return std::pair(std::move(tree), std::move(open));
        },
        [this, table = table_, paths = expanded_](const auto& result) {
            const auto& [tree, open] = *result;
            // The user may have opened or closed a row meanwhile.
            present(table, {result, &tree}, paths == expanded_ ? open : rowsAlong(expanded_, *table, tree));
        },
        [](const QString& cause) { qWarning("%s", qPrintable(cause)); });
}

void TableView::present(const std::shared_ptr<const Table>& table, const std::shared_ptr<const ShownTree>& arrangement,
                        std::vector<RowId> open)
{
    if (header()->count() == 0) // it has forgotten its widths, and what was hidden
        fittedTitles_.clear();
    {
        const QScopedValueRollback following(following_, true);
        model_->setContent(table, arrangement, display_);
        const auto [section, order] = ordering(*table);
        header()->setSortIndicator(section, order.descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    }
    setRootIsDecorated(table->rows.size() > table->topRows().size() + 1);
    deepestOpen_ = 0;
    // The top of a call tree is the same in every program.
    if (table->query.shape == pclens::Shape::TopDown && !std::exchange(hasShownTree_, true)) {
        const std::vector<RowId> hot = hotPathFrom(totalRow);
        for (RowPath path = 0; const RowId row : hot | std::views::take(levelsOpenAtFirst)) {
            expanded_.insert(path = extendedPath(path, *table, row));
            if (model_->indexOf(row).isValid() && !arrangement->children[row].empty())
                open.push_back(row);
        }
    }
    {
        const QSignalBlocker unrecorded(this);
        for (const RowId row : open) {
            deepestOpen_ = std::max(deepestOpen_, arrangement->levels[row]);
            expand(model_->indexOf(row));
        }
        for (const RowId match : arrangement->matches | std::views::take(mostMatchesToReveal)) {
            deepestOpen_ = std::max(deepestOpen_, arrangement->levels[arrangement->parents[match]]);
            for (QModelIndex above = model_->indexOf(match).parent(); above.isValid(); above = above.parent())
                expand(above);
        }
    }
    fitColumns();
    showSelection();
    if (style_.limit > 0)
        updateGeometry();
    emit arranged();
}

RowPath TableView::pathOf(const QModelIndex& index) const
{
    std::vector<RowId> rows;
    for (QModelIndex at = index; at.isValid(); at = at.parent())
        rows.push_back(TableModel::rowOf(at));
    RowPath path = 0;
    for (; !rows.empty(); rows.pop_back())
        path = extendedPath(path, *model_->table(), rows.back());
    return path;
}

void TableView::noteExpansion(const QModelIndex& index)
{
    if (!model_->hasChildren(index))
        return;
    expanded_.insert(pathOf(index));
    if (const uint32_t level = model_->arrangement().levels[TableModel::rowOf(index)]; level > deepestOpen_) {
        deepestOpen_ = level;
        stretchNames();
    }
}

void TableView::showSelection()
{
    const Selection& selection = controller_.selection();
    const Table* table = model_->table().get();
    if (style_.picking != Picking::Click || table == nullptr ||
        (selection.is(*table, TableModel::rowOf(currentIndex())) && selectionModel()->hasSelection()))
        return;

    if (!selection && table->rows[TableModel::rowOf(currentIndex())].kind != RowKind::Plain)
        return;

    const RowId best = selection ? heaviestPlace(*table, model_->arrangement(), selection) : RowId();
    const QScopedValueRollback following(following_, true);
    if (best)
        selectionModel()->setCurrentIndex(model_->indexOf(best),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    else
        clearSelection();
    if (best)
        scrollTo(currentIndex());
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTreeView::currentChanged(current, previous);
    if (following_ || style_.picking != Picking::Click || !current.isValid())
        return;
    // Getting the focus makes a row current without highlighting it, and highlighting comes after this call.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (selectionModel()->isSelected(currentIndex()) &&
                controller_.dataset().profile == model_->table()->dataset.profile &&
                !controller_.selection().is(*model_->table(), TableModel::rowOf(currentIndex())))
                selectCurrent();
        },
        Qt::QueuedConnection);
}

void TableView::selectCurrent()
{
    if (!currentIndex().isValid())
        return;
    const RowId row = TableModel::rowOf(currentIndex());
    controller_.select(selectionOf(*model_->table(), row), costShownBy(*model_->table(), row));
}

void TableView::activateCurrent()
{
    if (style_.picking == Picking::Nothing || !currentIndex().isValid())
        return;
    const QModelIndex first = currentIndex().siblingAtColumn(0);
    selectCurrent();
    if (controller_.selection().function.empty())
        setExpanded(first, !isExpanded(first));
    else if (style_.picking == Picking::Click)
        emit controller_.detailRequested();
}

std::vector<RowId> TableView::hotPathFrom(RowId start) const
{
    const Table& table = *model_->table();
    const auto current = std::ranges::find(table.metrics(), currentMetric_, Controller::keyOf);
    const size_t metric = current == table.metrics().end() ? 0 : static_cast<size_t>(current - table.metrics().begin());
    return hotPath(table, start, metric);
}

void TableView::expandHotPath()
{
    if (!model_->table())
        return;
    const RowId start = selectionModel()->hasSelection() ? TableModel::rowOf(currentIndex()) : totalRow;
    QModelIndex end = model_->indexOf(start);
    for (const RowId row : hotPathFrom(start)) {
        if (!model_->indexOf(row).isValid())
            break;
        end = model_->indexOf(row);
    }
    setCurrentIndex(end);
    scrollTo(end);
}

void TableView::fitColumns()
{
    QStringList titles;
    for (int section = 0; section < header()->count(); ++section)
        titles << model_->headerData(section, Qt::Horizontal, Qt::DisplayRole).toString();
    if (std::exchange(fittedTitles_, titles) != titles) {
        for (int section = 1; section < header()->count(); ++section) {
            const QModelIndex first = model_->index(0, section, {});
            const int cell = FigureDelegate::cellWidth(fontMetrics(),
                                                       !first.isValid() || first.data(TableModel::AsideRole).isValid());
            const bool figure = model_->columns()[static_cast<size_t>(section)].by == By::Value;
            const int content =
                figure ? cell : std::min(sizeHintForColumn(section) + 8, 20 * fontMetrics().averageCharWidth());
            setColumnWidth(section, std::max(content, std::min(header()->sectionSizeHint(section), 2 * cell)));
            setColumnHidden(section,
                            style_.narrow &&
                                section != header()->count() - (model_->table()->mainCost() == Cost::Self ? 1 : 2));
        }
    }
    // Where the figures need the room, short names give it up.
    widestName_ = rootIsDecorated() ? std::numeric_limits<int>::max() : sizeHintForColumn(0) + 8;
    stretchNames();
}

void TableView::stretchNames()
{
    if (header()->count() == 0)
        return;
    const int room = viewport()->width() - (header()->length() - columnWidth(0));
    const int letter = fontMetrics().averageCharWidth();
    const int usual = std::max(room, std::min({60 * letter, std::max(widestName_, 20 * letter),
                                               viewport()->width() / (rootIsDecorated() ? 2 : 3)}));
    const int name = 28 * letter;
    const double levels = std::clamp(deepestOpen_, 1U, deepestNesting);
    const double step = std::clamp<double>((usual - name) / levels, 2, fontMetrics().height());
    delegate_->setStep(step);
    setColumnWidth(0, deepestOpen_ > 0 ? std::max(usual, name + static_cast<int>(step * levels)) : usual);
    viewport()->update();
    if (style_.limit > 0) {
        const int scrollBar =
            header()->length() > viewport()->width() ? style()->pixelMetric(QStyle::PM_ScrollBarExtent) : 0;
        setFixedHeight(header()->sizeHint().height() + model_->rowCount({}) * std::max(sizeHintForRow(0), 0) +
                       2 * frameWidth() + scrollBar);
    }
}

void TableView::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        stretchNames();
}

void TableView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copy();
    else if (style_.picking != Picking::Nothing && isEnter(event->key()))
        activateCurrent();
    else
        QTreeView::keyPressEvent(event);
}

bool TableView::viewportEvent(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick) {
        const auto* press = static_cast<QMouseEvent*>(event);
        const QModelIndex index = indexAt(press->pos());
        toggling_ = press->button() == Qt::LeftButton && index.column() == 0 && model_->hasChildren(index) &&
                    delegate_->arrowIn(visualRect(index), index).contains(press->pos());
        if (toggling_) {
            setExpanded(index, !isExpanded(index));
            return true;
        }
    } else if (toggling_ && (type == QEvent::MouseMove || type == QEvent::MouseButtonRelease)) {
        toggling_ = type == QEvent::MouseMove;
        return true;
    }
    return QTreeView::viewportEvent(event);
}

void TableView::contextMenuEvent(QContextMenuEvent* event)
{
    if (style_.picking == Picking::Nothing || !currentIndex().isValid())
        return;
    selectCurrent();
    QMenu* menu = selectionMenu(controller_, this);
    if (rootIsDecorated())
        menu->addAction(tr("Expand &Hot Path"), this, &TableView::expandHotPath);
    if (style_.limit == 0)
        addSortMenu(*menu, *header());
    menu->addAction(tr("&Copy Rows"), this, &TableView::copy);
    menu->popup(event->globalPos());
}

std::string TableView::csv() const
{
    return model_->table() ? csvReport(*model_->table(), model_->arrangement().flattened(), true) : "";
}

void TableView::copy() const
{
    if (!model_->table())
        return;
    QSet<quintptr> highlighted;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            highlighted.insert(model_->index(row, 0, range.parent()).internalId());
    }
    std::vector<RowId> rows = model_->arrangement().flattened();
    if (!highlighted.isEmpty())
        std::erase_if(rows, [&](RowId row) { return !highlighted.contains(row.index()); });
    QApplication::clipboard()->setText(QString::fromStdString(csvReport(*model_->table(), rows, true, '\t')));
}

} // namespace pclens
