#include "widgets/views/calls_view.h"

#include "core/analysis/baseline.h"
#include "widgets/views/call_site.h"

#include <QAction>
#include <QBoxLayout>
#include <QSplitter>
#include <QToolButton>

namespace pclens {

NeighboursView::NeighboursView(Controller& controller)
    : View(controller, "neighbours", Controller::NewFigures | Controller::NewSelection | Controller::NewPruning),
      callers_(new TableView(controller, {"callers", 0, TableView::Picking::DoubleClick, true})),
      callees_(new TableView(controller, {"callees", 0, TableView::Picking::DoubleClick, true}))
{
    callers_->setObjectName("callers");
    callers_->setAccessibleName(tr("Callers"));
    callees_->setObjectName("callees");
    callees_->setAccessibleName(tr("Callees"));
    auto* splitter = new QSplitter;
    for (TableView* list : {callers_, callees_}) {
        splitter->addWidget(list);
        offerCallSites(controller, *list);
    }
    setContent(splitter);
    layout()->setContentsMargins({});
}

void NeighboursView::refresh()
{
    if (controller().selection().function.empty()) {
        showNotice(
            tr("Select a function to see who calls it and what it calls.\nDouble-click one of those to go there."));
        return;
    }
    const Query query{.metrics = {controller().currentMetric()},
                      .scope = controller().scope(),
                      .keys = {Key::Function},
                      .pivot = parsePcFilter(controller().selection().function),
                      .pruning = controller().pruning()};
    compute(
        [query](const Snapshot& now, Progress& progress) {
            const auto tableOf = [&](Shape shape) {
                Query shaped = query;
                shaped.shape = shape;
                return std::make_shared<const Table>(
                    runQuery(now.dataset, std::move(shaped), now.baseline.get(), 0, progress, now.cache.get()));
            };
            return std::pair(tableOf(Shape::Callers), tableOf(Shape::Callees));
        },
        [this](const auto& tables) {
            callers_->setTable(tables->first);
            callees_->setTable(tables->second);
        });
}

CallsView::CallsView(Controller& controller, NeighboursView* neighbours)
    : TablePage(controller, "calls", neighbours), neighbours_(neighbours),
      shape_(addChoice(
          tr("Rows:"), "shape",
          {{tr("Top-down"), "top-down"}, {tr("Bottom-up"), "bottom-up"}, {tr("Callers and callees"), "neighbours"}})),
      hotPath_(new QAction(tr("Expand Hot Path"), this))
{
    hotPath_->setObjectName("hotPath");
    hotPath_->setShortcut(QKeySequence("Ctrl+H"));
    hotPath_->setToolTip(tr("Open the tree along its heaviest calls (Ctrl+H)"));
    connect(hotPath_, &QAction::triggered, &table(), &TableView::expandHotPath);
    auto* button = new QToolButton;
    button->setDefaultAction(hotPath_);
    controls().addWidget(button);
    addTableControls();
    table().setAccessibleName(tr("Calls"));
    offerCallSites(controller, table());
    neighbours_->hide();
}

void CallsView::refresh()
{
    if (explainIfNoStacks())
        return;
    const bool flat = wordOf(shape_) == "neighbours";
    const Shape tree = wordOf(shape_) == "top-down" ? Shape::TopDown : Shape::BottomUp;
    neighbours_->setVisible(flat);
    hotPath_->setEnabled(!flat);
    showTable({Key::Function}, flat ? Shape::Inclusive : tree);
}

} // namespace pclens
