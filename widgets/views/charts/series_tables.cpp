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

/// The series of each row: those of the set, with the baseline's under their own.
std::vector<const ValueSeries*> rowsOf(const ChosenSeries& series)
{
    std::vector<const ValueSeries*> rows;
    for (const ValueSeries& own : series.set->series)
        rows.push_back(&own);
    for (size_t i = 1; i < series.drawn.size(); ++i) {
        if (series.drawn[i].ofBaseline)
            rows.insert(std::ranges::find(rows, &series.drawn[i - 1].values->series()) + 1,
                        &series.drawn[i].values->series());
    }
    return rows;
}

std::vector<SeriesSummary> summariesOf(const std::vector<const ValueSeries*>& rows, size_t bins)
{
    std::vector<ValueSeries> copies;
    copies.reserve(rows.size());
    for (const ValueSeries* series : rows)
        copies.push_back({series->summary, series->values});
    return summariesOf(std::move(copies), bins);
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
    // Its focus goes to the bar, which cannot take it while it is hidden.
    setFocusPolicy(hasPicture ? Qt::TabFocus : Qt::NoFocus);
    cornerWidget()->setVisible(hasPicture && series->set->series.size() > 1);
    if (!hasPicture)
        setCurrentWidget(statistics_);
    if (isKnown) {
        highlightDrawn();
        return;
    }
    summaries_.reset();
    rows_ = rowsOf(*series);
    job_.start([series, bins](Progress&) { return summariesOf(rowsOf(*series), bins); },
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

size_t SeriesTables::rowOf(size_t index) const
{
    return static_cast<size_t>(std::ranges::find(rows_, &series_->set->series[index]) - rows_.begin());
}

void SeriesTables::amend(size_t row, int role, QVariant& answer) const
{
    if (role != Qt::DecorationRole || tabBar()->isHidden())
        return;
    const std::vector<size_t>& chosen = series_->chosen;
    const auto place = std::ranges::find(chosen, row, [this](size_t index) { return rowOf(index); });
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
    if (!drawnOnly)
        return summaries_ ? *summaries_ : summariesOf(rows_, binCount_);
    std::vector<const ValueSeries*> drawn;
    for (const DrawnSeries& one : series_->drawn)
        drawn.push_back(&one.values->series());
    return summariesOf(drawn, binCount_);
}

void SeriesTables::highlightDrawn()
{
    if (!summaries_ || !statistics_->isUpToDate() || tabBar()->isHidden())
        return;
    const QScopedValueRollback quiet(following_, true);
    QItemSelection selection;
    for (const size_t drawn : series_->chosen) {
        if (const QModelIndex index = statistics_->sheetModel().indexOf(rowOf(drawn)); index.isValid())
            selection.select(index, index);
    }
    if (!selection.isEmpty() && !statistics_->currentIndex().isValid())
        statistics_->setCurrentRow(statistics_->sheetModel().rowOf(selection.front().topLeft()));
    statistics_->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    statistics_->viewport()->update();
}

void SeriesTables::pickHighlighted()
{
    if (following_ || !summaries_ || !statistics_->isUpToDate() || tabBar()->isHidden())
        return;
    std::vector<size_t> indices;
    const std::vector<ValueSeries>& own = series_->set->series;
    for (const QModelIndex& index : statistics_->selectionModel()->selectedRows()) {
        const auto found = std::ranges::find(own, rows_[statistics_->sheetModel().rowOf(index)],
                                             [](const ValueSeries& one) { return &one; });
        if (found != own.end())
            indices.push_back(static_cast<size_t>(found - own.begin()));
    }
    // Those that were drawn before come first, and so keep their colours.
    std::ranges::sort(indices, {}, [&](size_t one) { return std::pair(std::ranges::find(series_->chosen, one), one); });
    if (!indices.empty())
        emit picked(keysOf(*series_->set, indices));
}

} // namespace pclens
