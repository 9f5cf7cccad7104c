#include "widgets/views/compare/comparison_model.h"

#include "core/query/short_name.h"
#include "widgets/common/colours.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/views/compare/drawings.h"

#include <QApplication>

#include <algorithm>

namespace pclens {
namespace {

using Kind = ComparisonColumn::Kind;

QString cellText(const ComparedRow& row, ComparisonColumn column)
{
    if (column.kind == Kind::Verdict)
        return translated(verdictText(row));
    return column.isNumeric() ? number(textOf(row, column)) : rowName(textOf(row, column));
}

QString explanationOf(const Comparison& comparison, Kind kind)
{
    const bool timings = comparison.kind == RunKind::Timings;
    switch (kind) {
    case Kind::Name: return ComparisonModel::tr("What is compared. An orange mark is worse, and a blue one better.");
    case Kind::Module: return ComparisonModel::tr("The program or library that holds the code.");
    case Kind::Count:
        return timings ? ComparisonModel::tr("How many calls were timed under this label.")
                       : ComparisonModel::tr("How many runs have this label.");
    case Kind::Total: return ComparisonModel::tr("The sum over all calls, per run.");
    case Kind::Mean:
        if (comparison.ofCode && !comparison.request.inclusive)
            return ComparisonModel::tr(
                "The cost of the row's own instructions, without what they call. With repeats it "
                "is their mean.");
        return timings ? ComparisonModel::tr("The mean of the calls under this label.")
                       : ComparisonModel::tr("The metric's value under this label, or its mean over repeats.");
    case Kind::Min: return ComparisonModel::tr("The least value under this label.");
    case Kind::Max: return ComparisonModel::tr("The greatest value under this label.");
    case Kind::Cv: return ComparisonModel::tr("The standard deviation over the mean: how much the values vary.");
    case Kind::Change: return ComparisonModel::tr("The last label's value less the baseline's.");
    case Kind::Ratio: return ComparisonModel::tr("The last label's value over the baseline's.");
    case Kind::Interval: return ComparisonModel::tr("Where the true ratio lies, with 95% confidence.");
    case Kind::Verdict:
        return ComparisonModel::tr(
            "A row is slower or faster if its ratio is past the threshold and the change is more "
            "than noise. It is unsure if noise could explain the change. Within the threshold, it is only called the "
            "same "
            "if its whole interval is there too.");
    case Kind::Changed: break;
    }
    return ComparisonModel::tr("The words in which the row's name differs between the labels.");
}

/// Findings first, the worst of them before the others.
int rankOf(const ComparedRow& row)
{
    constexpr std::array ranks{8, 0, 1, 6, 2, 3};
    if (row.isSlight())
        return row.isWorse() ? 4 : 5;
    const bool isQuiet = !row.isFinding() && (row.verdict == Verdict::Added || row.verdict == Verdict::Removed);
    return isQuiet ? 7 : ranks.at(static_cast<size_t>(row.verdict));
}

/// Only what is sure gets a colour. Grey is for a label in the middle that differs, which the verdict does not cover.
QVariant tintOf(const ComparedRow& row, const QPalette& palette)
{
    if (row.isFinding())
        return blended(palette.color(QPalette::Base), colourOf(row), 0.22);
    if (row.highlight && row.verdict == Verdict::Same)
        return blended(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.08);
    return {};
}

} // namespace

QString tipOf(const ComparedRow& row, const std::vector<std::string>& labels)
{
    QStringList lines{"<b>" + rowName(row.title()).toHtmlEscaped() + "</b>", translated(row.remark).toHtmlEscaped(),
                      escaped(row.module)};
    for (size_t label = 0; label < labels.size(); ++label) {
        const std::optional<LabelTally>& tally = row.tallies[label];
        lines << escaped(labels[label]) + ": " + cellText(row, {Kind::Total, label}).toHtmlEscaped();
        if (tally && !(tally->name + tally->module).empty())
            lines.back() += " · " + escaped(tally->name.empty() ? tally->module : tally->name);
    }
    if (row.change)
        lines << ComparisonModel::tr("Change: %1").arg(cellText(row, {Kind::Change}).toHtmlEscaped());
    if (row.ratio)
        lines << ComparisonModel::tr("Ratio: %1 (95% interval: %2)")
                     .arg(cellText(row, {Kind::Ratio}).toHtmlEscaped(),
                          cellText(row, {Kind::Interval}).toHtmlEscaped());
    lines << ComparisonModel::tr("Verdict: %1").arg(cellText(row, {Kind::Verdict}));
    if (row.verdict == Verdict::Unsure)
        lines << (row.evidence ? ComparisonModel::tr(
                                     "With this many rows, noise or other numbers of calls could give such a change.")
                               : ComparisonModel::tr("There is no measure of its noise, or no value to compare."));
    lines.removeAll({});
    return "<qt>" + lines.join("<br>") + "</qt>";
}

void ComparisonModel::setSection(std::shared_ptr<const Comparison> comparison, ComparisonSection section)
{
    beginResetModel();
    comparison_ = std::move(comparison);
    section_ = std::move(section);
    arrange();
    endResetModel();
}

void ComparisonModel::setSearch(const QString& text)
{
    if (std::exchange(search_, text) != text)
        sort(sortColumn_, order_);
}

void ComparisonModel::sort(int column, Qt::SortOrder order)
{
    sortColumn_ = column;
    order_ = order;
    setSection(comparison_, section_);
}

void ComparisonModel::arrange()
{
    const auto isTotal = [&](const ComparedRow* row) { return comparison_->total && row == &*comparison_->total; };
    shown_ = section_.rows;
    if (!search_.isEmpty())
        std::erase_if(shown_, [&](const ComparedRow* row) {
            return !isTotal(row) && !shown(row->title() + "\t" + row->module + "\t" + row->changed)
                                         .contains(search_, Qt::CaseInsensitive);
        });
    if (sortColumn_ < 0 || sortColumn_ >= columnCount())
        return;
    const ComparisonColumn column = section_.columns[static_cast<size_t>(sortColumn_)];
    std::vector<std::pair<std::pair<double, std::string>, const ComparedRow*>> keyed;
    for (const ComparedRow* row : shown_) {
        if (column.kind == Kind::Verdict)
            keyed.push_back({{rankOf(*row), ""}, row});
        else
            keyed.push_back(
                {{numberOf(*row, column).value_or(0), column.isNumeric() ? "" : textOf(*row, column)}, row});
    }
    // Dashes go last in either order.
    const auto tierOf = [&](const ComparedRow* row) {
        return isTotal(row) ? 0 : 1 + static_cast<int>(column.isNumeric() && !numberOf(*row, column));
    };
    std::ranges::stable_sort(keyed, [&](const auto& a, const auto& b) {
        if (tierOf(a.second) != tierOf(b.second))
            return tierOf(a.second) < tierOf(b.second);
        return order_ == Qt::AscendingOrder ? a.first < b.first : b.first < a.first;
    });
    std::ranges::transform(keyed, shown_.begin(), [](const auto& entry) { return entry.second; });
}

const ComparedRow* ComparisonModel::rowAt(int row) const
{
    return row >= 0 && row < rowCount() ? shown_[static_cast<size_t>(row)] : nullptr;
}

int ComparisonModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

int ComparisonModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(section_.columns.size());
}

QVariant ComparisonModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const ComparedRow& row = *rowAt(index.row());
    const ComparisonColumn column = section_.columns[static_cast<size_t>(index.column())];
    const QPalette palette = QApplication::palette();
    const bool isName = column.kind == Kind::Name;
    const bool isSure = row.isFinding() || row.isSlight();
    switch (role) {
    case Qt::DisplayRole:
        return isName && comparison_->kind != RunKind::Timings ? rowName(row.shortTitle(comparison_->request.by))
                                                               : cellText(row, column);
    case Qt::ToolTipRole: return tipOf(row, comparison_->labels);
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (column.isNumeric() ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    case remarkRole: return isName ? translated(row.remark) : QVariant();
    case Qt::BackgroundRole: return tintOf(row, palette);
    case Qt::ForegroundRole:
        return column.kind == Kind::Module || (column.kind == Kind::Verdict && !isSure) ? dimColour(palette)
                                                                                        : QVariant();
    case Qt::DecorationRole:
        if (!isName)
            return {};
        return isSure ? colourOf(row, palette.color(QPalette::Base)) : QColor(Qt::transparent);
    case Qt::FontRole: {
        QFont font;
        font.setBold(true);
        return row.isFinding() && column.kind == Kind::Verdict ? font : QVariant();
    }
    default: return {};
    }
}

QVariant ComparisonModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const ComparisonColumn column = section_.columns[static_cast<size_t>(section)];
    if (role == groupRole)
        return translated(groupOf(*comparison_, column));
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (column.isNumeric() ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    if (role == Qt::ToolTipRole)
        return plainTip(explanationOf(*comparison_, column.kind));
    const QString heading = translated(Message{headingOf(*comparison_, column)});
    if (role == Qt::AccessibleDescriptionRole)
        return (translated(groupOf(*comparison_, column)) + ' ' + heading).trimmed();
    return role == Qt::DisplayRole ? heading : QVariant();
}

} // namespace pclens
