#include "widgets/views/balance/balance_view.h"

#include "core/present/report.h"
#include "core/query/tasks.h"
#include "widgets/common/keyboard.h"
#include "widgets/common/selection_actions.h"
#include "widgets/common/words.h"
#include "widgets/table/sheet_delegate.h"
#include "widgets/views/balance/balance_drawing.h"
#include "widgets/views/balance/balance_model.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QToolTip>
#include <QTreeView>

namespace pclens {
namespace {

Selection selectionOf(const Balance& balance, size_t member)
{
    Table table = balance.table.withoutRows();
    table.query.shape = Shape::Self;
    table.query.keys = {balance.over};
    const uint32_t index = balance.members[member].index;
    Selection selection = selectionOf(table, table.addRow({totalRow, balance.over, index}));
    selection.filter = wholeTaskFilter(*table.dataset.profile, balance.over, index).text();
    return selection;
}

std::pair<QString, QString> choiceOf(Key key)
{
    return {titleOf(key), shown(wordOf(key))};
}

} // namespace

/// Shows a BalanceDrawing. A click or an arrow key selects a member.
class BalanceCanvas : public QWidget {
public:
    explicit BalanceCanvas(Controller& controller) : controller_(controller)
    {
        setObjectName("canvas");
        setFocusPolicy(Qt::StrongFocus);
        showFocusOn(this);
        setMinimumHeight(6 * fontMetrics().height());
    }

    [[nodiscard]] const std::optional<BalanceDrawing>& drawing() const { return drawing_; }

    void setDrawing(BalanceDrawing drawing)
    {
        drawing_ = std::move(drawing);
        setAccessibleName(drawing_->title());
        const Balance& balance = drawing_->balance();
        if (marked_ &&
            (*marked_ >= balance.members.size() || selectionOf(balance, *marked_) != controller_.selection()))
            marked_.reset();
        update();
    }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() != QEvent::ToolTip || !drawing_)
            return QWidget::event(event);
        const auto* help = dynamic_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), drawing_->tipAt(help->pos(), rect(), QFontMetricsF(font())), this);
        return true;
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        if (drawing_)
            drawing_->paint(painter, rect(), palette(), marked_);
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        if (const auto member =
                drawing_ ? drawing_->memberAt(event->position(), rect(), QFontMetricsF(font())) : std::nullopt)
            pick(*member);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const size_t count = drawing_ ? drawing_->balance().members.size() : 0;
        if (count > 0 && event->key() == Qt::Key_Right)
            pick(marked_ ? (*marked_ + 1) % count : 0);
        else if (count > 0 && event->key() == Qt::Key_Left)
            pick((marked_.value_or(0) + count - 1) % count);
        else
            QWidget::keyPressEvent(event);
    }

    void contextMenuEvent(QContextMenuEvent* event) override
    {
        selectionMenu(controller_, this)->popup(event->globalPos());
    }

private:
    void pick(size_t member)
    {
        marked_ = member;
        controller_.select(selectionOf(drawing_->balance(), member));
        update();
    }

    Controller& controller_;
    std::optional<BalanceDrawing> drawing_;
    std::optional<size_t> marked_;
};

BalanceView::BalanceView(Controller& controller)
    : View(controller, "balance", Controller::NewFigures | Controller::NewSearch),
      over_(addChoice(tr("Over:"), "over",
                      {{tr("Automatic"), ""}, choiceOf(Key::Source), choiceOf(Key::Process), choiceOf(Key::Thread)})),
      by_(addChoice(tr("Rows:"), "by",
                    {choiceOf(Key::Function), choiceOf(Key::Module), choiceOf(Key::File), choiceOf(Key::Line)})),
      cost_(addChoice(tr("Cost:"), "cost", {{tr("Self"), "self"}, {tr("Inclusive"), "inclusive"}})),
      model_(new BalanceModel(this)), table_(new QTreeView), title_(headingLabel({})), summary_(plainLabel()),
      canvas_(new BalanceCanvas(controller))
{
    setUpTable();
    summary_->setObjectName("summary");
    auto* chart = new QWidget;
    auto* column = new QVBoxLayout(chart);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(title_);
    column->addWidget(summary_);
    column->addWidget(canvas_, 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(table_);
    splitter->addWidget(chart);
    splitter->setSizes({1000, 1000});
    setContent(splitter);
}

void BalanceView::setUpTable()
{
    table_->setAccessibleName(tr("Balance"));
    table_->setModel(model_);
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->setAllColumnsShowFocus(true);
    table_->setTextElideMode(Qt::ElideMiddle);
    table_->setItemDelegate(new SheetDelegate(table_));
    QHeaderView& header = *table_->header();
    header.setStretchLastSection(false);
    header.setDefaultSectionSize(fontMetrics().horizontalAdvance("-888.8 ms") + 12);
    header.setSectionResizeMode(BalanceModel::Name, QHeaderView::Stretch);
    for (int column = BalanceModel::Min; column < BalanceModel::MaxAt; ++column)
        header.resizeSection(column,
                             std::max(header.defaultSectionSize(),
                                      header.fontMetrics().horizontalAdvance(
                                          model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()) +
                                          28));
    header.resizeSection(BalanceModel::MaxAt, 7 * fontMetrics().height());
    header.setSortIndicator(BalanceModel::Excess, Qt::DescendingOrder);
    table_->setSortingEnabled(true);

    connect(model_, &QAbstractItemModel::modelReset, this, &BalanceView::showSelection);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (following_ || !index.isValid())
            return;
        const RowId row = model_->rows()[static_cast<size_t>(index.row())];
        charted_ = selectionOf(model_->balance()->table, row);
        showRow(row);
        controller().select(charted_, costShownBy(model_->balance()->table, row));
    });
    connect(table_, &QTreeView::activated, this, [this] {
        if (!controller().selection().function.empty())
            emit controller().detailRequested();
    });
    table_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(table_, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        QMenu* menu = selectionMenu(controller(), this);
        addSortMenu(*menu, *table_->header());
        menu->popup(table_->viewport()->mapToGlobal(point));
    });
}

void BalanceView::refresh()
{
    compute(
        [query = Query{{controller().currentMetric()},
                       controller().scope(),
                       {keyNamed(wordOf(by_)).value_or(Key::Function)},
                       wordOf(cost_) == "inclusive" ? Shape::Inclusive : Shape::Self},
         over = keyNamed(wordOf(over_))](const Snapshot& now, Progress& progress) {
            const Key members = over ? *over : usualMembers(*now.dataset.profile).value_or(Key::Thread);
            return balanceOf(now.dataset, query, members, progress, now.cache.get());
        },
        [this](const std::shared_ptr<const Balance>& balance) {
            model_->setBalance(balance, controller().search());
            if (balance->members.size() > 1)
                explainIfEmpty(balance->table);
            else
                showNotice(
                    (balance->members.empty()
                         ? tr("A balance compares several sources, processes or threads, and here there is none.")
                         : tr("A balance compares several sources, processes or threads, and here there is only "
                              "one.")) +
                    "\n\n" +
                    tr("Open the files of several ranks or hosts together, record a program with threads, or "
                       "remove a filter."));
        });
}

void BalanceView::showSelection()
{
    if (!model_->balance())
        return;
    if (!isContextKey(controller().selection().key))
        charted_ = controller().selection();
    const std::vector<RowId>& rows = model_->rows();
    const auto found =
        std::ranges::find_if(rows, [&](RowId row) { return charted_.is(model_->balance()->table, row); });
    const auto position = found == rows.end() ? 0 : static_cast<size_t>(found - rows.begin());
    const QScopedValueRollback following(following_, true);
    if (table_->currentIndex().row() != static_cast<int>(position))
        table_->setCurrentIndex(model_->index(static_cast<int>(position), 0));
    showRow(rows[position]);
}

void BalanceView::showRow(RowId row)
{
    BalanceDrawing drawing(model_->balance(), row);
    title_->setText(drawing.title());
    summary_->setText(drawing.summary());
    canvas_->setDrawing(std::move(drawing));
}

std::optional<Picture> BalanceView::picture() const
{
    return showsContent() && canvas_->drawing() ? std::optional(canvas_->drawing()->picture()) : std::nullopt;
}

std::string BalanceView::csv() const
{
    return csvReport(*model_->balance(), std::span(model_->rows()).subspan(1));
}

std::vector<View::Export> BalanceView::exports() const
{
    if (!showsContent() || !canvas_->drawing())
        return {};
    return {{tr("The chart's values (*.csv)"),
             [balance = model_->balance(), row = canvas_->drawing()->row()] { return csvOfMembers(*balance, row); }}};
}

void BalanceView::copy() const
{
    if (showsContent() && table_->hasFocus())
        QApplication::clipboard()->setText(
            QString::fromStdString(csvReport(*model_->balance(), std::span(model_->rows()).subspan(1), '\t')));
    else
        View::copy();
}

} // namespace pclens
