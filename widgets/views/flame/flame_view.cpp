#include "widgets/views/flame/flame_view.h"

#include "core/query/tree_detail.h"
#include "widgets/common/controls.h"
#include "widgets/common/selection_actions.h"
#include "widgets/common/words.h"
#include "widgets/plot/plot_view.h"
#include "widgets/views/metrics/metric_choice.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>

namespace pclens {

FlameView::FlameView(Controller& controller)
    : View(controller, "flame", Controller::NewFigures | Controller::NewPruning | Controller::NewSearch),
      plot_(new PlotView),
      direction_(addChoice(tr("Stacks:"), "direction", {{tr("Top-down"), "top-down"}, {tr("Inverted"), "inverted"}})),
      colour_(new MetricChoice(controller, settingKey("colour"), MetricChoice::Any))
{
    controls().addWidget(captionFor(colour_, tr("Colour:")));
    controls().addWidget(colour_);
    controls().addWidget(asideLabel(tr("Click to zoom, double-click for the code")), 1);
    setContent(plot_);
    plot_->installEventFilter(this);
    plot_->viewport()->installEventFilter(this);
    plot_->setMenu([this] {
        QMenu* menu = selectionMenu(this->controller(), this);
        menu->addAction(tr("&Copy Picture"), this, &FlameView::copy);
        return menu;
    });

    connect(colour_, &QComboBox::activated, this, &FlameView::invalidate);
    connect(plot_, &PlotView::zoomChanged, this, &FlameView::followZoom);
    connect(plot_, &PlotView::itemPicked, this, [this](PlotItem item) {
        if (isClick_)
            zoomTo(RowId(item));
        select(RowId(item));
    });
    connect(plot_, &PlotView::itemActivated, this, [this](PlotItem item) {
        // After the first click has zoomed, the second may hit another frame.
        if (!isClick_)
            zoomTo(RowId(item));
        else if (this->controller().selection())
            emit this->controller().detailRequested();
    });
}

void FlameView::refresh()
{
    isOutdated_ = true;
    query(false);
}

void FlameView::query(bool isFiner)
{
    const Metric& width = controller().currentMetric();
    const QString usual = controller().baselineLabel().empty() ? tr("Module") : tr("Change");
    const std::optional<Metric> colour = colour_->resolve(width.additive ? usual : shown(width.name));
    if (explainIfNoStacks())
        return;
    Query query = flameQuery(controller().profile(), width, colour, controller().scope(),
                             wordOf(direction_) == "inverted", controller().pruning());
    // The share that a search finds is of all rows.
    query.detail = controller().search().isEmpty() ? detail_ : TreeDetail();
    compute(
        [query, search = controller().search().toStdString()](const Snapshot& now, Progress& progress) {
            return FlameGraph(
                std::make_shared<const Table>(runQuery(now.dataset, query, now.baseline.get(), query.metrics.size() - 1,
                                                       progress, now.cache.get())),
                search);
        },
        [this, isFiner](const std::shared_ptr<const FlameGraph>& flame) { present(flame, isFiner); });
}

void FlameView::present(const std::shared_ptr<const FlameGraph>& flame, bool isFiner)
{
    const Table& table = flame->table();
    const std::shared_ptr<const FlameGraph> before = std::exchange(flame_, flame);
    const PlotItem current = plot_->currentItem();
    isOutdated_ = false;
    Plot plot = flamePlot(flame);
    // Levels keep their height, so that a frame is still under the pointer after a click on it.
    plot.panels.front().y.mostLines = plot.panels.front().y.leastLines;
    plot_->setPlot(std::move(plot), PlotView::Zoom::Keep);
    bool lacksPath = false;
    if (!isFiner) {
        const std::string path = controller().setting(settingKey("zoom"));
        const RowId zoomed = flame->rowAt(path);
        plot_->setXRange(zoomed == totalRow ? std::nullopt : std::optional(flame->stretchOf(zoomed)));
        lacksPath =
            hasUnlisted(table, zoomed) && flame->pathTo(plot_->xRange()) != path && openRow(detail_, table, zoomed, 1);
    } else if (current != noItem && before->table().dataset.code == table.dataset.code) {
        plot_->setCurrentItem(counterpartOf(before->table(), RowId(current), table).index());
    }
    showSelection();
    explainIfEmpty(table);
    if (askForRowsInSight() || lacksPath)
        query(isFiner);
}

bool FlameView::askForRowsInSight()
{
    return !isOutdated_ && flame_->askForRowsIn(plot_->xRange(), plot_->viewport()->width(), detail_);
}

void FlameView::zoomTo(RowId row)
{
    plot_->setXRange(row == totalRow ? std::nullopt : std::optional(flame_->stretchOf(row)));
    followZoom();
}

void FlameView::select(RowId row)
{
    controller().select(selectionOf(flame_->table(), row), costShownBy(flame_->table(), row));
}

std::vector<FlameBox> FlameView::boxesInSight() const
{
    return flame_->boxesIn(plot_->xRange(), 1.0 / std::max(plot_->viewport()->width(), 1));
}

void FlameView::followZoom()
{
    if (flame_)
        controller().setSetting(settingKey("zoom"), flame_->pathTo(plot_->xRange()));
    highlightSelection();
    if (!plot_->isZoomed())
        std::erase_if(detail_.open, [](const auto& row) { return row.first != pathOfTotal; });
    else if (askForRowsInSight())
        query(true);
}

void FlameView::highlightSelection()
{
    std::vector<PlotItem> items;
    for (const FlameBox& box : selected_ ? boxesInSight() : std::vector<FlameBox>()) {
        if (selected_->has(flame_->table(), box.row))
            items.push_back(box.row.index());
    }
    plot_->highlight(std::move(items));
}

void FlameView::showSelection()
{
    selected_.reset();
    if (const std::string& function = controller().selection().function; flame_ && !function.empty())
        selected_.emplace(parsePcFilter(function));
    highlightSelection();
}

bool FlameView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress)
        isClick_ = static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton;
    if (event->type() == QEvent::Resize && askForRowsInSight())
        query(true);
    if (event->type() != QEvent::KeyPress || !flame_)
        return View::eventFilter(watched, event);
    isClick_ = false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Escape) {
        plot_->resetZoom();
    } else if (key == Qt::Key_End) {
        RowId tip = plot_->currentItem() == noItem ? totalRow : RowId(plot_->currentItem());
        for (const FlameBox& box : boxesInSight())
            tip = flame_->table().rows[box.row].parent == tip ? box.row : tip;
        plot_->setCurrentItem(tip.index());
        select(tip);
    }
    return key == Qt::Key_Escape || key == Qt::Key_End;
}

std::optional<Picture> FlameView::picture() const
{
    if (!showsContent() || !flame_)
        return std::nullopt;
    const auto drawn = [x = plot_->xRange()](const std::shared_ptr<const FlameGraph>& flame) {
        return pictureOf(std::make_shared<const Plot>(flamePlot(flame)), {{.x = x}});
    };
    Picture picture = drawn(flame_);
    if (flame_->table().query.detail.isWhole())
        return picture;
    // It may be larger than the screen.
    picture.paint = [drawn, flame = flame_, x = plot_->xRange(), cache = controller().snapshot().cache](
                        QPaintDevice& device, QSize size, double scale, bool vector) {
        Query query = flame->table().query;
        Progress progress;
        drawn(flame->askForRowsIn(x, size.width(), query.detail)
                  ? std::make_shared<const FlameGraph>(
                        std::make_shared<const Table>(runQuery(flame->table().dataset, query, progress, cache.get())))
                  : flame)
            .paint(device, size, scale, vector);
    };
    return picture;
}

} // namespace pclens
