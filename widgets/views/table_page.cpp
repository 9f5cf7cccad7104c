#include "widgets/views/table_page.h"

#include "core/analysis/baseline.h"
#include "core/model/capabilities.h"
#include "core/present/subtitles.h"
#include "widgets/common/controls.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/table/sheet_picture.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSplitter>

namespace pclens {

TablePage::TablePage(Controller& controller, const QString& name, QWidget* below)
    : View(controller, name, Controller::NewFigures | Controller::NewPruning),
      table_(new TableView(controller, {name.toStdString()})), rowCount_(asideLabel())
{
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(table_);
    if (below != nullptr)
        splitter->addWidget(below);
    splitter->setSizes({3000, 2000});
    setContent(splitter);
    connect(table_, &TableView::arranged, this, &TablePage::describeRows);
    connect(table_, &TableView::arranged, this, &View::contentChanged);
    connect(table_, &TableView::detailNeeded, this, &TablePage::invalidate);
}

void TablePage::addTableControls()
{
    // In the order of Display.
    display_ = addChoice(
        tr("Show:"), "show",
        {{tr("Value and share"), "both"}, {tr("Value"), "value"}, {tr("Share"), "share"}, {tr("Samples"), "samples"}});
    rowCount_->setObjectName("rowCount");
    rowCount_->setWordWrap(false);
    controls().addWidget(rowCount_, 1);
}

void TablePage::showTable(std::vector<Key> keys, Shape shape)
{
    display_->setItemText(static_cast<int>(Display::Samples),
                          capabilitiesOf(controller().profile()).sampled ? tr("Samples") : tr("Number of values"));
    const Query query{.metrics = controller().shownMetrics(),
                      .scope = controller().scope(),
                      .keys = std::move(keys),
                      .shape = shape,
                      .pruning = controller().pruning(),
                      .detail =
                          shape == Shape::TopDown || shape == Shape::BottomUp ? table_->neededDetail() : TreeDetail()};
    compute(
        [query, current = placeOfCurrentMetric(controller())](const Snapshot& now, Progress& progress) {
            return runQuery(now.dataset, query, now.baseline.get(), current, progress, now.cache.get());
        },
        [this](const std::shared_ptr<const Table>& result) {
            table_->setDisplay(static_cast<Display>(display_->currentIndex()));
            table_->setTable(result);
            explainIfEmpty(*result);
        });
}

std::optional<Picture> TablePage::picture() const
{
    const Table* table = table_->table();
    if (!showsContent() || table == nullptr)
        return std::nullopt;
    const QString metric = shown(controller().currentMetric().name);
    QString title = (table->mainCost() == Cost::Self ? tr("%1 by %2") : tr("Inclusive %1 by %2"))
                        .arg(metric, translated(Message{dimensionOf(table->query.keys.front()).noun}));
    if (table->query.shape == Shape::TopDown || table->query.shape == Shape::BottomUp)
        title =
            (table->query.shape == Shape::TopDown ? tr("Top-down call tree of %1") : tr("Bottom-up call tree of %1"))
                .arg(metric);
    QStringList subtitles;
    for (const Message& line : usualSubtitles(table->dataset, table->query.scope, table->diagnostics))
        subtitles << translated(line);
    if (table->pruned)
        subtitles << pruningText(*table);
    if (!controller().search().isEmpty())
        subtitles << tr("Only the names that contain “%1”").arg(controller().search());
    return pictureOf(*table_, title, subtitles);
}

size_t placeOfCurrentMetric(const Controller& controller)
{
    const std::vector<Metric> metrics = controller.shownMetrics();
    return static_cast<size_t>(
        std::ranges::find(metrics, Controller::keyOf(controller.currentMetric()), Controller::keyOf) - metrics.begin());
}

QString pruningText(const Table& table)
{
    const Pruning& pruning = table.query.pruning;
    const bool flat =
        table.query.keys.size() == 1 && table.query.shape != Shape::TopDown && table.query.shape != Shape::BottomUp;
    const QString all = flat ? counted(table.query.keys.front(), table.pruned->rows)
                             : TablePage::tr("%Ln row(s)", "", static_cast<int>(table.pruned->rows));
    const double budget = std::max({pruning.budget, pruning.ioCalls.value_or(0), pruning.ioBytes.value_or(0)});
    return TablePage::tr("%1 of %2 shown; no thread lost more than %3%")
        .arg(number(table.pruned->shown), all, QLocale().toString(100 * budget));
}

void TablePage::describeRows()
{
    if (table_->table() == nullptr)
        return;
    const Table& shown = *table_->table();
    QString all = shown.query.shape == Shape::TopDown ? QString() : countedRows(shown, shown.topRows());
    if (!capabilitiesOf(*shown.dataset.profile).code && shown.query.keys.front() == Key::Function)
        all = tr("%Ln row(s)", "", static_cast<int>(shown.topRows().size()));
    if (shown.pruned)
        all = pruningText(shown);
    const auto matches = static_cast<int>(table_->sheetModel().arrangement().matches.size());
    if (controller().search().isEmpty())
        rowCount_->setText(all);
    else if (matches == 0 && !controller().workspace().filters.empty())
        rowCount_->setText(tr("No match among what the filters pass"));
    else
        rowCount_->setText(tr("%Ln match(es)", "", matches));
}

} // namespace pclens
