#include "widgets/table/table_model.h"

#include "core/query/contents.h"
#include "core/query/namesakes.h"
#include "core/query/row_label.h"
#include "core/query/short_name.h"
#include "widgets/common/controller.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"

#include <cmath>

namespace pclens {
namespace {

using By = Ordering::By;

QString errorText(const Figure& figure)
{
    if (!figure.interval || figure.value == 0)
        return {};
    const double error = (figure.interval->high - figure.interval->low) / 2;
    const double relative = error / std::abs(*figure.value);
    if (relative >= 1)
        return TableModel::tr("rough", "a figure whose error is larger than itself");
    // A rate's unit is too long to be said twice.
    const bool isRate = figure.unit.find('/') != std::string::npos;
    return "±" + number(isRate ? formatValue(relative, "%", 2) : formatValue(error, figure.unit, 2));
}

} // namespace

QVariant cellData(const Metric& metric, const Figure& figure, Display display, int role)
{
    switch (role) {
    case Qt::ToolTipRole: return figureTip(metric.name, figure);
    case TableModel::BarRole:
        return std::clamp(metric.fraction ? figure.value.value_or(0) : figure.share.value_or(0), 0.0, 1.0);
    case TableModel::ThinRole: return figure.isThin() || !figure.value;
    case TableModel::AsideRole:
        if (display != Display::ValueAndShare || (!metric.additive && !figure.interval))
            return {};
        return figure.share && figure.value != 0 ? number(figure.shareText()) : errorText(figure);
    case Qt::DisplayRole: break;
    default: return {};
    }
    if (display == Display::Samples)
        return number(figure.samples);
    return number(display == Display::Share && metric.additive ? figure.shareText() : figure.valueText());
}

void TableModel::setContent(std::shared_ptr<const Table> table, std::shared_ptr<const ShownTree> arrangement,
                            Display display)
{
    beginResetModel();
    table_ = std::move(table);
    arrangement_ = std::move(arrangement);
    columns_ = table_ ? columnsOf(*table_) : std::vector<Column>();
    display_ = display;
    latest_ = {};
    endResetModel();
}

std::vector<TableModel::Column> TableModel::columnsOf(const Table& table)
{
    std::vector<Column> columns{{By::Name}};
    const Key key = table.query.keys.front();
    const bool isTask = key == Key::Thread || key == Key::Process;
    const Contents contents = contentsOf(table.dataset);
    if (isTask ? contents.sources : key > Key::Module && key < Key::Class && contents.modules)
        columns.push_back({By::Module});
    if (isTask)
        columns.push_back({By::Id});
    for (size_t metric = 0; metric < table.metrics().size(); ++metric) {
        columns.push_back({By::Value, metric, table.mainCost()});
        if (table.mainCost() == Cost::Inclusive)
            columns.push_back({By::Value, metric, Cost::Self});
    }
    return columns;
}

RowId TableModel::rowOf(const QModelIndex& index)
{
    return index.isValid() ? RowId(index.internalId()) : totalRow;
}

QModelIndex TableModel::indexOf(RowId row) const
{
    const uint32_t position = arrangement_->position[row];
    return position == Arrangement::hidden ? QModelIndex()
                                           : createIndex(static_cast<int>(position), 0, quintptr{row.index()});
}

QModelIndex TableModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, quintptr{arrangement_->children[rowOf(parent)][static_cast<size_t>(row)].index()});
}

QModelIndex TableModel::parent(const QModelIndex& child) const
{
    return child.isValid() ? indexOf(arrangement_->parents[rowOf(child)]) : QModelIndex();
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return table_ && parent.column() <= 0 ? static_cast<int>(arrangement_->children[rowOf(parent)].size()) : 0;
}

int TableModel::columnCount(const QModelIndex& /*parent*/) const
{
    return static_cast<int>(columns_.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Column& column = columns_[static_cast<size_t>(index.column())];
    return column.by == By::Value ? figureData(rowOf(index), column, role) : labelData(rowOf(index), column.by, role);
}

QString TableModel::remarkOn(RowId id, bool inFull) const
{
    const Row& row = table_->rows[id];
    if (row.kind != RowKind::Plain || !row.site.frame)
        return {};
    const CodeMap& code = *table_->dataset.code;
    const Frame& frame = code.frames[row.site.frame];
    const auto nameIn = [&](const Frame& place) {
        return shown(shortName(Key::Function, code.functions[place.function].name));
    };
    if (row.key == Key::Line && row.parent == totalRow && frame.file)
        return nameIn(frame);
    if (row.key != Key::Function || !frame.inlinedInto)
        return {};
    return inFull ? tr("Inlined into %1, and perhaps into others.").arg(nameIn(code.frames[frame.inlinedInto]))
                  : tr("inlined");
}

QVariant TableModel::labelData(RowId row, Ordering::By by, int role) const
{
    if (role == RemarkRole && by == By::Name)
        return remarkOn(row, false);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const RowLabel label = labelOf(*table_, row);
    const Key key = table_->rows[row].key;
    if (by != By::Name) {
        const QString text = shown(by == By::Module ? label.module + label.source : label.id);
        return role == Qt::DisplayRole ? text : plainTip(text);
    }
    if (table_->rows[row].kind != RowKind::Plain) {
        const QString name = translated(Message{label.name});
        return role == Qt::DisplayRole ? name : plainTip(name);
    }
    QStringList parts{rowName(role == Qt::DisplayRole ? label.shortTitle(key) : label.title()),
                      shown(label.instruction)};
    if (role == Qt::ToolTipRole || table_->rows[row].parent == totalRow)
        parts << shown(role == Qt::DisplayRole ? shortName(Key::Function, label.function) : label.function);
    const std::string function = "function=\"" + FunctionGlob::escaped(label.name, label.place) + '"';
    if (const Note* note = isContextKey(key) ? controller_.noteOn(selectionOf(*table_, row))
                                             : controller_.noteOn({key, label.name, label.module, "", function})) {
        parts.front().prepend(QStringLiteral("★ "));
        if (role == Qt::ToolTipRole)
            parts << shownLines(note->text);
    }
    if (const uint32_t level = arrangement_->levels[row]; level > deepestNesting)
        parts << tr("at depth %1").arg(number(level));
    if (role == Qt::ToolTipRole)
        parts << shown(label.file) << remarkOn(row, true);
    parts.removeAll({});
    return role == Qt::DisplayRole ? parts.join("   ") : plainTip(parts.join('\n'));
}

QVariant TableModel::figureData(RowId row, const Column& column, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role < AsideRole)
        return {};
    if (std::get<0>(latest_) != row || std::get<1>(latest_) != &column)
        latest_ = {row, &column, figureOf(*table_, row, column.metric, column.cost)};
    const Figure& figure = std::get<2>(latest_);
    const Metric& metric = table_->metrics()[column.metric];

    return cellData(metric, figure, display_, role);
}

QString TableModel::title(const Column& column) const
{
    const std::vector<Key>& keys = table_->query.keys;
    if (column.by == By::Name) {
        if (table_->query.shape == Shape::Callers || table_->query.shape == Shape::Callees)
            return table_->query.shape == Shape::Callers ? tr("Called by") : tr("Calls");
        const bool isMeasured = keys.front() == Key::Function && table_->dataset.profile->holdsTimings;
        return keys.size() == 1 && !isMeasured ? titleOf(keys.front()) : tr("Name");
    }
    if (column.by != By::Value)
        return column.by == By::Module ? titleOf(isContextKey(keys.front()) ? Key::Source : Key::Module) : tr("ID");
    QString name = shown(table_->metrics()[column.metric].name);
    if (table_->mainCost() == Cost::Self)
        return name;
    return name + '\n' + (column.cost == Cost::Self ? tr("self") : tr("inclusive"));
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= std::ssize(columns_))
        return {};
    const Column& column = columns_[static_cast<size_t>(section)];
    if (role == Qt::DisplayRole)
        return title(column);
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue((column.by == By::Value ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    return role == Qt::ToolTipRole ? explanation(column) : QVariant();
}

QString TableModel::explanation(const Column& column) const
{
    const Query& query = table_->query;
    if (column.by == By::Id)
        return plainTip(tr("The number that the system gave the thread or process."));
    if (column.by == By::Module)
        return plainTip(isContextKey(query.keys.front()) ? tr("The merged file that the row comes from.")
                                                         : tr("The program or library that holds the code."));
    if (column.by == By::Name) {
        switch (query.shape) {
        case Shape::Callers: return plainTip(tr("The functions that call the selected one."));
        case Shape::Callees: return plainTip(tr("The functions that the selected one calls."));
        case Shape::TopDown: return plainTip(tr("Under each function are those that it calls."));
        case Shape::BottomUp: return plainTip(tr("Under each function are those that called it."));
        default: return plainTip(tr("What the figures are summed by. Point at a name to see all of it."));
        }
    }
    QString tip = metricTip(*table_->dataset.profile, table_->metrics()[column.metric]);
    if (!contentsOf(table_->dataset).isOfCode())
        return tip;
    tip.chop(5);
    const QString cost = column.cost == Cost::Self ? tr("Self: samples whose PC is in the row itself.")
                                                   : tr("Inclusive: samples with the row anywhere on their stack.");
    return tip + "<br>" + cost + "</qt>";
}

} // namespace pclens
