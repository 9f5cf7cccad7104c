#include "widgets/views/selection_panel.h"

#include "core/model/namesakes.h"
#include "core/present/run_summary.h"
#include "core/query/contents.h"
#include "core/query/short_name.h"
#include "widgets/common/colours.h"
#include "widgets/common/controls.h"
#include "widgets/common/flow_layout.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/table/sheet_delegate.h"
#include "widgets/table/table_view.h"
#include "widgets/views/call_site.h"
#include "widgets/views/mix_section.h"
#include "widgets/views/summary_view.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace pclens {
namespace {

struct Details {
    std::vector<Figure> figures;
    MixFindings mix;
    std::optional<Figure> inclusive{}; ///< Of the current metric.
    std::optional<Change> selfChange{};
    std::optional<Change> inclusiveChange{};
    std::shared_ptr<const Table> callers{};
    std::shared_ptr<const Table> callees{};
};

/// A verdict depends on how many rows are judged with it, so it is taken from the table that the other views show.
std::optional<Change> findChange(const Snapshot& now, const Metric& metric, const Selection& selection, Shape shape,
                                 Progress& progress)
{
    if (!now.baseline || selection.timeRange())
        return std::nullopt;
    const Query query{.metrics = {metric}, .scope = now.scope, .keys = {selection.key}, .shape = shape};
    const Table table = runQuery(now.dataset, query, now.baseline.get(), 0, progress, now.cache.get());
    if (!selection)
        return changeOf(table, totalRow);
    const auto row = std::ranges::find_if(table.topRows(), [&](RowId each) { return selection.is(table, each); });
    return row != table.topRows().end() ? changeOf(table, *row) : std::nullopt;
}

void findCalls(Details& details, const Snapshot& now, const Metric& metric, const std::string& function,
               Progress& progress)
{
    const auto tableOf = [&](Shape shape) {
        return std::make_shared<Table>(
            runQuery(now.dataset, {{metric}, now.scope, {Key::Function}, shape, {}, parsePcFilter(function)}, progress,
                     now.cache.get()));
    };
    if (const auto own = tableOf(Shape::Inclusive); own->topRows().size() == 1)
        details.inclusive = figureOf(*own, own->topRows().front(), 0, Cost::Inclusive);
    details.callers = tableOf(Shape::Callers);
    details.callees = tableOf(Shape::Callees);
}

const TableView::Style shortList{"", 5, TableView::Picking::DoubleClick, true};

} // namespace

SelectionPanel::SelectionPanel(Controller& controller)
    : View(controller, "selection", Controller::NewFigures | Controller::NewSelection), name_(headingLabel({})),
      place_(plainLabel()), buttons_(new QWidget), figures_(new QTreeWidget), mix_(new MixSection(controller)),
      callers_(new TableView(controller, shortList)), callees_(new TableView(controller, shortList))
{
    name_->setObjectName("selectionName");
    for (TableView* list : {callers_, callees_})
        offerCallSites(controller, *list);
    auto* row = new FlowLayout;
    buttons_->setLayout(row);
    const auto addButton = [&](const QString& text, FilterStep (Selection::*step)() const) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, [&controller, step] {
            if (controller.selection())
                controller.addFilter((controller.selection().*step)());
        });
        row->addWidget(button);
    };
    addButton(tr("Filter to This"), &Selection::only);
    addButton(tr("Filter Out"), &Selection::without);

    figures_->setObjectName("figures");
    figures_->setAccessibleName(tr("Metrics of the selection"));
    figures_->setFocusPolicy(Qt::NoFocus);
    figures_->setColumnCount(2);
    figures_->setHeaderHidden(true);
    figures_->setRootIsDecorated(false);
    figures_->setIndentation(0);
    figures_->setItemsExpandable(false);
    figures_->setSelectionMode(QAbstractItemView::NoSelection);
    figures_->setItemDelegate(new SheetDelegate(figures_));
    figures_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    figures_->header()->setStretchLastSection(false);
    figures_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    figures_->setColumnWidth(1, SheetDelegate::cellWidth(fontMetrics(), true));

    auto* column = new QVBoxLayout;
    column->setContentsMargins(3, 3, 3, 3); // room for the rim of the focus
    for (QWidget* part : std::initializer_list<QWidget*>{name_, place_, buttons_, figures_, mix_, callers_, callees_})
        column->addWidget(part);
    column->addStretch();
    setContent(scrolling(column, tr("Selection")));
    callers_->setAccessibleName(tr("Callers"));
    callees_->setAccessibleName(tr("Callees"));
    onPaletteChange(this, [this] { invalidate(); });
}

void SelectionPanel::refresh()
{
    if (controller().profile().sampleCount() == 0) {
        showNotice(tr("There are no samples."));
        return;
    }
    const Selection selection = controller().selection();
    const std::vector<Metric> metrics = controller().shownMetrics();
    const Metric& current = controller().currentMetric();
    compute(
        [metrics, current, selection](const Snapshot& now, Progress& progress) {
            const PcFilter subset = selection ? parsePcFilter(selection.filter) : PcFilter();
            Details details{figuresOf(now.dataset, metrics, now.scope, subset, progress, now.cache.get()), {}};
            // That of everything is in the Summary.
            if (selection && contentsOf(now.dataset).has(Key::Class))
                details.mix = findMix(now, current, subset, progress);
            if (selection.key == Key::Function && !selection.function.empty() && now.dataset.profile->hasCallers()) {
                findCalls(details, now, current, selection.function, progress);
                details.inclusiveChange = findChange(now, current, selection, Shape::Inclusive, progress);
            }
            details.selfChange = findChange(now, current, selection, Shape::Self, progress);
            return details;
        },
        [this, selection, metrics, current](const std::shared_ptr<const Details>& details) {
            introduce(selection);
            figures_->clear();
            if (selection && isSiteKey(selection.key) && capabilitiesOf(controller().profile()).code)
                addHeading(tr("Self: without its calls"));
            for (size_t i = 0; i < metrics.size(); ++i) {
                addFigure(metrics[i], details->figures[i]);
                if (Controller::keyOf(metrics[i]) == Controller::keyOf(current))
                    addChange(details->selfChange);
            }
            if (details->inclusive) {
                addHeading(tr("Inclusive: with what it calls"));
                addFigure(current, *details->inclusive);
                addChange(details->inclusiveChange);
            }
            fitFigures();
            for (const auto& [list, table] : {std::pair(callers_, details->callers), {callees_, details->callees}}) {
                list->setVisible(table && !table->topRows().empty());
                list->setTable(table);
            }
            mix_->setFindings(details->mix);
            mix_->setVisible(!details->mix.mix.kinds.empty());
        });
}

void SelectionPanel::introduce(const Selection& selection)
{
    QString name = selection ? selection.label() : tr("Everything");
    if (selection && isSiteKey(selection.key))
        name = rowName(withPlace(shortName(selection.key, selection.name),
                                 selection.key == Key::Function ? placeInFilter(selection.function) : ""));
    // A zero-width space after each "::" lets a long name wrap.
    name_->setText(name.replace("::", QStringLiteral("::\u200B")));
    name_->setToolTip(plainTip(shown(selection.name)));
    const bool isMeasured = selection.key == Key::Function && !capabilitiesOf(controller().profile()).code;
    QString place = isMeasured ? tr("Measurement") : titleOf(selection.key);
    if (!selection.module.empty() && selection.module != unknownName && selection.key != Key::Module)
        place = tr("%1 in %2", "a kind of row, and its module").arg(place, shown(selection.module));
    place_->setText(selection ? place : tr("Click a row or a bar to look at it alone."));
    buttons_->setVisible(static_cast<bool>(selection));
}

void SelectionPanel::addHeading(const QString& text)
{
    auto* item = new QTreeWidgetItem(figures_, {text});
    QFont bold = font();
    bold.setBold(true);
    item->setFont(0, bold);
    item->setToolTip(0, plainTip(text));
    item->setFirstColumnSpanned(true);
}

void SelectionPanel::addFigure(const Metric& metric, const Figure& figure)
{
    auto* item = new QTreeWidgetItem(figures_, {shown(metric.name)});
    item->setToolTip(0, metricTip(controller().profile(), metric));
    for (const int role : std::array<int, 6>{Qt::DisplayRole, Qt::ToolTipRole, Qt::TextAlignmentRole,
                                             SheetModel::BarRole, SheetModel::DimRole, SheetModel::AsideRole})
        item->setData(1, role,
                      cellData(figure, {.type = SheetColumn::Type::Figure, .title = {"%1", {metric.name}}},
                               Display::ValueAndShare, role));

    const QString count = countedSamples(controller().profile(), figure.samples);
    const QString samples = count.isEmpty() ? tr("no interval") : count;
    QString text = figure.interval ? tr("95%: %1, %2").arg(number(figure.intervalText()), samples) : samples;
    if (figure.interval && fontMetrics().horizontalAdvance(text) > width() - 3 * fontMetrics().height())
        text = tr("95%: %1").arg(number(figure.intervalText()));
    auto* trust = new QTreeWidgetItem(item, {text});
    trust->setFirstColumnSpanned(true);
    trust->setTextAlignment(0, Qt::AlignRight | Qt::AlignVCenter);
    trust->setForeground(0, dimColour(palette()));
    trust->setToolTip(0, item->toolTip(1));
    item->setExpanded(true);
}

void SelectionPanel::addChange(const std::optional<Change>& change)
{
    if (!change)
        return;
    auto* line = new QTreeWidgetItem(figures_->topLevelItem(figures_->topLevelItemCount() - 1));
    for (const int role : std::array<int, 3>{Qt::ToolTipRole, Qt::BackgroundRole, SheetModel::DimRole})
        line->setData(0, role, cellData(*change, {.type = SheetColumn::Type::Verdict}, Display::Value, role));
    line->setText(0, translated(changeText(*change, controller().baselineLabel())));
    line->setFirstColumnSpanned(true);
    line->setTextAlignment(0, Qt::AlignRight | Qt::AlignVCenter);
}

void SelectionPanel::fitFigures()
{
    int height = 2 * figures_->frameWidth();
    for (int row = 0; row < figures_->topLevelItemCount(); ++row)
        height += (1 + figures_->topLevelItem(row)->childCount()) * figures_->sizeHintForRow(row);
    figures_->setFixedHeight(height);
}

} // namespace pclens
