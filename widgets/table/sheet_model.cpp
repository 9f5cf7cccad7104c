#include "widgets/table/sheet_model.h"

#include "core/present/comparison/columns.h"
#include "core/present/sheet_writers.h"
#include "widgets/common/colours.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"

#include <QApplication>
#include <QFont>
#include <QPalette>

#include <cmath>

namespace pclens {
namespace {

using Type = SheetColumn::Type;

QVariant alignmentOf(const SheetColumn& column)
{
    return ((column.isNumeric() ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

QString headingOf(const SheetColumn& column)
{
    const QString group = translated(column.group);
    return (group.isEmpty() ? "" : group + '\n') + translated(column.title);
}

QString errorText(const Figure& figure)
{
    if (!figure.interval || figure.value == 0)
        return {};
    const double error = (figure.interval->high - figure.interval->low) / 2;
    const double relative = error / std::abs(*figure.value);
    if (relative >= 1)
        return SheetModel::tr("rough", "a figure whose error is larger than itself");
    // A rate's unit is too long to be said twice.
    const bool isRate = figure.unit.find('/') != std::string::npos;
    return "±" + number(isRate ? formatValue(relative, "%", 2) : formatValue(error, figure.unit, 2));
}

QString changeTip(const Change& change)
{
    const auto text = [&](std::optional<double> value) {
        return number(value ? formatValue(*value, change.unit) : "–");
    };
    QStringList lines{SheetModel::tr("Before: %1").arg(text(change.before)),
                      SheetModel::tr("After: %1").arg(text(change.after))};
    if (change.change)
        lines << SheetModel::tr("Change: %1").arg(number(formatChange(*change.change, change.unit)));
    if (change.evidence && change.evidence->change.isBounded())
        lines << SheetModel::tr("95% interval: %1")
                     .arg(number(formatChange(change.evidence->change.low, change.unit) + " … " +
                                 formatChange(change.evidence->change.high, change.unit)));
    if (change.ratio && change.evidence)
        lines << SheetModel::tr("Ratio: %1 (95% interval: %2)")
                     .arg(number(formatRatio(*change.ratio) + "×"),
                          number(formatRatio(change.evidence->ratio.low) + " … " +
                                 formatRatio(change.evidence->ratio.high)));
    lines << SheetModel::tr("Verdict: %1").arg(translated(verdictText(change)));
    if (change.verdict == Verdict::Unsure)
        lines << (change.evidence
                      ? SheetModel::tr("Noise, a busy machine or different call counts could explain this change.")
                      : SheetModel::tr("There is no measure of its noise, no value to compare, or no amount of work."));
    return plainTip(lines.join('\n'));
}

QString displayedText(const SheetCell& cell, Type type, Display display)
{
    const auto* figure = std::get_if<Figure>(&cell);
    if (figure != nullptr && display == Display::Samples)
        return number(figure->samples);
    if (figure != nullptr && display == Display::Share && figure->share)
        return number(figure->shareText());
    if (const auto* name = std::get_if<SheetName>(&cell))
        return rowName(name->brief.empty() ? name->text : name->brief);
    return std::holds_alternative<std::monostate>(cell) ? QString() : translated(textOf(cell, type));
}

QString tipOf(const SheetCell& cell, const SheetColumn& column)
{
    if (const auto* figure = std::get_if<Figure>(&cell))
        return figureTip(headingOf(column).simplified().toStdString(), *figure);
    if (const auto* change = std::get_if<Change>(&cell))
        return changeTip(*change);
    const auto* name = std::get_if<SheetName>(&cell);
    const QString whole = name != nullptr ? rowName(name->text) : displayedText(cell, column.type, Display::Value);
    return whole.isEmpty() || column.isNumeric() ? QString() : plainTip(whole);
}

QVariant barOf(const SheetCell& cell, const SheetColumn& column)
{
    const auto* figure = std::get_if<Figure>(&cell);
    if (figure != nullptr && column.fullBar <= 0)
        return (figure->unit == "%" ? figure->value : figure->share).value_or(0);
    const std::optional<SortKey> key = column.fullBar > 0 ? sortKeyOf(cell, column.type) : std::nullopt;
    return key ? key->number / column.fullBar : QVariant();
}

QVariant asideOf(const Figure& figure)
{
    if (!figure.share && !figure.interval)
        return {};
    return figure.share && figure.value != 0 ? number(figure.shareText()) : errorText(figure);
}

/// Only what is sure gets a colour.
QVariant tintOf(const Change& change)
{
    if (!change.isFinding() && !change.isSlight())
        return {};
    QColor colour = seriesColour(change.isWorse() ? 1 : 0, QApplication::palette().color(QPalette::Base));
    colour.setAlpha(change.isFinding() ? 76 : 26);
    return colour;
}

} // namespace

QString paragraphOf(const QString& text)
{
    return text.isEmpty() ? QString() : "<p>" + plainTip(text) + "</p>";
}

QVariant cellData(const SheetCell& cell, const SheetColumn& column, Display display, int role)
{
    const auto* figure = std::get_if<Figure>(&cell);
    const auto* change = std::get_if<Change>(&cell);
    const auto* name = std::get_if<SheetName>(&cell);
    const auto* code = std::get_if<ColouredText>(&cell);
    switch (role) {
    case Qt::DisplayRole: return displayedText(cell, column.type, display);
    case Qt::ToolTipRole: return tipOf(cell, column);
    case Qt::TextAlignmentRole: return alignmentOf(column);
    case Qt::BackgroundRole: return change != nullptr ? tintOf(*change) : QVariant();
    case SheetModel::BarRole: return barOf(cell, column);
    case SheetModel::AsideRole:
        return figure != nullptr && display == Display::ValueAndShare ? asideOf(*figure) : QVariant();
    case SheetModel::DimRole:
        if (figure != nullptr)
            return figure->isThin() || !figure->value;
        return change != nullptr ? !tintOf(*change).isValid() : isDoubtful(cell);
    case SheetModel::RemarkRole: return name != nullptr ? translated(name->remark) : QVariant();
    case SheetModel::CodeRole: return code != nullptr ? QVariant::fromValue(*code) : QVariant();
    default: return {};
    }
}

void SheetModel::setContent(Content content, std::shared_ptr<const Arrangement> arrangement)
{
    beginResetModel();
    content_ = std::move(content);
    arrangement_ = std::move(arrangement);
    latestPlace_.reset();
    endResetModel();
}

std::shared_ptr<const SheetModel> SheetModel::snapshot() const
{
    auto copy = std::make_shared<SheetModel>();
    copy->setContent({.sheet = content_.sheet, .display = content_.display}, arrangement_);
    return copy;
}

size_t SheetModel::rowOf(const QModelIndex& index) const
{
    return index.isValid() ? index.internalId() : arrangement_->root();
}

QModelIndex SheetModel::indexOf(size_t row, int column) const
{
    return arrangement_->shows(row) ? createIndex(static_cast<int>(arrangement_->places[row].position), column, row)
                                    : QModelIndex();
}

QModelIndex SheetModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent)
               ? indexOf(arrangement_->childrenOf(rowOf(parent))[static_cast<size_t>(row)], column)
               : QModelIndex();
}

QModelIndex SheetModel::parent(const QModelIndex& child) const
{
    return child.isValid() ? indexOf(arrangement_->places[rowOf(child)].parent) : QModelIndex();
}

int SheetModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() <= 0 ? static_cast<int>(arrangement_->places[rowOf(parent)].childCount) : 0;
}

int SheetModel::columnCount(const QModelIndex& /*parent*/) const
{
    return static_cast<int>(sheet().columns.size());
}

const SheetCell& SheetModel::cellAt(size_t row, size_t column) const
{
    if (latestPlace_ != std::pair(row, column))
        latest_ = sheet().cell(row, column);
    latestPlace_ = {row, column};
    return latest_;
}

QVariant SheetModel::firstCellData(size_t row, int role, QVariant answer) const
{
    const uint32_t level = arrangement_->places[row].level;
    if (role == LevelRole && sheet().parent)
        return level;
    if (role == Qt::DisplayRole && level > deepestNesting)
        return answer.toString() + "   " + tr("at depth %1").arg(number(level));
    if (role != Qt::FontRole)
        return answer;
    QFont font;
    font.setBold(row < sheet().pinned);
    const auto verdicts = std::ranges::find(sheet().columns, Type::Verdict, &SheetColumn::type);
    if (verdicts != sheet().columns.end()) {
        const SheetCell cell = sheet().cell(row, static_cast<size_t>(verdicts - sheet().columns.begin()));
        font.setStrikeOut(std::holds_alternative<Change>(cell) && std::get<Change>(cell).verdict == Verdict::Removed);
    }
    return font;
}

QVariant SheetModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const size_t row = rowOf(index);
    const auto column = static_cast<size_t>(index.column());
    QVariant answer = cellData(cellAt(row, column), sheet().columns[column], content_.display, role);
    if (column == 0)
        answer = firstCellData(row, role, answer);
    if (role == Qt::BackgroundRole && !answer.isValid() && sheet().isMarked && sheet().isMarked(row))
        answer = QColor(128, 128, 128, 40);
    if (role == Qt::ToolTipRole && sheet().tip) {
        QStringList lines;
        for (const Message& line : sheet().tip(row, column))
            lines << translated(line);
        lines.removeAll({});
        answer = answer.toString() + paragraphOf(lines.join('\n'));
    }
    if (content_.amend)
        content_.amend(row, column, role, answer);
    return answer;
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const SheetColumn& column = sheet().columns[static_cast<size_t>(section)];
    QVariant answer;
    if (role == Qt::DisplayRole)
        answer = headingOf(column);
    else if (role == Qt::TextAlignmentRole)
        answer = alignmentOf(column);
    else if (role == Qt::ToolTipRole) // with the heading, which may be elided
        answer = plainTip((headingOf(column).simplified() + '\n' + translated(column.explanation)).trimmed());
    if (content_.amend)
        content_.amend(std::nullopt, static_cast<size_t>(section), role, answer);
    return answer;
}

} // namespace pclens
