#include "widgets/plot/chart_widget.h"

#include "widgets/common/colours.h"
#include "widgets/common/keyboard.h"
#include "widgets/plot/chart_ranges.h"

#include <qcustomplot.h>

namespace pclens {
namespace {

using Zoom = std::vector<std::pair<double, double>>;

void applyZoom(const std::vector<ChartAxes>& panels, const Zoom& zoom)
{
    for (size_t i = 0; i < std::min(panels.size(), zoom.size() / 2); ++i) {
        panels[i].key->setRange(zoom[2 * i].first, zoom[2 * i].second);
        panels[i].value->setRange(zoom[2 * i + 1].first, zoom[2 * i + 1].second);
    }
}

Picture zoomedPicture(const std::shared_ptr<const Chart>& chart, const Zoom& zoom)
{
    return {chartTitle(*chart), [chart, zoom](QPaintDevice& device, QSize size, double scale, bool vector) {
                QCustomPlot plot;
                const QStringList subtitles =
                    subtitlesOf(chart->table.dataset, chart->table.query.scope, chart->table.diagnostics);
                applyZoom(drawChart(plot, *chart, subtitles, paperPalette(), size.width()), zoom);
                QCPPainter painter(&device);
                painter.setMode(QCPPainter::pmVectorized, vector);
                painter.setMode(QCPPainter::pmNonCosmetic);
                painter.scale(scale, scale);
                plot.toPainter(&painter, size.width(), size.height());
            }};
}

} // namespace

Picture pictureOf(const std::shared_ptr<const Chart>& chart)
{
    return zoomedPicture(chart, {});
}

ChartWidget::ChartWidget(QWidget* parent) : QWidget(parent), plot_(new QCustomPlot)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_);
    setFocusPolicy(Qt::StrongFocus);
    showFocusOn(this);
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    plot_->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    plot_->plotLayout()->clear();
    plot_->installEventFilter(this);
}

void ChartWidget::setChart(std::shared_ptr<const Chart> chart)
{
    chart_ = std::move(chart);
    setAccessibleName(chartTitle(*chart_));
    redraw(false);
}

void ChartWidget::resetZoom()
{
    redraw(false);
}

Zoom ChartWidget::zoom() const
{
    Zoom ranges;
    for (const ChartAxes& panel : panels_) {
        for (const QCPAxis* axis : {panel.key, panel.value})
            ranges.emplace_back(axis->range().lower, axis->range().upper);
    }
    return ranges;
}

void ChartWidget::redraw(bool keepZoom)
{
    if (!chart_)
        return;
    const Zoom before = keepZoom ? zoom() : Zoom();
    panels_ = drawChart(*plot_, *chart_, {}, palette(), std::max(width(), 300));
    applyZoom(panels_, before);
    highlights_.clear();
    for (const ChartAxes& panel : panels_) {
        // Bars of rows zoom along their length, so that the names stay; the others zoom along the key.
        QCPAxisRect* box = panel.key->axisRect();
        box->setRangeZoom(Qt::Horizontal);
        box->setRangeDrag(Qt::Horizontal);
        for (const ChartAxes& other : panels_) {
            if (chart_->kind != ChartKind::Histogram && other.key != panel.key)
                connect(panel.key, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), other.key,
                        qOverload<const QCPRange&>(&QCPAxis::setRange));
        }

        auto* mark = highlights_.emplace_back(new QCPItemRect(plot_));
        QColor colour = palette().color(QPalette::Highlight);
        colour.setAlpha(50);
        mark->setBrush(colour);
        mark->setPen(Qt::NoPen);
        mark->setLayer("grid");
        mark->setClipAxisRect(box);
        for (QCPItemPosition* corner : {mark->topLeft, mark->bottomRight})
            corner->setAxes(panel.key, panel.value);
    }
    highlight(selection_);
}

size_t ChartWidget::spotCount(size_t panel) const
{
    return chart_->kind == ChartKind::Histogram ? chart_->distributions[panel].rows.size() : chart_->rows.size();
}

std::vector<RowId> ChartWidget::rowsAt(size_t panel, size_t index) const
{
    return chart_->kind == ChartKind::Histogram ? chart_->distributions[panel].rows[index]
                                                : std::vector{chart_->rows[index]};
}

std::optional<size_t> ChartWidget::selectedIndex(size_t panel) const
{
    for (size_t index = 0; selection_ && index < spotCount(panel); ++index) {
        if (std::ranges::any_of(rowsAt(panel, index), [&](RowId row) { return selection_.is(chart_->table, row); }))
            return index;
    }
    return std::nullopt;
}

void ChartWidget::highlight(const Selection& selection)
{
    selection_ = selection;
    for (size_t panel = 0; panel < panels_.size(); ++panel) {
        const std::optional<size_t> index = selectedIndex(panel);
        highlights_[panel]->setVisible(index.has_value());
        if (index) {
            const auto [from, to] = extentOf(*chart_, panel, *index);
            const QCPRange values = panels_[panel].value->range();
            highlights_[panel]->topLeft->setCoords(from, values.upper + 50 * values.size());
            highlights_[panel]->bottomRight->setCoords(to, values.lower - 50 * values.size());
        }
    }
    plot_->replot();
}

Picture ChartWidget::picture() const
{
    return zoomedPicture(chart_, zoom());
}

std::optional<ChartSpot> ChartWidget::spotAt(QPoint point) const
{
    const auto found = std::ranges::find_if(
        panels_, [&](const ChartAxes& panel) { return panel.key->axisRect()->outerRect().contains(point); });
    if (found == panels_.end())
        return std::nullopt;
    const auto along = [&](const QCPAxis* axis) {
        return axis->pixelToCoord(axis->orientation() == Qt::Horizontal ? point.x() : point.y());
    };
    ChartSpot spot{static_cast<size_t>(found - panels_.begin())};
    while (spot.index < spotCount(spot.panel) && along(found->key) >= extentOf(*chart_, spot.panel, spot.index).second)
        ++spot.index;
    if (spot.index == spotCount(spot.panel) || along(found->key) < extentOf(*chart_, spot.panel, spot.index).first)
        return std::nullopt;

    double rest = along(found->value);
    for (size_t kind = 0; chart_->kind == ChartKind::Mix && kind < mixKinds().size() && rest >= 0; ++kind) {
        rest -= mixKinds()[kind].inset ? 0 : chart_->table.value(chart_->rows[spot.index], kind + 1).value_or(0);
        if (rest < 0)
            spot.kind = kind;
    }
    return spot;
}

QPoint ChartWidget::pointOf(const ChartSpot& spot) const
{
    const QCPAxis* key = panels_[spot.panel].key;
    const auto [from, to] = extentOf(*chart_, spot.panel, spot.index);
    const auto position = static_cast<int>(key->coordToPixel((from + to) / 2));
    const QPoint centre = key->axisRect()->center();
    return key->orientation() == Qt::Horizontal ? QPoint(position, centre.y()) : QPoint(centre.x(), position);
}

void ChartWidget::pick(const ChartSpot& spot)
{
    const std::vector<RowId> rows = rowsAt(spot.panel, spot.index);
    if (rows.empty())
        return;
    const auto current = std::ranges::find_if(rows, [&](RowId row) { return selection_.is(chart_->table, row); });
    emit rowPicked(rows.end() - current > 1 ? *std::next(current) : rows.front());
}

bool ChartWidget::event(QEvent* event)
{
    const bool handled = QWidget::event(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::Resize)
        redraw(true);
    return handled;
}

bool ChartWidget::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const std::optional<ChartSpot> spot = spotAt(help->pos());
        QToolTip::showText(help->globalPos(), spot ? spotTip(*chart_, *spot) : QString(), this);
        return true;
    }
    if (event->type() == QEvent::MouseButtonDblClick) {
        resetZoom();
        return true;
    }
    if (event->type() == QEvent::MouseButtonPress) {
        const auto* press = static_cast<QMouseEvent*>(event);
        pressedAt_ = press->pos();
        // For the context menu. A bin holds several rows, of which one may be selected already.
        if (const auto spot = spotAt(pressedAt_);
            spot && press->button() == Qt::RightButton && chart_->kind != ChartKind::Histogram)
            pick(*spot);
        return press->button() != Qt::LeftButton;
    }
    if (event->type() == QEvent::MouseButtonRelease) {
        const auto* release = static_cast<QMouseEvent*>(event);
        const bool dragged = (release->pos() - pressedAt_).manhattanLength() > QApplication::startDragDistance();
        if (const auto spot = spotAt(release->pos()); spot && !dragged && release->button() == Qt::LeftButton)
            pick(*spot);
    }
    return false;
}

void ChartWidget::step(bool forwards)
{
    const std::optional<size_t> current = selectedIndex(0);
    const auto next = [&](size_t index) { return forwards ? index + 1 : index - 1; };
    size_t index = current ? next(*current) : 0;
    while (index < spotCount(0) && rowsAt(0, index).empty())
        index = next(index);
    if (index < spotCount(0))
        pick({0, index});
}

void ChartWidget::keyPressEvent(QKeyEvent* event)
{
    if (panels_.empty()) {
        QWidget::keyPressEvent(event);
        return;
    }
    const int key = event->key();
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    const bool forwards = key == Qt::Key_Right || key == Qt::Key_Down;
    QCPAxis& across = *panels_.front().key->axisRect()->axis(QCPAxis::atBottom);
    if (isArrow && event->modifiers().testFlag(Qt::ShiftModifier)) {
        across.moveRange((forwards ? 0.15 : -0.15) * across.range().size());
        plot_->replot();
    } else if (isArrow) {
        step(forwards);
    } else if (key == Qt::Key_Space || isEnter(key)) {
        if (const std::optional<size_t> current = selectedIndex(0))
            pick({0, *current});
    } else if (isPlus(key) || key == Qt::Key_Minus) {
        across.scaleRange(isPlus(key) ? 0.8 : 1.25);
        plot_->replot();
    } else if (key == Qt::Key_Home) {
        resetZoom();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace pclens
