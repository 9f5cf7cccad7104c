#include "widgets/views/balance/balance_model.h"

#include "core/present/report.h"
#include "core/query/row_label.h"
#include "core/query/short_name.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/table/sheet_model.h"

namespace pclens {
namespace {

std::optional<double> figureIn(const Spread& spread, int column)
{
    if (spread.count == 0)
        return std::nullopt;
    switch (column) {
    case BalanceModel::Min: return spread.min;
    case BalanceModel::Mean: return spread.mean;
    case BalanceModel::Max: return spread.max;
    case BalanceModel::Excess: return spread.max - spread.mean;
    case BalanceModel::Imbalance: return spread.imbalance();
    default: return spread.maxMember;
    }
}

} // namespace

QString verdictOn(const Spread& spread)
{
    if (spread.evidence == SpreadEvidence::Untested)
        return BalanceModel::tr("There are no samples to test that against noise.");
    return spread.evidence == SpreadEvidence::Real ? BalanceModel::tr("They differ by more than sampling noise.")
                                                   : BalanceModel::tr("The differences may be only sampling noise.");
}

void BalanceModel::setBalance(std::shared_ptr<const Balance> balance, const QString& search)
{
    beginResetModel();
    balance_ = std::move(balance);
    rows_ = {totalRow};
    std::ranges::copy_if(balance_->table.topRows(), std::back_inserter(rows_), [&](RowId row) {
        return search.isEmpty() || shown(nameOf(balance_->table, row)).contains(search, Qt::CaseInsensitive);
    });
    arrange();
    endResetModel();
}

void BalanceModel::sort(int column, Qt::SortOrder order)
{
    beginResetModel();
    sortColumn_ = column;
    order_ = order;
    if (balance_)
        arrange();
    endResetModel();
}

void BalanceModel::arrange()
{
    std::vector<std::tuple<std::optional<double>, std::string, RowId>> keys;
    for (const RowId row : rows_ | std::views::drop(1)) {
        if (sortColumn_ == Name)
            keys.emplace_back(0, nameOf(balance_->table, row), row);
        else
            keys.emplace_back(figureIn(balance_->columns[0].spreads[row], sortColumn_), "", row);
    }
    std::ranges::sort(keys);
    if (order_ == Qt::DescendingOrder)
        std::ranges::reverse(keys);
    std::ranges::transform(keys, rows_.begin() + 1, [](const auto& key) { return std::get<RowId>(key); });
}

int BalanceModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int BalanceModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : MaxAt + 1;
}

QString BalanceModel::textOf(RowId row, int column) const
{
    const Table& table = balance_->table;
    const Spread& spread = balance_->columns[0].spreads[row];
    if (column == Name && row == totalRow)
        return tr("Everything");
    if (column == Name) {
        const RowLabel label = labelOf(table, row);
        const QString name = rowName(label.shortTitle(table.rows[row].key));
        const bool needsModule = label.name == unknownName && label.module != unknownName;
        return needsModule ? tr("%1 in %2").arg(name, shown(label.module)) : name;
    }
    const std::optional<double> figure = figureIn(spread, column);
    if (!figure || (column == MaxAt && spread.max == spread.min))
        return QStringLiteral("–");
    if (column == MaxAt)
        return shown(balance_->members[spread.maxMember].name);
    if (column == Imbalance)
        return (spread.evidence == SpreadEvidence::Noise && *figure > 0 ? "~" : "") + number(imbalanceText(spread));
    return number(formatValue(*figure, displayUnit(table.metrics()[0])));
}

QVariant BalanceModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const RowId row = rows_[static_cast<size_t>(index.row())];
    const int column = index.column();
    if (role == Qt::DisplayRole)
        return textOf(row, column);
    if (column == Name && role == Qt::ToolTipRole) {
        const RowLabel label = labelOf(balance_->table, row);
        return plainTip((rowName(label.title()) + '\n' + shown(label.module)).trimmed());
    }
    if (column == Name || column == MaxAt)
        return role == Qt::ToolTipRole ? plainTip(textOf(row, column)) : QVariant();

    const Spread& spread = balance_->columns[0].spreads[row];
    const double whole = balance_->columns[0].spreads[totalRow].max;
    const bool hasBar = column != Imbalance && balance_->table.metrics()[0].additive && whole > 0;
    switch (role) {
    case Qt::ToolTipRole: return plainTip(verdictOn(spread));
    case SheetModel::BarRole: return hasBar ? std::clamp(figureIn(spread, column).value_or(0) / whole, 0.0, 1.0) : 0.0;
    case Qt::TextAlignmentRole: return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    case SheetModel::DimRole: return column >= Excess && spread.evidence == SpreadEvidence::Noise;
    default: return {};
    }
}

QVariant BalanceModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < Name || section > MaxAt)
        return {};
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue((section == Name || section == MaxAt ? Qt::AlignLeft : Qt::AlignRight) |
                                   Qt::AlignVCenter);
    if (role == Qt::ToolTipRole) {
        const std::array explanations{
            tr("Select a row to chart it below."),
            tr("The least that any source, process or thread has."),
            tr("What each would have if the work were even."),
            tr("The most that any source, process or thread has."),
            tr("Max less mean: what the busiest would save if the work were even."),
            tr("The excess as a part of the mean. One that is dimmed and has a ~ may be sampling noise."),
            tr("The source, process or thread that has the most.")};
        return plainTip(explanations.at(static_cast<size_t>(section)));
    }
    if (role != Qt::DisplayRole)
        return {};
    const bool hasKey =
        balance_ && !balance_->table.query.keys.empty() && !balance_->table.dataset.profile->holdsTimings;
    const std::array titles{hasKey ? titleOf(balance_->table.query.keys.front()) : tr("Name"),
                            tr("Min"),
                            tr("Mean"),
                            tr("Max"),
                            tr("Excess"),
                            tr("Imbalance"),
                            tr("Max at")};
    return titles.at(static_cast<size_t>(section));
}

} // namespace pclens
