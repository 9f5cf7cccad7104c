#include "widgets/views/distribution/series_list.h"

#include "widgets/common/keyboard.h"
#include "widgets/common/words.h"
#include "widgets/views/distribution/distribution_tables.h"

#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>

namespace pclens {
namespace {

constexpr int sortRole = Qt::UserRole;
enum Field : uint8_t { Name, Count, Overall };

std::vector<Grid::Column> titles()
{
    return {{SeriesList::tr("Series (Ctrl+click overlays)"),
             {},
             SeriesList::tr("Select the series to draw. Ctrl+click or Ctrl+Space adds one.")},
            {SeriesList::tr("Count"), {}, SeriesList::tr("How many values the series has")},
            {SeriesList::tr("Overall"), {}, SeriesList::tr("The metric on the sums: a total, or a ratio of totals")}};
}

} // namespace

SeriesList::SeriesList() : grid_(new GridModel(this)), sorter_(new QSortFilterProxyModel(this))
{
    setObjectName("series");
    setAccessibleName(SeriesList::tr("Series"));
    sorter_->setSourceModel(grid_);
    sorter_->setSortRole(sortRole);
    sorter_->setDynamicSortFilter(false);
    sorter_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    QTreeView::setModel(sorter_);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setSelectionMode(ExtendedSelection);
    setTextElideMode(Qt::ElideMiddle);
    header()->setStretchLastSection(false);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    header()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addSortMenu(*menu, *header());
        menu->popup(viewport()->mapToGlobal(point));
    });
}

QVariant SeriesList::cell(size_t row, size_t column, int role) const
{
    const ValueSeries& series = set_->series[row];
    const SeriesSummary& summary = series.summary;
    if (column != Name) {
        if (role == sortRole)
            return column == Count ? static_cast<double>(series.values.size()) : summary.overall.value_or(0);
        if (role == Qt::DisplayRole)
            return column == Count ? number(series.values.size()) : number(summary.text(summary.overall));
        return {};
    }
    switch (role) {
    case sortRole:
    case Qt::DisplayRole: return shown(summary.title());
    case Qt::ToolTipRole: return plainTip(shown(summary.title()));
    case Qt::TextAlignmentRole: return (Qt::AlignLeft | Qt::AlignVCenter).toInt();
    case Qt::DecorationRole: break;
    default: return {};
    }
    if (const auto place = std::ranges::find(drawn_, row); place != drawn_.end())
        return swatchOf(static_cast<size_t>(place - drawn_.begin()));
    QPixmap blank(32, 32);
    blank.fill(Qt::transparent);
    return QIcon(blank);
}

void SeriesList::showSeries(const std::shared_ptr<const ValueSet>& set, std::vector<size_t> drawn)
{
    const QScopedValueRollback quiet(following_, true);
    const bool changes = drawn != drawn_;
    drawn_ = std::move(drawn);
    if (set != set_) {
        grid_->setGrid({});
        set_ = set;
        grid_->setGrid({titles(), set->series.size(),
                        [this](size_t row, size_t column, int role) { return cell(row, column, role); }});
        header()->setSectionResizeMode(Name, QHeaderView::Stretch);
        for (const int column : {Count, Overall})
            header()->resizeSection(column, fontMetrics().horizontalAdvance("88,888,888") + 16);
        sorter_->sort(header()->sortIndicatorSection(), header()->sortIndicatorOrder());
        selectDrawn();
        if (const QModelIndexList rows = selectionModel()->selectedRows(); !rows.isEmpty()) {
            selectionModel()->setCurrentIndex(rows.front(), QItemSelectionModel::NoUpdate);
            scrollTo(rows.front());
        }
    } else if (changes || static_cast<size_t>(selectionModel()->selectedRows().size()) != drawn_.size()) {
        selectDrawn();
    }
    viewport()->update();
}

void SeriesList::setSearch(const QString& text)
{
    const QScopedValueRollback quiet(following_, true);
    sorter_->setFilterFixedString(text);
    sorter_->sort(header()->sortIndicatorSection(), header()->sortIndicatorOrder());
    selectDrawn();
}

void SeriesList::selectDrawn()
{
    QItemSelection selection;
    for (const size_t row : drawn_) {
        if (const QModelIndex index = sorter_->mapFromSource(grid_->index(static_cast<int>(row), 0)); index.isValid())
            selection.select(index, index);
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void SeriesList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTreeView::selectionChanged(selected, deselected);
    if (following_)
        return;
    std::vector<size_t> chosen;
    for (const QModelIndex& index : selectionModel()->selectedRows())
        chosen.push_back(static_cast<size_t>(sorter_->mapToSource(index).row()));
    // Those that were drawn before come first, and so keep their colours.
    std::ranges::sort(chosen, {}, [&](size_t row) { return std::pair(std::ranges::find(drawn_, row), row); });
    if (!chosen.empty())
        emit picked(chosen);
}

} // namespace pclens
