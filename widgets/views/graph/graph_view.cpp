#include "widgets/views/graph/graph_view.h"

#include "core/present/function_boxes.h"
#include "core/present/graph_plot.h"
#include "core/query/row_label.h"
#include "widgets/common/controls.h"
#include "widgets/common/selection_actions.h"
#include "widgets/common/words.h"
#include "widgets/plot/plot_view.h"
#include "widgets/views/call_site.h"
#include "widgets/views/metrics/metric_choice.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace pclens {

GraphView::GraphView(Controller& controller)
    : View(controller, "graph", Controller::NewFigures | Controller::NewSearch), plot_(new PlotView),
      colour_(new MetricChoice(controller, settingKey("colour"), MetricChoice::Any)), whole_(new QToolButton)
{
    whole_->setObjectName("wholeGraph");
    whole_->setText(tr("Whole Program"));
    whole_->setToolTip(tr("Shows the costliest functions in place of those around the selected one"));
    controls().addWidget(captionFor(colour_, tr("Colour:")));
    controls().addWidget(colour_);
    controls().addWidget(whole_);
    controls().addWidget(asideLabel(tr("Double-click a box or an arrow to go there")), 1);
    setContent(plot_);
    plot_->setMenu([this] {
        QMenu* menu = selectionMenu(this->controller(), this);
        const RowId row(plot_->currentItem());
        if (const CallGraph::Edge* edge = edgeAt(row); edge != nullptr && edge->caller != totalRow)
            menu->addAction(tr("&Go to Call Site"), this, [this, row] { activate(row); });
        else if (!followed_.empty() && followed_ != centre_)
            menu->addAction(tr("C&entre on Function"), this, [this] { centreOn(followed_); });
        menu->addAction(tr("&Copy Picture"), this, &GraphView::copy);
        return menu;
    });

    connect(colour_, &QComboBox::activated, this, &GraphView::invalidate);
    connect(whole_, &QAbstractButton::clicked, this, [this] { centreOn({}); });
    connect(plot_, &PlotView::itemActivated, this, [this](PlotItem item) { activate(RowId(item)); });
    connect(plot_, &PlotView::itemPicked, this, [this](PlotItem item) {
        const CallGraph::Edge* edge = edgeAt(RowId(item));
        const Selection selection = selectionOf(graph_->table, edge != nullptr ? edge->callee : RowId(item));
        followed_ = selection.function;
        this->controller().select(selection, Cost::Inclusive);
    });
}

const CallGraph::Edge* GraphView::edgeAt(RowId row) const
{
    if (!graph_)
        return nullptr;
    const auto edge = std::ranges::find(graph_->edges, row, &CallGraph::Edge::row);
    return edge == graph_->edges.end() ? nullptr : &*edge;
}

void GraphView::activate(RowId row)
{
    const auto filterOf = [this](RowId of) { return selectionOf(graph_->table, of).function; };
    if (const CallGraph::Edge* edge = edgeAt(row)) {
        if (edge->caller != totalRow)
            goToCallSite(controller(), filterOf(edge->caller), filterOf(row));
    } else if (row == graph_->centre) {
        emit controller().detailRequested();
    } else {
        centreOn(filterOf(row));
    }
}

void GraphView::centreOn(const std::string& function)
{
    if (std::exchange(centre_, function) != function)
        invalidate();
}

void GraphView::refresh()
{
    if (const std::string& function = controller().selection().function; std::exchange(followed_, function) != function)
        centre_ = function;
    const Metric& size = controller().currentMetric();
    const QString usual = controller().baselineLabel().empty() ? tr("Cost") : tr("Change");
    const std::optional<Metric> colour = colour_->resolve(size.additive ? usual : shown(size.name));
    whole_->setEnabled(!centre_.empty());
    if (explainIfNoStacks())
        return;
    compute(
        [metrics = sizeAndColour(controller().profile(), size, colour),
         centre = centre_.empty() ? std::nullopt : std::optional(parsePcFilter(centre_)),
         search = controller().search().toStdString()](const Snapshot& now, Progress& progress) {
            const auto graph = std::make_shared<const CallGraph>(
                callGraphOf(now.dataset, {.metrics = metrics, .scope = now.scope}, {.centre = centre},
                            now.baseline.get(), progress, now.cache.get()));
            return std::pair(graph, graphPlot(graph, search, progress));
        },
        [this](const auto& result) {
            graph_ = result->first;
            plot_->setPlot(result->second);
            const auto hottest =
                std::ranges::max_element(graph_->functionRows, {}, [&](RowId row) { return graph_->sizes[row].self; });
            if (hottest != graph_->functionRows.end())
                plot_->showReadably((graph_->centre ? graph_->centre : *hottest).index());
            showSelection();
            explainIfEmpty(graph_->table);
        });
}

void GraphView::showSelection()
{
    if (const std::string& function = controller().selection().function; std::exchange(followed_, function) != function)
        centreOn(function);
    std::vector<PlotItem> items;
    if (graph_ && !followed_.empty()) {
        const FunctionSet selected(parsePcFilter(followed_));
        for (const RowId row : graph_->functionRows) {
            if (selected.has(graph_->table, row))
                items.push_back(row.index());
        }
    }
    plot_->highlight(std::move(items));
}

std::optional<Picture> GraphView::picture() const
{
    return showsContent() && graph_ ? std::optional(plot_->picture()) : std::nullopt;
}

} // namespace pclens
