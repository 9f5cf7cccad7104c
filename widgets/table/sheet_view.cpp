#include "widgets/table/sheet_view.h"

#include "core/present/sheet_writers.h"
#include "widgets/common/keyboard.h"
#include "widgets/table/sheet_delegate.h"
#include "widgets/table/sheet_header.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace pclens {
namespace {

using Type = SheetColumn::Type;

constexpr size_t mostMatchesToReveal = 200;

} // namespace

SheetView::SheetView(QWidget* parent)
    : QTreeView(parent), model_(new SheetModel(this)), delegate_(new SheetDelegate(this)), header_(new SheetHeader)
{
    setHeader(header_);
    setModel(model_);
    setItemDelegate(delegate_);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setTextElideMode(Qt::ElideMiddle);
    setIndentation(0);
    setExpandsOnDoubleClick(false);
    setSelectionMode(ExtendedSelection);
    setSortable(true);
    rearrange();

    connect(header_, &QHeaderView::sortIndicatorChanged, this, &SheetView::sortBy);
    connect(this, &QTreeView::expanded, this, &SheetView::noteExpansion);
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex& index) {
        openPaths_.erase(pathOf(model_->sheet(), model_->arrangement(), model_->rowOf(index)));
    });
    connect(this, &QTreeView::clicked, this, [this] { announce(&SheetView::rowPicked); });
    connect(this, &QTreeView::doubleClicked, this, [this] { announce(&SheetView::rowActivated); });
}

void SheetView::setContent(SheetModel::Content content)
{
    content_ = std::move(content);
    rearrange();
}

void SheetView::setSheet(Sheet sheet, SheetModel::Amendment amend)
{
    setContent({.sheet = std::make_shared<const Sheet>(std::move(sheet)), .amend = std::move(amend)});
}

void SheetView::setSortable(bool sortable)
{
    header_->setSectionsClickable(sortable);
    header_->setSortIndicatorShown(sortable);
}

void SheetView::setSort(const std::string& sort)
{
    if (std::exchange(sort_, sort) != sort)
        rearrange();
}

void SheetView::setSearch(const QString& search)
{
    if (std::exchange(search_, search.toStdString()) != search.toStdString())
        rearrange();
}

void SheetView::setLimit(size_t rows)
{
    limit_ = rows;
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

Ordering SheetView::ordering() const
{
    Ordering order{.descending = sort_.starts_with('-'), .search = search_, .limit = limit_};
    const std::vector<SheetColumn>& columns = content_.sheet->columns;
    for (size_t column = 0; column < columns.size() && !sort_.empty() && !order.column; ++column) {
        if (sort_.substr(1) == (columns[column].key.empty() ? std::to_string(column) : columns[column].key))
            order.column = column;
    }
    return order;
}

void SheetView::sortBy(int section, Qt::SortOrder order)
{
    if (quiet_ || section < 0 || section >= model_->columnCount() || !isUpToDate())
        return;
    const SheetColumn& column = model_->sheet().columns[static_cast<size_t>(section)];
    // A first click puts the largest figures on top; Qt would start with the smallest.
    const std::optional<size_t> sorted = ordering().column ? ordering().column : content_.sortedBy;
    const bool descending = sorted == static_cast<size_t>(section)
                                ? order == Qt::DescendingOrder
                                : column.type != Type::Name && column.type != Type::Text;
    sort_ = (descending ? "-" : "+") + (column.key.empty() ? std::to_string(section) : column.key);
    rearrange();
    emit sortChosen(sort_);
}

void SheetView::rearrange()
{
    const Ordering order = ordering();
    if (!content_.sheet->parent && !order.column && order.search.empty()) {
        job_.cancel();
        Progress progress;
        present(std::make_shared<const Arrangement>(arrange(*content_.sheet, order, progress)), {});
        return;
    }
    job_.start(
        [sheet = content_.sheet, order, paths = openPaths_](Progress& progress) {
            Arrangement arrangement = arrange(*sheet, order, progress);
            std::vector<uint32_t> open = rowsAlong(paths, *sheet, arrangement);
            return std::pair(std::move(arrangement), std::move(open));
        },
        [this, paths = openPaths_](const auto& result) {
            const auto& [arrangement, open] = *result;
            // The user may have opened or closed a row meanwhile.
            present({result, &arrangement},
                    paths == openPaths_ ? open : rowsAlong(openPaths_, *content_.sheet, arrangement));
        },
        [](const QString& cause) { qWarning("%s", qPrintable(cause)); });
}

void SheetView::present(std::shared_ptr<const Arrangement> arrangement, const std::vector<uint32_t>& open)
{
    const std::optional<size_t> highlighted = selectionModel()->hasSelection() ? currentRow() : std::nullopt;
    {
        const QScopedValueRollback quiet(quiet_, true);
        const QSignalBlocker unrecorded(this);
        model_->setContent(content_, std::move(arrangement));
        const Ordering order = ordering();
        const std::optional<size_t> sorted = order.column ? order.column : content_.sortedBy;
        header_->setSortIndicator(sorted ? static_cast<int>(*sorted) : -1,
                                  order.column && !order.descending ? Qt::AscendingOrder : Qt::DescendingOrder);
        setRootIsDecorated(content_.sheet->parent != nullptr);

        const std::vector<Arrangement::Place>& places = model_->arrangement().places;
        deepestOpen_ = 0;
        const auto reveal = [&](uint32_t row) {
            deepestOpen_ = std::max(deepestOpen_, places[row].level);
            expand(model_->indexOf(row));
        };
        std::ranges::for_each(open, reveal);
        for (const uint32_t match : model_->arrangement().matches | std::views::take(mostMatchesToReveal)) {
            for (uint32_t above = places[match].parent; places[above].level > 0; above = places[above].parent)
                reveal(above);
        }
    }
    fitColumns();
    if (highlighted)
        setCurrentRow(highlighted);
    emit arranged();
}

void SheetView::noteExpansion(const QModelIndex& index)
{
    if (!model_->hasChildren(index))
        return;
    openPaths_.insert(pathOf(model_->sheet(), model_->arrangement(), model_->rowOf(index)));
    if (const uint32_t level = model_->arrangement().places[model_->rowOf(index)].level; level > deepestOpen_) {
        deepestOpen_ = level;
        shareWidth();
    }
}

std::optional<size_t> SheetView::currentRow() const
{
    return isUpToDate() && currentIndex().isValid() ? std::optional(model_->rowOf(currentIndex())) : std::nullopt;
}

void SheetView::setCurrentRow(std::optional<size_t> row, ScrollHint hint)
{
    const QScopedValueRollback quiet(quiet_, true);
    if (!row || !isUpToDate() || !model_->arrangement().shows(*row)) {
        clearSelection();
        return;
    }
    selectionModel()->setCurrentIndex(model_->indexOf(*row),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(currentIndex(), hint);
}

void SheetView::announce(void (SheetView::*news)(size_t))
{
    if (const std::optional<size_t> row = currentRow())
        (this->*news)(*row);
}

void SheetView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTreeView::selectionChanged(selected, deselected);
    // Not currentChanged(), since getting the focus makes a row current without highlighting it.
    if (!quiet_ && selectionModel()->isSelected(currentIndex()))
        announce(&SheetView::rowPicked);
}

int SheetView::stretchedColumn() const
{
    const std::vector<SheetColumn>& columns = model_->sheet().columns;
    const auto code = std::ranges::find(columns, Type::Code, &SheetColumn::type);
    return code == columns.end() ? 0 : static_cast<int>(code - columns.begin());
}

int SheetView::widthFor(int column) const
{
    const Type type = model_->sheet().columns[static_cast<size_t>(column)].type;
    const int letter = fontMetrics().averageCharWidth();
    const int usual = SheetDelegate::cellWidth(fontMetrics(), false);
    int content = column == 0 && rootIsDecorated() ? 60 * letter : sizeHintForColumn(column);
    if (type == Type::Name || type == Type::Text)
        content = std::min(content, (column == 0 ? 60 : 24) * letter);
    else if (type == Type::Figure || model_->rowCount() > header_->resizeContentsPrecision())
        content = std::max(content, type == Type::Verdict ? usual * 3 / 2 : usual); // Not all rows were measured.
    return std::max(content, std::min(header_->sectionSizeHint(column), 4 * usual));
}

void SheetView::fitColumns()
{
    std::vector<std::pair<QString, int>> fitted(model_->sheet().columns.size());
    for (int column = 0; auto& [heading, width] : fitted) {
        setColumnHidden(column, false);
        heading = model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        width = widthFor(column);
        // The last column of a group makes room for the group's title.
        if (const auto [first, end] = header_->groupAround(column); column + 1 == end) {
            int lacking = std::min(fontMetrics().horizontalAdvance(header_->linesOf(column).first) + 12,
                                   4 * SheetDelegate::cellWidth(fontMetrics(), false));
            for (const auto& member : std::span(fitted).first(static_cast<size_t>(end)) | std::views::drop(first))
                lacking -= member.second;
            width += std::max(lacking, 0);
        }
        // A column that stays only ever grows, so that it neither jitters nor undoes what the user did.
        const auto index = static_cast<size_t>(column);
        if (index < fitted_.size() && fitted_[index].first == heading && fitted_[index].second >= width &&
            column != stretchedColumn())
            width = fitted_[index].second;
        else
            setColumnWidth(column, width);
        ++column;
    }
    fitted_ = std::move(fitted);
    shareWidth();
}

void SheetView::shareWidth()
{
    const std::vector<SheetColumn>& columns = model_->sheet().columns;
    if (columns.empty() || fitted_.size() != columns.size())
        return;
    const int stretched = stretchedColumn();
    const int letter = fontMetrics().averageCharWidth();
    int least = fitted_[static_cast<size_t>(stretched)].second;
    // Where the figures need the room, names give it up.
    if (const int all = viewport()->width(); columns[static_cast<size_t>(stretched)].type != Type::Code)
        least = std::min(least, rootIsDecorated() ? all / 2 : std::clamp(32 * letter, all / 3, all / 2));
    const auto room = [&] { return viewport()->width() - header_->length() + columnWidth(stretched); };

    std::vector<std::pair<int, int>> dispensable;
    for (int column = 0; dropsColumns_ && column < model_->columnCount(); ++column) {
        setColumnHidden(column, false);
        dispensable.emplace_back(columns[static_cast<size_t>(column)].dispensable, column);
    }
    std::ranges::sort(dispensable, std::greater());
    for (const auto& [rank, column] : dispensable)
        setColumnHidden(column, rank > 0 && room() < least);

    const int usual = std::max(room(), least);
    const int name = 28 * letter;
    const double levels = std::clamp(deepestOpen_, 1U, deepestNesting);
    const double step = std::clamp<double>((usual - name) / levels, 2, fontMetrics().height());
    delegate_->setStep(step);
    setColumnWidth(stretched, deepestOpen_ > 0 ? std::max(usual, name + static_cast<int>(step * levels)) : usual);
    viewport()->update();
    if (limit_ > 0) {
        const int scrollBar =
            header_->length() > viewport()->width() ? style()->pixelMetric(QStyle::PM_ScrollBarExtent) : 0;
        setFixedHeight(header_->sizeHint().height() + model_->rowCount() * std::max(sizeHintForRow(0), 0) +
                       2 * frameWidth() + scrollBar);
    }
}

void SheetView::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        shareWidth();
}

QModelIndex SheetView::indexAt(const QPoint& point) const
{
    return QTreeView::indexAt(point.x() < header_->frozenWidth() ? point - QPoint(header_->offset(), 0) : point);
}

QRect SheetView::visualRect(const QModelIndex& index) const
{
    return QTreeView::visualRect(index).translated(index.column() < header_->frozenColumns() ? header_->offset() : 0,
                                                   0);
}

void SheetView::scrollTo(const QModelIndex& index, ScrollHint hint)
{
    // Rows are chosen as a whole, so that is no reason to scroll sideways.
    const int sideways = horizontalScrollBar()->value();
    QTreeView::scrollTo(index, hint);
    horizontalScrollBar()->setValue(sideways);
}

void SheetView::scrollContentsBy(int dx, int dy)
{
    QTreeView::scrollContentsBy(dx, dy);
    if (dx != 0) {
        viewport()->update();
        header_->viewport()->update();
    }
}

void SheetView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QTreeView::drawRow(painter, option, index);
    if (header_->offset() == 0 || header_->frozenColumns() == 0)
        return;
    QStyleOptionViewItem cell = option;
    cell.state.setFlag(QStyle::State_Selected, selectionModel()->isSelected(index));
    cell.palette.setCurrentColorGroup(isActiveWindow() ? QPalette::Active : QPalette::Inactive);
    for (int column = 0; column < header_->frozenColumns(); ++column) {
        cell.rect = {header_->sectionPosition(column), option.rect.y(), columnWidth(column), option.rect.height()};
        painter->fillRect(cell.rect, palette().base());
        delegate_->paint(painter, cell, index.siblingAtColumn(column));
    }
    painter->fillRect(header_->frozenWidth() - 1, option.rect.y(), 1, option.rect.height(), palette().mid());
}

void SheetView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copy();
    else if (selectionMode() != NoSelection && isEnter(event->key()))
        announce(&SheetView::rowActivated);
    else
        QTreeView::keyPressEvent(event);
}

bool SheetView::viewportEvent(QEvent* event)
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

void SheetView::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    emit menuStarted(menu);
    menu->addSeparator();
    if (header_->sectionsClickable())
        addSortMenu(*menu, *header_);
    menu->addAction(tr("&Copy Rows"), this, &SheetView::copy);
    menu->popup(event->globalPos());
}

std::string SheetView::textOf(std::span<const size_t> rows, char separator) const
{
    return csvOf(model_->sheet(), rows, separator);
}

std::string SheetView::wholeText(char separator) const
{
    return textOf(model_->arrangement().flattened(), separator);
}

std::string SheetView::csv() const
{
    return model_->columnCount() > 0 ? wholeText(',') : "";
}

void SheetView::copy() const
{
    if (model_->columnCount() == 0)
        return;
    QSet<size_t> highlighted;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            highlighted.insert(model_->rowOf(model_->index(row, 0, range.parent())));
    }
    std::vector<size_t> rows = model_->arrangement().flattened();
    std::erase_if(rows, [&](size_t row) { return !highlighted.contains(row); });
    QApplication::clipboard()->setText(QString::fromStdString(rows.empty() ? wholeText('\t') : textOf(rows, '\t')));
}

} // namespace pclens
