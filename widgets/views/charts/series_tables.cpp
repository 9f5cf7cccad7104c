#include "widgets/views/charts/series_tables.h"

#include "widgets/common/colours.h"
#include "widgets/common/words.h"
#include "widgets/table/sheet_view.h"

#include <QLabel>
#include <QPainter>
#include <QScopedValueRollback>
#include <QTabBar>

namespace pclens {
namespace {

bool hasBaseline(const ChosenSeries& series)
{
    return series.drawn.size() > series.chosen.size();
}

/// Those of the whole set, and then those of the baseline that are drawn.
std::vector<SeriesSummary> allSummariesOf(const ChosenSeries& series, size_t bins)
{
    std::vector<ValueSeries> all = series.set->series;
    for (const DrawnSeries& drawn : series.drawn) {
        if (drawn.ofBaseline)
            all.push_back(drawn.values->series());
    }
    return summariesOf(std::move(all), bins);
}

} // namespace

SeriesTables::SeriesTables() : statistics_(new SheetView), bins_(new SheetView)
{
    setDocumentMode(true);
    for (const auto& [table, name, title] :
         {std::tuple(statistics_, "series", tr("Series")), {bins_, "binRows", tr("Bins")}}) {
        table->setObjectName(name);
        table->setAccessibleName(title);
        addTab(table, title);
    }
    setCornerWidget(new QLabel(tr("Select the series to draw. Ctrl+click or Ctrl+Space adds one.")));
    connect(statistics_, &SheetView::arranged, this, &SeriesTables::highlightDrawn);
    connect(statistics_, &SheetView::rowPicked, this, &SeriesTables::pickHighlighted);
    connect(statistics_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& added) {
                if (added.isEmpty() && !following_)
                    pickHighlighted();
            });
}

void SeriesTables::showSeries(const std::shared_ptr<const ChosenSeries>& series, size_t bins, bool hasPicture)
{
    const bool isKnown =
        series_ && series_->set == series->set && bins == binCount_ && !hasBaseline(*series) && !hasBaseline(*series_);
    series_ = series;
    binCount_ = bins;
    tabBar()->setVisible(hasPicture);
    cornerWidget()->setVisible(hasPicture && series->set->series.size() > 1);
    if (!hasPicture)
        setCurrentWidget(statistics_);
    if (isKnown) {
        highlightDrawn();
        return;
    }
    summaries_.reset();
    job_.start([series, bins](Progress&) { return allSummariesOf(*series, bins); },
               [this](const std::shared_ptr<const std::vector<SeriesSummary>>& summaries) {
                   summaries_ = summaries;
                   statistics_->setSheet(statisticsSheet(*summaries),
                                         [this](std::optional<size_t> row, size_t column, int role, QVariant& answer) {
                                             if (row && column == 0)
                                                 amend(*row, role, answer);
                                         });
               },
               [this](const QString&) { statistics_->setSheet({}); });
}

void SeriesTables::amend(size_t row, int role, QVariant& answer) const
{
    if (role != Qt::DecorationRole || tabBar()->isHidden())
        return;
    const std::vector<size_t>& chosen = series_->chosen;
    const auto place = std::ranges::find(chosen, row);
    QPixmap swatch(14, 14);
    // The rim and the second pixmap keep its colour readable in a highlighted row.
    const QColor paper = palette().color(QPalette::Base);
    swatch.fill(place == chosen.end() ? Qt::transparent : paper);
    if (place != chosen.end())
        QPainter(&swatch).fillRect(2, 2, 10, 10, seriesColour(static_cast<size_t>(place - chosen.begin()), paper));
    QIcon icon(swatch);
    icon.addPixmap(swatch, QIcon::Selected);
    answer = icon;
}

void SeriesTables::showBins(const std::vector<Interval>& inSight)
{
    Sheet sheet = series_->chart.bins(inSight);
    // The figures have their units.
    sheet.columns.erase(sheet.columns.begin() + 1);
    sheet.cell = [cell = sheet.cell](size_t row, size_t column) { return cell(row, column == 0 ? 0 : column + 1); };
    bins_->setSheet(std::move(sheet));
}

void SeriesTables::setSearch(const QString& text)
{
    statistics_->setSearch(text);
}

std::vector<SeriesSummary> SeriesTables::summaries(bool drawnOnly) const
{
    std::vector<SeriesSummary> all = summaries_ ? *summaries_ : allSummariesOf(*series_, binCount_);
    std::vector<SeriesSummary> some;
    for (size_t row = 0; row < all.size(); ++row) {
        if (!drawnOnly || row >= series_->set->series.size() || std::ranges::count(series_->chosen, row) > 0)
            some.push_back(std::move(all[row]));
    }
    return some;
}

void SeriesTables::highlightDrawn()
{
    if (!summaries_ || !statistics_->isUpToDate() || tabBar()->isHidden())
        return;
    const QScopedValueRollback quiet(following_, true);
    QItemSelection selection;
    for (const size_t row : series_->chosen) {
        if (const QModelIndex index = statistics_->sheetModel().indexOf(row); index.isValid())
            selection.select(index, index);
    }
    if (!selection.isEmpty() && !statistics_->currentIndex().isValid())
        statistics_->setCurrentRow(statistics_->sheetModel().rowOf(selection.front().topLeft()));
    statistics_->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    statistics_->viewport()->update();
}

void SeriesTables::pickHighlighted()
{
    if (following_ || !summaries_ || tabBar()->isHidden())
        return;
    std::vector<size_t> rows;
    for (const QModelIndex& index : statistics_->selectionModel()->selectedRows())
        rows.push_back(statistics_->sheetModel().rowOf(index));
    std::erase_if(rows, [&](size_t row) { return row >= series_->set->series.size(); });
    // Those that were drawn before come first, and so keep their colours.
    std::ranges::sort(rows, {}, [&](size_t row) { return std::pair(std::ranges::find(series_->chosen, row), row); });
    if (!rows.empty())
        emit picked(keysOf(*series_->set, rows));
}

} // namespace pclens
