#include "widgets/views/distribution/distribution_canvas.h"

#include "widgets/common/keyboard.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace pclens {
namespace {

constexpr double zoomStep = 1.5;
constexpr double panStep = 0.15;

/// Whether there would be only rounding errors to see, or less than a few values in run order.
bool isTooNarrow(const Axis& axis, const DistributionStyle& style)
{
    const double least = style.kind == DistributionStyle::Kind::Order ? 4 : 1e-9 * std::abs(axis.high);
    return axis.high - axis.low <= std::max(least, 1e-300);
}

} // namespace

DistributionCanvas::DistributionCanvas()
{
    setAccessibleDescription(tr("The wheel or + and - zoom, dragging or the arrow keys pan, and Home shows all. "
                                "Shift and the arrow keys read the values out."));
}

void DistributionCanvas::setChart(std::shared_ptr<const DistributionChart> chart)
{
    std::vector<Viewport> viewports;
    for (size_t i = 0; i < chart->overlays.size(); ++i) {
        const Axis& whole = chart->overlays[i].whole.x;
        const bool stays = i < viewports_.size() && chart_->overlays[i].whole.x == whole;
        viewports.push_back(chart->viewportOf(i, stays ? viewports_[i].x : whole));
    }
    sheet_.reset();
    dragged_.reset();
    chart_ = std::move(chart);
    viewports_ = std::move(viewports);
    setAccessibleName(titleOf(*chart_));
    setMinimumHeight(DistributionSheet::heightFor(*chart_));
    redraw();
    emit viewportsChanged();
}

void DistributionCanvas::layOut()
{
    if (chart_)
        sheet_.emplace(*chart_, viewports_, rect(), font(), palette());
}

void DistributionCanvas::showPart(size_t panel, double from, double to)
{
    const Axis& whole = chart_->overlays[panel].whole.x;
    const double start = whole.at(viewports_[panel].x.valueAt(from));
    const double length = whole.at(viewports_[panel].x.valueAt(to)) - start;
    Axis part = whole;
    if (length < 0.999) {
        const double inside = std::clamp(start, 0.0, 1 - length);
        part = whole.between(inside, inside + length);
    }
    if (part == viewports_[panel].x || (part != whole && isTooNarrow(part, chart_->style)))
        return;
    viewports_[panel] = chart_->viewportOf(panel, part);
    redraw();
    emit viewportsChanged();
}

void DistributionCanvas::zoom(double factor)
{
    for (size_t panel = 0; panel < viewports_.size(); ++panel)
        showPart(panel, 0.5 - 0.5 / factor, 0.5 + 0.5 / factor);
}

void DistributionCanvas::resetZoom()
{
    for (size_t panel = 0; panel < viewports_.size(); ++panel)
        viewports_[panel] = chart_->overlays[panel].whole;
    redraw();
    emit viewportsChanged();
}

void DistributionCanvas::paintSheet(QPainter& painter) const
{
    if (sheet_)
        sheet_->paint(painter);
}

void DistributionCanvas::paintPointer(QPainter& painter) const
{
    if (sheet_ && pointer_)
        sheet_->paintReadOut(painter, *pointer_);
}

void DistributionCanvas::stepPointer(bool forwards)
{
    const auto stepIn = [&](size_t panel) {
        const size_t steps = chart_->style.kind == DistributionStyle::Kind::Bars ? viewports_[panel].bins.count : 100;
        return std::max(1.0, sheet_->areaOf(panel).box.width() / static_cast<double>(std::max<size_t>(steps, 1)));
    };
    const std::optional<size_t> panel = pointer_ ? sheet_->panelAt(*pointer_) : std::nullopt;
    if (panel)
        pointer_->rx() += forwards ? stepIn(*panel) : -stepIn(*panel);
    if (!panel || sheet_->panelAt(*pointer_) != panel) {
        const size_t next = panel ? (*panel + (forwards ? 1 : viewports_.size() - 1)) % viewports_.size() : 0;
        const QRectF box = sheet_->areaOf(next).box;
        pointer_ = {forwards ? box.left() + stepIn(next) / 2 : box.right() - stepIn(next) / 2, box.center().y()};
    }
    update();
}

void DistributionCanvas::wheelEvent(QWheelEvent* event)
{
    const std::optional<size_t> panel = sheet_ ? sheet_->panelAt(event->position()) : std::nullopt;
    event->setAccepted(panel.has_value());
    if (!panel)
        return;
    const QRectF box = sheet_->areaOf(*panel).box;
    const double pivot = (event->position().x() - box.left()) / box.width();
    const double kept = std::pow(zoomStep, -event->angleDelta().y() / 120.0);
    showPart(*panel, pivot * (1 - kept), pivot + (1 - pivot) * kept);
}

void DistributionCanvas::mousePressEvent(QMouseEvent* event)
{
    pointer_ = event->position();
    if (sheet_ && event->button() == Qt::LeftButton)
        dragged_ = sheet_->panelAt(*pointer_);
}

void DistributionCanvas::mouseMoveEvent(QMouseEvent* event)
{
    const std::optional<QPointF> before = std::exchange(pointer_, event->position());
    if (dragged_ && before) {
        const double shift = (before->x() - pointer_->x()) / sheet_->areaOf(*dragged_).box.width();
        showPart(*dragged_, shift, 1 + shift);
    }
    update();
}

void DistributionCanvas::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    resetZoom();
}

void DistributionCanvas::keyPressEvent(QKeyEvent* event)
{
    const int key = viewports_.empty() ? 0 : event->key();
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    if (isPlus(key) || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep);
    } else if (sideways && event->modifiers().testFlag(Qt::ShiftModifier)) {
        stepPointer(key == Qt::Key_Right);
    } else if (sideways) {
        const double shift = key == Qt::Key_Left ? -panStep : panStep;
        for (size_t panel = 0; panel < viewports_.size(); ++panel)
            showPart(panel, shift, 1 + shift);
    } else if (key == Qt::Key_Home) {
        resetZoom();
    } else {
        SheetCanvas::keyPressEvent(event);
    }
}

} // namespace pclens
