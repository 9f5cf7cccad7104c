#include "widgets/views/table_page.h"

#include "core/query/run_query.h"
#include "widgets/common/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace pclens {

TablePage::TablePage(Controller& controller, const QString& name)
    : View(controller, name), table_(new TableView(controller, {name.toStdString()})), rowCount_(plainLabel())
{
    setContent(table_);
    connect(table_, &TableView::arranged, this, &TablePage::describeRows);
}

void TablePage::addTableControls()
{
    // In the order of Display.
    display_ = addChoice(
        tr("Show:"), "show",
        {{tr("Value and share"), "both"}, {tr("Value"), "value"}, {tr("Share"), "share"}, {tr("Samples"), "samples"}});
    rowCount_->setObjectName("rowCount");
    rowCount_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    controls().addWidget(rowCount_, 1);
}

void TablePage::showTable(std::vector<Key> keys, Shape shape)
{
    compute(
        [metrics = controller().shownMetrics(), keys = std::move(keys), shape](const Snapshot& now,
                                                                               Progress& progress) {
            return runQuery(now.dataset, {metrics, now.scope, keys, shape}, progress, now.cache.get());
        },
        [this](const std::shared_ptr<const Table>& result) {
            table_->setDisplay(static_cast<Display>(display_->currentIndex()));
            table_->setTable(result);
            explainIfEmpty(*result);
        });
}

void TablePage::describeRows()
{
    const Table& shown = *table_->tableModel().table();
    const QString all = counted(shown.query.keys.front(), shown.topRows().size());
    const auto matches = static_cast<int>(table_->tableModel().arrangement().matches.size());
    rowCount_->setText(controller().search().isEmpty() ? all : tr("%Ln match(es) in %1", "", matches).arg(all));
}

} // namespace pclens
