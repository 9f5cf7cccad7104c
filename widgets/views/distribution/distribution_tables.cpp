#include "widgets/views/distribution/distribution_tables.h"

#include "widgets/common/words.h"
#include "widgets/views/distribution/distribution_marks.h"
#include "widgets/views/distribution/distribution_text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>

namespace pclens {
namespace {

struct DistributionTables {
    Q_DECLARE_TR_FUNCTIONS(DistributionTables)

public:
    struct Line {
        QString title;
        QString tip;
        QString value;
    };

    static std::vector<Line> linesOf(const Overlay& overlay, const Layer& layer)
    {
        const SeriesSummary& summary = layer.summary;
        const Statistics s = summary.statistics.value_or(Statistics());
        const auto text = [&](std::optional<double> value) {
            return number(summary.text(summary.statistics ? value : std::nullopt));
        };
        const Bins& bins = overlay.whole.bins;
        std::vector<Line> lines{
            {tr("Count"), tr("How many values there are"), number(s.count)},
            {tr("Min"), tr("The least value"), text(s.min)},
            {tr("Max"), tr("The greatest value"), text(s.max)},
            {tr("Range"), tr("The greatest value less the least"), text(s.max - s.min)},
            {tr("Mean"), tr("The sum of the values over their number"), text(s.mean)},
            {tr("Median"), tr("The middle value"), text(s.median)},
            {tr("Std"), tr("The population's standard deviation"), text(s.deviation)},
            {tr("Geomean"), tr("The geometric mean of the positive values"), text(s.geomean)},
            {tr("First"), tr("The first value of the run"), text(s.first)},
            {tr("Max of the rest"), tr("The greatest value without the first"), text(s.maxWithoutFirst)},
            {tr("Overall"), tr("The metric on the sums: a total, or a ratio of totals"), text(summary.overall)}};
        for (size_t i = 0; i < percentileRanks.size(); ++i) {
            const QString rank = QLocale().toString(percentileRanks.at(i));
            lines.push_back({tr("p%1").arg(rank), tr("Percentile %1").arg(rank), text(s.percentiles.at(i))});
        }
        lines.insert(
            lines.end(),
            {{tr("Bins"), tr("How many bins the histogram has"), number(bins.count)},
             {tr("Bin width"), tr("How far each bin reaches"),
              bins.count > 0 ? widthText(bins, overlay.unit()) : text({})},
             {tr("Mode"), tr("The centre of the first fullest bin"), text(layer.mode)},
             {tr("Mode count"), tr("The values in that bin"), number(layer.modeCount)},
             {tr("Expected count"), tr("What each bin would hold if all held the same"), number(layer.expectedCount)},
             {tr("Gaps"), tr("Places that should have a value, and have none"), number(summary.gaps)},
             {tr("Doubtful"), tr("Values that are thinly sampled or badly multiplexed"), number(summary.doubtful)}});
        return lines;
    }
};

/// The swatch tells the series apart: their names may be far too long for a column.
Grid::Column columnOf(const Layer& layer, const QString& title, const QString& explanation)
{
    return {title, swatchOf(layer.number), explanation.arg(shown(layer.summary.title()))};
}

} // namespace

void GridModel::setGrid(Grid grid)
{
    beginResetModel();
    grid_ = std::move(grid);
    endResetModel();
}

int GridModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(grid_.rows);
}

int GridModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(grid_.columns.size());
}

QVariant GridModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    QVariant value = grid_.cell(static_cast<size_t>(index.row()), static_cast<size_t>(index.column()), role);
    if (role == Qt::TextAlignmentRole && !value.isValid())
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    return value;
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount({}))
        return {};
    const Grid::Column& column = grid_.columns[static_cast<size_t>(section)];
    switch (role) {
    case Qt::DisplayRole: return column.title;
    case Qt::DecorationRole: return column.icon.isNull() ? QVariant() : QVariant(column.icon);
    case Qt::ToolTipRole: return column.tip.isEmpty() ? QString() : plainTip(column.tip);
    case Qt::AccessibleTextRole: return (column.title + ' ' + column.tip).trimmed();
    case Qt::TextAlignmentRole: return data(index(0, section), role);
    default: return {};
    }
}

QIcon swatchOf(size_t number)
{
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.scale(2, 2);
    // The rim and the second pixmap keep its colour readable in a selected row.
    painter.fillRect(QRectF(1.5, 1.5, 13, 13), Qt::white);
    paintSwatch(painter, {3, 3, 10, 10}, number);
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

Grid figuresOf(const DistributionChart& chart)
{
    Grid grid;
    grid.columns.push_back({DistributionTables::tr("Figure", "a statistic"),
                            {},
                            DistributionTables::tr("Point at one for what it means.")});
    std::vector<std::vector<DistributionTables::Line>> columns;
    for (const Overlay& overlay : chart.overlays) {
        for (const Layer& layer : overlay.layers) {
            grid.columns.push_back(columnOf(layer,
                                            chart.layerCount() == 1 ? DistributionTables::tr("Value") : QString(),
                                            DistributionTables::tr("The figures of %1")));
            columns.push_back(DistributionTables::linesOf(overlay, layer));
        }
    }
    grid.rows = columns.empty() ? 0 : columns.front().size();
    grid.cell = [columns = std::move(columns)](size_t row, size_t column, int role) -> QVariant {
        if (role == Qt::DisplayRole)
            return column == 0 ? columns.front()[row].title : columns[column - 1][row].value;
        if (role == Qt::TextAlignmentRole && column == 0)
            return (Qt::AlignLeft | Qt::AlignVCenter).toInt();
        return role == Qt::ToolTipRole ? QVariant(columns.front()[row].tip) : QVariant();
    };
    return grid;
}

Grid binsOf(const std::shared_ptr<const DistributionChart>& chart, std::vector<Viewport> viewports)
{
    Grid grid;
    grid.columns.push_back(
        {DistributionTables::tr("Centre"), {}, DistributionTables::tr("The value in the middle of the bin")});
    std::vector<std::pair<size_t, size_t>> owners; // the overlay and layer of each pair of columns
    for (size_t overlay = 0; overlay < viewports.size(); ++overlay) {
        grid.rows += viewports[overlay].bins.count;
        for (const Layer& layer : chart->overlays[overlay].layers) {
            owners.emplace_back(overlay, &layer - chart->overlays[overlay].layers.data());
            grid.columns.push_back(columnOf(layer, DistributionTables::tr("Count"),
                                            DistributionTables::tr("How many values of %1 are in the bin")));
            grid.columns.push_back(
                {DistributionTables::tr("Share"),
                 {},
                 DistributionTables::tr("The bin's part of all values of %1").arg(shown(layer.summary.title()))});
        }
    }
    grid.cell = [chart, owners, viewports = std::move(viewports)](size_t bin, size_t column, int role) -> QVariant {
        size_t overlay = 0;
        for (; bin >= viewports[overlay].bins.count; ++overlay)
            bin -= viewports[overlay].bins.count;
        const Bins& bins = viewports[overlay].bins;
        const auto text = [&](double value) { return number(bins.text(value, chart->overlays[overlay].unit())); };
        if (role == Qt::ToolTipRole)
            return plainTip(
                DistributionTables::tr("%1 to %2").arg(text(bins.lowerEdge(bin)), text(bins.lowerEdge(bin + 1))));
        if (role != Qt::DisplayRole)
            return {};
        if (column == 0)
            return text(bins.centre(bin));
        const auto [owner, layer] = owners[(column - 1) / 2];
        if (owner != overlay)
            return {};
        const size_t count = viewports[overlay].counts[layer][bin];
        return column % 2 == 1 ? number(count)
                               : number(formatShare(chart->overlays[overlay].layers[layer].shareOf(count)));
    };
    return grid;
}

} // namespace pclens
