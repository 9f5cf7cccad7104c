#include "widgets/views/flame/flame_view.h"

#include "core/query/run_query.h"
#include "widgets/common/controls.h"
#include "widgets/common/selection_actions.h"
#include "widgets/common/words.h"
#include "widgets/views/flame/flame_widget.h"
#include "widgets/views/metrics/metric_choice.h"
#include "widgets/views/table_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>

namespace pclens {

FlameView::FlameView(Controller& controller)
    : View(controller, "flame", Controller::NewFigures | Controller::NewPruning | Controller::NewSearch),
      flame_(new FlameWidget),
      direction_(addChoice(tr("Stacks:"), "direction", {{tr("Top-down"), "top-down"}, {tr("Inverted"), "inverted"}})),
      colour_(new MetricChoice(controller, settingKey("colour"), MetricChoice::Any)), summary_(asideLabel())
{
    controls().addWidget(captionFor(colour_, tr("Colour:")));
    controls().addWidget(colour_);
    controls().addWidget(summary_, 1);
    setContent(flame_);

    connect(colour_, &QComboBox::activated, this, &FlameView::invalidate);
    connect(flame_, &FlameWidget::rowPicked, this, [this](RowId row) {
        const Table& table = *flame_->drawing()->table();
        this->controller().select(selectionOf(table, row), costShownBy(table, row));
    });
    connect(flame_, &FlameWidget::rowActivated, this, [this] {
        if (this->controller().selection())
            emit this->controller().detailRequested();
    });
    connect(flame_, &FlameWidget::zoomChanged, this,
            [this] { this->controller().setSetting(settingKey("zoom"), flame_->zoomPath()); });
    flame_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(flame_, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        QMenu* menu = selectionMenu(this->controller(), this);
        menu->addAction(tr("&Copy Picture"), this, &FlameView::copy);
        menu->addAction(tr("&Reset Zoom"), this, [this] { flame_->zoomTo(totalRow); });
        menu->popup(flame_->mapToGlobal(point));
    });
}

void FlameView::refresh()
{
    const Metric& width = controller().currentMetric();
    const std::optional<Metric> colour = colour_->resolve(width.additive ? tr("Module") : shown(width.name));
    if (explainIfNoStacks())
        return;
    compute(
        [query = flameQuery(controller().profile(), width, colour, controller().scope(),
                            wordOf(direction_) == "inverted", controller().pruning()),
         search = controller().search()](const Snapshot& now, Progress& progress) {
            return FlameDrawing(std::make_shared<const Table>(runQuery(now.dataset, query, progress, now.cache.get())),
                                search);
        },
        [this](const std::shared_ptr<const FlameDrawing>& drawing) {
            const Table& table = *drawing->table();
            flame_->setDrawing(drawing, controller().setting(settingKey("zoom")));
            summary_->setText(table.pruned ? pruningText(table) : tr("Click to zoom, double-click for the code"));
            showSelection();
            explainIfEmpty(table);
        });
}

void FlameView::showSelection()
{
    flame_->highlight(controller().selection());
}

std::optional<Picture> FlameView::picture() const
{
    if (!showsContent() || !flame_->drawing())
        return std::nullopt;
    return pictureOfFlame(flame_->drawing()->table(), flame_->zoomed(), controller().search());
}

} // namespace pclens
