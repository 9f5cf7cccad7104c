#include "widgets/distribution/distribution_canvas.h"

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
    setObjectName("canvas");
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleDescription(tr("The wheel or + and - zoom, dragging or the arrow keys pan, and Home shows all."));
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
    layOut();
    emit viewportsChanged();
}

void DistributionCanvas::layOut()
{
    if (!chart_)
        return;
    sheet_.emplace(*chart_, viewports_, rect(), font(), palette());
    backdrop_ = {};
    update();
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
    layOut();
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
    layOut();
    emit viewportsChanged();
}

bool DistributionCanvas::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Leave) {
        pointer_.reset();
        update();
    } else if (type == QEvent::MouseButtonRelease) {
        dragged_.reset();
    } else if (type == QEvent::Resize || type == QEvent::PaletteChange || type == QEvent::FontChange) {
        layOut();
    }
    return QWidget::event(event);
}

void DistributionCanvas::paintEvent(QPaintEvent* /*event*/)
{
    if (!sheet_)
        return;
    if (backdrop_.isNull() || backdrop_.devicePixelRatio() != devicePixelRatioF()) {
        backdrop_ = QPixmap(size() * devicePixelRatioF());
        backdrop_.setDevicePixelRatio(devicePixelRatioF());
        backdrop_.fill(palette().color(QPalette::Base));
        QPainter painter(&backdrop_);
        sheet_->paint(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, backdrop_);
    if (pointer_)
        sheet_->paintReadOut(painter, *pointer_);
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
    const int key = event->key();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const double shift = key == Qt::Key_Left ? -panStep : panStep;
        for (size_t panel = 0; panel < viewports_.size(); ++panel)
            showPart(panel, shift, 1 + shift);
    } else if (key == Qt::Key_Home) {
        resetZoom();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace pclens
