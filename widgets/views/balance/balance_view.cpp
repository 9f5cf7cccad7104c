#include "widgets/views/balance/balance_view.h"

#include "core/model/tasks.h"
#include "core/present/balance_plot.h"
#include "core/present/balance_sheet.h"
#include "core/present/report.h"
#include "core/present/sheet_writers.h"
#include "widgets/common/selection_actions.h"
#include "widgets/common/words.h"
#include "widgets/plot/plot_view.h"
#include "widgets/table/sheet_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QSplitter>

namespace pclens {
namespace {

Selection selectionOf(const Balance& balance, size_t member)
{
    const Dataset& dataset = balance.table.dataset;
    const uint32_t index = balance.members[member].index;
    Selection selection = selectionOf(dataset, {.key = balance.over, .index = index});
    selection.filter = wholeTaskFilter(*dataset.profile, balance.over, index).text();
    return selection;
}

std::pair<QString, QString> choiceOf(Key key)
{
    return {titleOf(key), shown(wordOf(key))};
}

std::vector<std::pair<QString, QString>> rowChoices()
{
    std::vector choices{choiceOf(Key::Function)};
    for (const Dimension& each : dimensions()) {
        const bool isShared = isSiteKey(each.key) || each.basis == Dimension::Basis::Column;
        if (isShared && !each.isRare && each.plottable && each.key != Key::Function)
            choices.push_back(choiceOf(each.key));
    }
    return choices;
}

} // namespace

/// The sheet of a balance: its total, then its rows from the largest excess down. It copies the command line's CSV.
class BalanceTable : public SheetView {
public:
    void setBalance(std::shared_ptr<const Balance> balance)
    {
        balance_ = std::move(balance);
        rows_ = balance_->table.topRows();
        std::ranges::stable_sort(rows_, std::greater(), [&](RowId row) {
            const Spread& spread = balance_->columns[0].spreads[row];
            return spread.max - spread.mean;
        });
        rows_.insert(rows_.begin(), totalRow);
        Sheet sheet = sheetOf(balance_, rows_);
        sheet.pinned = 1;
        setSheet(sheet, [sheet, all = balance_, rows = rows_](std::optional<size_t> row, size_t column, int role,
                                                              QVariant& answer) {
            if (row && role == Qt::ToolTipRole && sheet.columns[column].isNumeric())
                answer = plainTip(translated(balanceText(*all, rows[*row])));
            if (row && role == Qt::DisplayRole && sheet.columns[column].key == "imbalance" &&
                isDoubtful(sheet.cell(*row, column)))
                answer = '~' + answer.toString();
        });
    }

    [[nodiscard]] const std::shared_ptr<const Balance>& balance() const { return balance_; }
    [[nodiscard]] const std::vector<RowId>& rows() const { return rows_; }

private:
    [[nodiscard]] std::string textOf(std::span<const size_t> positions, char separator) const override
    {
        std::vector<RowId> rows;
        for (const size_t position : positions) {
            if (position > 0 && isUpToDate())
                rows.push_back(rows_[position]);
        }
        return csvReport(*balance_, rows, separator);
    }

    std::shared_ptr<const Balance> balance_;
    std::vector<RowId> rows_;
};

BalanceView::BalanceView(Controller& controller)
    : View(controller, "balance"),
      over_(addChoice(tr("Over:"), "over",
                      {{tr("Automatic"), ""}, choiceOf(Key::Source), choiceOf(Key::Process), choiceOf(Key::Thread)})),
      by_(addChoice(tr("Rows:"), "by", rowChoices())),
      cost_(addChoice(tr("Cost:"), "cost", {{tr("Self"), "self"}, {tr("Inclusive"), "inclusive"}})),
      table_(new BalanceTable), summary_(plainLabel()), plot_(new PlotView)
{
    table_->setAccessibleName(tr("Balance"));
    table_->setSortable(true);
    summary_->setObjectName("summary");
    plot_->setShowsTitle(true);
    plot_->setMinimumHeight(8 * fontMetrics().height());
    plot_->setMenu([this] { return selectionMenu(this->controller(), this); });
    auto* chart = new QWidget;
    auto* column = new QVBoxLayout(chart);
    column->setContentsMargins({});
    column->addWidget(summary_);
    column->addWidget(plot_, 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(table_);
    splitter->addWidget(chart);
    splitter->setSizes({800, 1000});
    setContent(splitter);

    connect(table_, &SheetView::arranged, this, &BalanceView::showSelection);
    connect(table_, &SheetView::rowPicked, this, &BalanceView::pickRow);
    connect(table_, &SheetView::rowActivated, this, [&controller] {
        if (!controller.selection().function.empty())
            emit controller.detailRequested();
    });
    connect(table_, &SheetView::menuStarted, this,
            [&controller](QMenu* menu) { addSelectionActions(*menu, controller); });
    connect(plot_, &PlotView::itemPicked, this, [this](PlotItem item) {
        if (item < table_->balance()->members.size())
            this->controller().select(selectionOf(*table_->balance(), item));
    });
    connect(&controller, &Controller::changed, this, [this](unsigned what) {
        if ((what & Controller::NewSearch) != 0)
            table_->setSearch(this->controller().search());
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
            return balanceOf(now.dataset, query, members, now.baseline.get(), progress, now.cache.get());
        },
        [this](const std::shared_ptr<const Balance>& balance) {
            plotted_ = {};
            table_->setBalance(balance);
            showSelection();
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

void BalanceView::pickRow(size_t position)
{
    const Table& table = table_->balance()->table;
    const RowId row = table_->rows()[position];
    charted_ = selectionOf(table, row);
    controller().select(charted_, costShownBy(table, row));
    showSelection();
}

void BalanceView::showSelection()
{
    const std::shared_ptr<const Balance>& balance = table_->balance();
    if (!balance)
        return;
    if (!isContextKey(controller().selection().key))
        charted_ = controller().selection();
    const std::vector<RowId>& rows = table_->rows();
    const auto found = std::ranges::find_if(rows, [&](RowId row) { return charted_.is(balance->table, row); });
    const auto position = found == rows.end() ? 0 : static_cast<size_t>(found - rows.begin());
    if (table_->currentRow() != position)
        table_->setCurrentRow(position);
    if (plotted_ != rows[position]) {
        plotted_ = rows[position];
        summary_->setText(translated(balanceText(*balance, plotted_)));
        plot_->setPlot(plotOf(balance, plotted_));
    }
}

std::optional<Picture> BalanceView::picture() const
{
    return showsContent() && plotted_ ? std::optional(plot_->picture()) : std::nullopt;
}

std::string BalanceView::csv() const
{
    return table_->csv();
}

std::vector<View::Export> BalanceView::exports() const
{
    if (!showsContent() || !plotted_)
        return {};
    return {{tr("The chart's values (*.csv)"),
             [balance = table_->balance(), row = plotted_] { return csvOfMembers(*balance, row); }}};
}

void BalanceView::copy() const
{
    if (showsContent() && table_->hasFocus())
        table_->copy();
    else
        View::copy();
}

} // namespace pclens
