#include "widgets/views/compare/comparison_table.h"

#include "core/present/report.h"
#include "widgets/common/colours.h"
#include "widgets/common/keyboard.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>

#include <algorithm>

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

/// Writes a name's remark after it, in what room is left.
class NameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const QString remark = index.data(ComparisonModel::remarkRole).toString();
        const int line = option.fontMetrics.height();
        const QRect room = option.rect.adjusted(sizeHint(option, index).width() + line / 2, 0, -2, 0);
        if (remark.isEmpty() || room.width() < 3 * line)
            return;
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->setPen(isSelected ? option.palette.color(QPalette::HighlightedText) : dimColour(option.palette));
        painter->drawText(room, Qt::AlignVCenter, option.fontMetrics.elidedText(remark, Qt::ElideRight, room.width()));
    }
};

/// Keeps words apart from the number before them.
class SpacingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

private:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (option->displayAlignment.testFlag(Qt::AlignLeft))
            option->text.prepend(QChar(u'\u2002'));
    }
};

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

ComparisonTable::ComparisonTable()
    : model_(new ComparisonModel(this)), names_(makeView(model_, tr("Compared rows"))),
      figures_(makeView(model_, tr("Compared figures")))
{
    names_->setItemDelegate(new NameDelegate(this));
    figures_->setItemDelegate(new SpacingDelegate(this));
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
    follow(names_, figures_);
    follow(figures_, names_);
    connect(model_, &QAbstractItemModel::modelReset, this, [this] {
        for (int column = 0; column < model_->columnCount(); ++column) {
            names_->setColumnHidden(column, column > 0);
            figures_->setColumnHidden(column, column == 0);
        }
    });
    // Not the current row, which the focus alone moves to the first.
    connect(names_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const QModelIndex index = names_->currentIndex(); names_->selectionModel()->isSelected(index))
            emit rowPicked(model_->rowAt(index.row()));
    });
}

void ComparisonTable::follow(QTableView* view, QTableView* other)
{
    connect(view->verticalScrollBar(), &QScrollBar::valueChanged, other->verticalScrollBar(), &QScrollBar::setValue);
    connect(view->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
            [this, header = other->horizontalHeader()](int column, Qt::SortOrder order) {
                const QSignalBlocker quiet(header);
                header->setSortIndicator(column, order);
                model_->sort(column, order);
            });
    const auto activate = [this, view] {
        if (const ComparedRow* row = model_->rowAt(view->currentIndex().row()))
            emit rowActivated(row);
    };
    connect(view, &QTableView::doubleClicked, this, activate);
    onKeys(view, {Qt::Key_Return, Qt::Key_Enter}, activate);
    onKeys(view, {Qt::Key_Escape, Qt::Key_Backspace}, [this] { emit backRequested(); });
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view, &QWidget::customContextMenuRequested, this, [this, view](QPoint point) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        emit menuStarted(menu, model_->rowAt(view->currentIndex().row()));
        menu->addSeparator();
        addSortMenu(*menu, *view->horizontalHeader());
        menu->addAction(tr("&Copy Rows"), this, [this] { QApplication::clipboard()->setText(selectedText()); });
        menu->popup(view->viewport()->mapToGlobal(point));
    });
}

void ComparisonTable::goTo(const ComparedFunction& function)
{
    for (int index = 0; const ComparedRow* row = model_->rowAt(index); ++index) {
        const bool hasModule =
            row->module == function.module || std::ranges::any_of(row->tallies, [&](const auto& tally) {
                return tally && tally->module == function.module;
            });
        if (row->name == function.name && row->place == function.place && hasModule) {
            names_->setCurrentIndex(model_->index(index, 0));
            return;
        }
    }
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
    // Functions of one library start alike, while the name of an operation ends in details.
    names_->setTextElideMode(comparison->ofCode ? Qt::ElideMiddle : Qt::ElideRight);
    std::ranges::stable_partition(section.columns, [](ComparisonColumn column) { return column.kind != Kind::Module; });
    model_->setSection(comparison, section);
    widestName_ = static_cast<const QAbstractItemView*>(names_)->sizeHintForColumn(0) + fontMetrics().height();
    figures_->resizeColumnsToContents();
    // Where the figures do not all fit, the outcome comes first rather than out of sight.
    const auto isOutcome = [](ComparisonColumn column) {
        return column.kind >= Kind::Change && column.kind <= Kind::Verdict;
    };
    const auto lastOutcome = std::ranges::find(section.columns, Kind::Verdict, &ComparisonColumn::kind);
    const auto place = static_cast<int>(lastOutcome - section.columns.begin());
    if (!section.columns.empty() &&
        figures_->horizontalHeader()->sectionPosition(place) + figures_->columnWidth(place) > roomForFigures(room)) {
        auto afterName = std::span(section.columns).subspan(1);
        std::ranges::stable_partition(afterName, isOutcome);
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

int ComparisonTable::roomForFigures(int room) const
{
    return room - std::clamp(widestName_, room / 5, room * 2 / 5);
}

void ComparisonTable::shareWidth(int room)
{
    const int figures = std::min(figures_->horizontalHeader()->length() + 24, roomForFigures(room));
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
