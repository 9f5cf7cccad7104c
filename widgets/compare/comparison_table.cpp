#include "widgets/compare/comparison_table.h"

#include "core/query/report.h"
#include "core/query/short_name.h"
#include "core/support/stable_order.h"
#include "widgets/common/colours.h"
#include "widgets/common/keyboard.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/compare/drawings.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QTableView>

namespace pclens {
namespace {

using Kind = ComparisonColumn::Kind;

/// A header of two lines. The upper one joins the columns of each group.
class GroupedHeader : public QHeaderView {
public:
    GroupedHeader() : QHeaderView(Qt::Horizontal)
    {
        setSectionsClickable(true);
        setSortIndicatorShown(true);
        setSortIndicatorClearable(true);
        setSortIndicator(-1, Qt::AscendingOrder);
        setResizeContentsPrecision(100);
    }

    [[nodiscard]] QSize sizeHint() const override { return {0, 2 * (fontMetrics().height() + 6)}; }

private:
    [[nodiscard]] QString groupOf(int section) const
    {
        return model()->headerData(section, Qt::Horizontal, ComparisonModel::groupRole).toString();
    }

    [[nodiscard]] QSize sectionSizeFromContents(int section) const override
    {
        const auto widthOf = [&](const QString& text) { return fontMetrics().horizontalAdvance(text) + 14; };
        const bool alone = groupOf(section - 1) != groupOf(section) && groupOf(section + 1) != groupOf(section);
        return {std::max(widthOf(model()->headerData(section, Qt::Horizontal).toString()),
                         alone ? std::min(widthOf(groupOf(section)), 160) : 0),
                sizeHint().height()};
    }

    void paintSection(QPainter* painter, const QRect& place, int section) const override
    {
        const QString group = groupOf(section);
        const int half = group.isEmpty() ? 0 : place.height() / 2;
        painter->save();
        QHeaderView::paintSection(painter, place.adjusted(0, half, 0, 0), section);
        painter->restore();
        if (group.isEmpty())
            return;
        QStyleOptionHeader option;
        initStyleOption(&option);
        option.rect = {place.topLeft(), QSize(place.width(), half)};
        for (int other = section - 1; groupOf(other) == group; --other)
            option.rect.setLeft(option.rect.left() - sectionSize(other));
        for (int other = section + 1; groupOf(other) == group; ++other)
            option.rect.setRight(option.rect.right() + sectionSize(other));
        option.rect &= viewport()->rect();
        painter->save();
        painter->setClipRect(place);
        style()->drawControl(QStyle::CE_HeaderSection, &option, painter, this);
        painter->drawText(option.rect, Qt::AlignCenter,
                          fontMetrics().elidedText(group, Qt::ElideMiddle, option.rect.width()));
        painter->restore();
    }
};

QString cellText(const ComparedRow& row, ComparisonColumn column)
{
    if (column.kind == Kind::Verdict)
        return translated(Message{verdictText(row)});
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
            "than noise. It is unsure if noise could explain the change.");
    case Kind::Changed: break;
    }
    return ComparisonModel::tr("The words in which the row's name differs between the labels.");
}

/// Findings first, the worst of them before the others.
int rankOf(const ComparedRow& row)
{
    constexpr std::array ranks{6, 0, 1, 4, 2, 3};
    const bool isQuiet = !row.isFinding() && (row.verdict == Verdict::Added || row.verdict == Verdict::Removed);
    return isQuiet ? 5 : ranks.at(static_cast<size_t>(row.verdict));
}

QTableView* makeView(ComparisonModel* model, const QString& name)
{
    auto* view = new QTableView;
    view->setAccessibleName(name);
    view->setHorizontalHeader(new GroupedHeader);
    view->setModel(model);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    view->setTabKeyNavigation(false);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->verticalHeader()->hide();
    view->verticalHeader()->setMinimumSectionSize(0);
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 4);
    view->verticalHeader()->setResizeContentsPrecision(100);
    // A group's title is centred in the part of it that can be seen.
    QObject::connect(view->horizontalScrollBar(), &QScrollBar::valueChanged, view->horizontalHeader()->viewport(),
                     qOverload<>(&QWidget::update));
    return view;
}

} // namespace

QString tipOf(const ComparedRow& row, const std::vector<std::string>& labels)
{
    QStringList lines{"<b>" + rowName(row.name).toHtmlEscaped() + "</b>", escaped(row.module)};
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
                     .arg(cellText(row, {Kind::Ratio}), cellText(row, {Kind::Interval}));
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
            return !isTotal(row) &&
                   !shown(row->name + "\t" + row->module + "\t" + row->changed).contains(search_, Qt::CaseInsensitive);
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
    stableSort(keyed, [&](const auto& a, const auto& b) {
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
    switch (role) {
    case Qt::DisplayRole:
        return isName && comparison_->kind != RunKind::Timings ? rowName(shortName(comparison_->request.by, row.name))
                                                               : cellText(row, column);
    case Qt::ToolTipRole: return tipOf(row, comparison_->labels);
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (column.isNumeric() ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    case Qt::BackgroundRole:
        return row.highlight ? blended(palette.color(QPalette::Base), seriesColour(4), 0.16) : QVariant();
    case Qt::ForegroundRole: return column.kind == Kind::Verdict && !row.isFinding() ? dimColour(palette) : QVariant();
    case Qt::DecorationRole:
        if (!isName)
            return {};
        return row.isFinding() ? colourOf(row) : QColor(Qt::transparent);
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

ComparisonTable::ComparisonTable()
    : model_(new ComparisonModel(this)), names_(makeView(model_, tr("Compared rows"))),
      figures_(makeView(model_, tr("Compared figures")))
{

    names_->horizontalHeader()->setStretchLastSection(true);
    names_->horizontalHeader()->setDefaultSectionSize(40);
    names_->setIconSize({5, 12});
    figures_->setSelectionModel(names_->selectionModel());
    addWidget(names_);
    addWidget(figures_);
    setChildrenCollapsible(false);
    setHandleWidth(3);
    setStretchFactor(0, 1);
    showFigures(true);
    for (const auto& [view, other] : {std::pair(names_, figures_), std::pair(figures_, names_)}) {
        connect(view->verticalScrollBar(), &QScrollBar::valueChanged, other->verticalScrollBar(),
                &QScrollBar::setValue);
        connect(view->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
                [this, header = other->horizontalHeader()](int column, Qt::SortOrder order) {
                    const QSignalBlocker quiet(header);
                    header->setSortIndicator(column, order);
                    model_->sort(column, order);
                });
        view->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(view, &QWidget::customContextMenuRequested, this, [this, table = view](QPoint point) {
            auto* menu = new QMenu(this);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            addSortMenu(*menu, *table->horizontalHeader());
            menu->addAction(tr("&Copy Rows"), this, [this] { QApplication::clipboard()->setText(selectedText()); });
            menu->popup(table->viewport()->mapToGlobal(point));
        });
    }
    connect(model_, &QAbstractItemModel::modelReset, this, [this] {
        for (int column = 0; column < model_->columnCount(); ++column) {
            names_->setColumnHidden(column, column > 0);
            figures_->setColumnHidden(column, column == 0);
        }
    });
    connect(names_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid())
            emit rowPicked(model_->rowAt(index.row()));
    });
}

void ComparisonTable::showFigures(bool shown)
{
    figures_->setVisible(shown);
    names_->setVerticalScrollBarPolicy(shown ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
}

void ComparisonTable::setSection(std::shared_ptr<const Comparison> comparison, ComparisonSection section, int room)
{
    if (std::cmp_not_equal(section.columns.size(), model_->columnCount()))
        figures_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    model_->setSection(comparison, section);
    figures_->resizeColumnsToContents();
    // Where the figures do not all fit, the outcome comes first rather than out of sight.
    const auto isOutcome = [](ComparisonColumn column) {
        return column.kind >= Kind::Change && column.kind <= Kind::Verdict;
    };
    if (!section.columns.empty() && figures_->horizontalHeader()->length() > room * 3 / 4) {
        auto afterName = std::span(section.columns).subspan(1);
        stablePartition(afterName, isOutcome);
        model_->setSection(std::move(comparison), std::move(section));
        figures_->resizeColumnsToContents();
    }
    for (int column = 1; column < model_->columnCount(); ++column)
        figures_->setColumnWidth(column,
                                 std::min(figures_->columnWidth(column), 40 * fontMetrics().averageCharWidth()));
    shareWidth(room);
}

void ComparisonTable::resizeEvent(QResizeEvent* event)
{
    QSplitter::resizeEvent(event);
    if (event->size().width() != event->oldSize().width() && !figures_->isHidden())
        shareWidth(width());
}

void ComparisonTable::shareWidth(int room)
{
    const int figures = std::min(figures_->horizontalHeader()->length() + 24, room * 3 / 4);
    setSizes({room - figures, figures});
}

QString ComparisonTable::selectedText() const
{
    QString text;
    const QItemSelectionModel& selection = *names_->selectionModel();
    for (int row = -1; row < model_->rowCount(); ++row) {
        if (row >= 0 && selection.hasSelection() && !selection.rowIntersectsSelection(row))
            continue;
        QStringList cells;
        for (int column = 0; column < model_->columnCount(); ++column) {
            const QString cell =
                row >= 0 ? model_->index(row, column).data().toString()
                         : model_->headerData(column, Qt::Horizontal, Qt::AccessibleDescriptionRole).toString();
            cells << QString::fromStdString(
                csvField(row >= 0 && column == 0 ? model_->rowAt(row)->name : cell.trimmed().toStdString()));
        }
        text += cells.join('\t') + '\n';
    }
    return text;
}

} // namespace pclens
