#include "widgets/views/code/listing_model.h"

#include "core/support/glob.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/table/table_model.h"
#include "widgets/views/scope_switches.h"

namespace pclens {

ListingModel::ListingModel(const Controller& controller, bool isAssembly, QObject* parent)
    : QAbstractTableModel(parent), controller_(controller), isAssembly_(isAssembly)
{
}

void ListingModel::setListing(std::shared_ptr<const Listing> listing, size_t currentMetric)
{
    beginResetModel();
    listing_ = std::move(listing);
    const Table& table = pane().table;
    function_ = table.topRows().empty() ? Selection() : selectionOf(table, table.topRows().front());
    hasInlines_ = table.query.scope.inlines && hasInlinedCode(table.dataset);
    const auto addMetric = [&](size_t metric) {
        Column self{Field::Figure, metric};
        Column inclusive{Field::Figure, metric, Cost::Inclusive};
        uint64_t mostInCalls = 0;
        uint64_t all = 0;
        for (const RowId row : table.topRows()) {
            for (Column* column : {&self, &inclusive})
                column->largest = std::max(column->largest, table.weight(row, metric, column->cost));
            all += table.samples(row, metric);
            mostInCalls =
                std::max(mostInCalls, table.samples(row, metric, Cost::Inclusive) - table.samples(row, metric));
        }
        columns_.push_back(self);
        // Interrupts alone put a few samples under every line, which are not worth a column.
        if (mostInCalls > all / 50)
            columns_.push_back(inclusive);
    };
    columns_ = {{Field::Place}};
    addMetric(currentMetric);
    if (isAssembly_)
        columns_.insert(columns_.end(), {{Field::Jumps}, {Field::Text}, {Field::Classes}});
    else
        columns_.push_back({Field::Text});
    for (size_t metric = 0; metric < table.metrics().size(); ++metric) {
        if (metric != currentMetric)
            addMetric(metric);
    }
    endResetModel();
}

double ListingModel::heatAt(int row) const
{
    const Column& column = columns_[1];
    const RowId id = lineAt(row).row;
    return id && column.largest > 0 ? pane().table.weight(id, column.metric, column.cost) / column.largest : 0;
}

QVariant ListingModel::figureData(RowId row, int section, int role) const
{
    const Column& column = columns_[static_cast<size_t>(section)];
    const Table& table = pane().table;
    const bool wanted = role == Qt::DisplayRole || role == Qt::ToolTipRole || role >= Qt::UserRole;
    if (!wanted || !row || table.samples(row, column.metric, column.cost) == 0)
        return {};
    const Metric& metric = table.metrics()[column.metric];
    if (role == TableModel::BarRole && metric.additive && column.largest > 0)
        return std::clamp(table.weight(row, column.metric, column.cost) / column.largest, 0.0, 1.0);
    return cellData(metric, figureOf(table, row, column.metric, column.cost),
                    section == 1 ? Display::ValueAndShare : Display::Value, role);
}

Selection ListingModel::selectionAt(int row) const
{
    const ListingLine& line = lineAt(row);
    Selection selection = function_;
    if (line.address) {
        selection.name = "0x" + QString::number(*line.address, 16).toStdString();
        selection.filter = "address=" + selection.name + " and module=" + Glob::quoted(selection.module);
    } else if (!isAssembly_) {
        selection.name = listing_->file + ":" + std::to_string(line.line);
        selection.filter = "file=" + Glob::quoted(listing_->file) + " and line=" + std::to_string(line.line);
    } else {
        return {};
    }
    return selection;
}

int ListingModel::rowCount(const QModelIndex& parent) const
{
    return listing_ && !parent.isValid() ? static_cast<int>(pane().lines.size()) : 0;
}

int ListingModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant ListingModel::placeData(int row, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    const ListingLine& line = lineAt(row);
    if ((role != Qt::DisplayRole && role != Qt::ToolTipRole) || (isAssembly_ && !line.address))
        return {};
    const Note* note = controller_.noteOn(selectionAt(row));
    if (role == Qt::ToolTipRole)
        return note != nullptr && !note->text.empty() ? plainTip(shownLines(note->text)) : QVariant();
    return (note != nullptr ? QStringLiteral("★") : "") +
           (line.address ? QString::number(*line.address, 16) : QString::number(line.line));
}

QVariant ListingModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const ListingLine& line = lineAt(index.row());
    const Column& column = columns_[static_cast<size_t>(index.column())];
    if (column.field == Field::Place)
        return placeData(index.row(), role);
    if (column.field == Field::Figure)
        return figureData(line.row, index.column(), role);
    if (role != Qt::DisplayRole || column.field == Field::Jumps)
        return {};
    if (column.field == Field::Classes)
        return shown(line.classes.text());
    std::string text;
    for (const auto& stretch : line.text)
        text += stretch.second;
    return shown(text);
}

QString ListingModel::explanation(const Column& column) const
{
    switch (column.field) {
    case Field::Place:
        return isAssembly_ ? tr("The instruction's address in its module, in hexadecimal.")
                           : tr("The line's number in its file.");
    case Field::Text:
        return isAssembly_ ? tr("Select an instruction to mark its source line.")
                           : tr("Select a line to mark its instructions.");
    case Field::Classes: return tr("What the instruction does, in the words that filters use.");
    case Field::Jumps: return tr("Jumps within the function. Those that go back, as loops do, are orange.");
    case Field::Figure: break;
    }
    return (column.cost == Cost::Self ? tr("%1 in the line's own instructions, inlined code included")
                                      : tr("%1 in the line and in all that it calls"))
        .arg(shown(pane().table.metrics()[column.metric].name));
}

QVariant ListingModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= std::ssize(columns_))
        return {};
    const Column& column = columns_[static_cast<size_t>(section)];
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue((column.field <= Field::Figure ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    const Metric& metric = pane().table.metrics()[column.metric];
    if (role == Qt::ToolTipRole)
        return plainTip(explanation(column));
    if (role != Qt::DisplayRole)
        return {};
    switch (column.field) {
    case Field::Place: return isAssembly_ ? tr("Address") : tr("Line");
    case Field::Figure:
        if (column.cost == Cost::Inclusive)
            return tr("with calls");
        return hasInlines_ && !isAssembly_ && section == 1
                   ? tr("%1 + inlined", "a metric, which includes inlined code").arg(shown(metric.name))
                   : shown(metric.name);
    case Field::Text: return isAssembly_ ? tr("Instruction") : tr("Source", "source code");
    case Field::Classes: return tr("Classes");
    case Field::Jumps: break;
    }
    return QString();
}

} // namespace pclens
