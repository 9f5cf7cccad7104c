#include "widgets/views/flame/flame_widget.h"

#include "core/query/name_match.h"
#include "core/query/row_label.h"
#include "core/support/text.h"
#include "widgets/common/keyboard.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace pclens {
namespace {

constexpr int margin = 4;

std::string pathNameOf(const Table& table, RowId row)
{
    const RowLabel label = labelOf(table, row);
    return printable(label.module + " " + label.title());
}

QString tipOf(const Table& table, RowId row)
{
    const RowLabel label = labelOf(table, row);
    QString tip =
        "<p>" +
        (table.rows[row].kind == RowKind::Plain ? rowName(label.title().substr(0, 1000)) : phraseOf(label.name))
            .toHtmlEscaped() +
        "<br>" + escaped(label.module) + "</p>";
    for (size_t metric = 0; metric < table.metrics().size(); ++metric)
        tip += figureTip(table.metrics()[metric].name, figureOf(table, row, metric, table.mainCost()));
    if (table.mainCost() == Cost::Inclusive && row != totalRow)
        tip += FlameWidget::tr("In the function itself: %1")
                   .arg(number(figureOf(table, row, 0).valueText()).toHtmlEscaped());
    return tip;
}

} // namespace

FlameWidget::FlameWidget(QWidget* parent) : QAbstractScrollArea(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    showFocusOn(this);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void FlameWidget::setDrawing(std::shared_ptr<const FlameDrawing> drawing, const std::string& zoomPath)
{
    const bool turned = !drawing_ || drawing_->hangs() != drawing->hangs();
    drawing_ = std::move(drawing);
    selected_ = {};
    setAccessibleName(drawing_->title());
    const Table& table = *drawing_->table();
    zoomed_ = totalRow;
    for (const std::string_view name : split(zoomPath, '\n')) {
        if (name.empty())
            break;
        const std::vector<RowId>& children = table.rows[zoomed_].children;
        const auto child = std::ranges::find(children, name, [&](RowId row) { return pathNameOf(table, row); });
        if (child == children.end())
            break;
        zoomed_ = *child;
    }
    current_ = zoomed_;
    layOut();
    if (turned)
        verticalScrollBar()->setValue(drawing_->hangs() ? 0 : verticalScrollBar()->maximum());
}

std::string FlameWidget::zoomPath() const
{
    std::vector<std::string> names;
    for (RowId row = zoomed_; row != totalRow; row = drawing_->table()->rows[row].parent)
        names.push_back(pathNameOf(*drawing_->table(), row));
    std::ranges::reverse(names);
    return join(names, "\n");
}

void FlameWidget::highlight(const Selection& selection)
{
    selected_ = {};
    if (drawing_ && !selection.function.empty())
        selected_ = functionsNamedBy(drawing_->table()->dataset, parsePcFilter(selection.function));
    viewport()->update();
}

void FlameWidget::zoomTo(RowId row)
{
    zoomed_ = current_ = row;
    layOut();
    emit zoomChanged();
}

void FlameWidget::layOut()
{
    if (!drawing_)
        return;
    legendHeight_ = rowHeight() * linesOf(drawing_->legend(), QFontMetricsF(font()), viewport()->width() - margin);
    boxes_ = layOutFlame(*drawing_->table(), zoomed_, 0.7 / std::max(viewport()->width(), 1));
    // The root stays where it is, so that a box is still under the pointer after a click on it.
    QScrollBar& bar = *verticalScrollBar();
    const int fromRoot = drawing_->hangs() ? bar.value() : bar.maximum() - bar.value();
    bar.setRange(0,
                 std::max(fromRoot, static_cast<int>(boxes_.back().depth + 1) * rowHeight() + margin - graphHeight()));
    bar.setPageStep(graphHeight());
    bar.setSingleStep(rowHeight());
    bar.setValue(drawing_->hangs() ? fromRoot : bar.maximum() - fromRoot);
    viewport()->update();
}

QRectF FlameWidget::placeOf(const FlameBox& box) const
{
    const QScrollBar& bar = *verticalScrollBar();
    const QRectF area(margin, margin - bar.value(), viewport()->width() - 2 * margin,
                      graphHeight() + bar.maximum() - margin);
    return drawing_->placeOf(box, area, rowHeight());
}

QRectF FlameWidget::placeOf(RowId row) const
{
    const auto box = std::ranges::find(boxes_, row, &FlameBox::row);
    return box == boxes_.end() ? QRectF() : placeOf(*box);
}

RowId FlameWidget::rowAt(QPoint point) const
{
    const auto box = std::ranges::find_if(boxes_, [&](const FlameBox& each) { return placeOf(each).contains(point); });
    return box == boxes_.end() || point.y() > graphHeight() ? RowId() : box->row;
}

void FlameWidget::paintEvent(QPaintEvent* /*event*/)
{
    if (!drawing_)
        return;
    QPainter painter(viewport());
    const Table& table = *drawing_->table();
    const QRectF graph(0, 0, viewport()->width(), graphHeight());
    paintLegend(painter, QRectF(margin, graph.bottom() + 3, graph.width() - margin, legendHeight_), drawing_->legend(),
                palette());
    painter.setClipRect(graph);
    for (const FlameBox& box : boxes_) {
        const QRectF place = placeOf(box);
        if (!place.intersects(graph))
            continue;
        drawing_->paintBox(painter, box, place, palette());
        const FrameId frame = table.rows[box.row].site.frame;
        const bool isCurrent = box.row == current_ && box.row != totalRow;
        if (isCurrent || (frame && !selected_.empty() && selected_[table.dataset.code->frames[frame].function])) {
            painter.setPen(QPen(palette().color(QPalette::Text), isCurrent ? 2 : 1));
            painter.drawRect(place.adjusted(1, 1, -2, -2));
        }
    }
}

void FlameWidget::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

bool FlameWidget::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const RowId row = rowAt(help->pos());
    QToolTip::showText(help->globalPos(), row ? tipOf(*drawing_->table(), row) : QString(), viewport(),
                       placeOf(row).toAlignedRect());
    return true;
}

void FlameWidget::mousePressEvent(QMouseEvent* event)
{
    const RowId row = rowAt(event->pos());
    if (!row)
        return;
    current_ = row;
    if (event->button() == Qt::LeftButton)
        zoomTo(row);
    emit rowPicked(row);
}

void FlameWidget::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (rowAt(event->pos()))
        emit rowActivated();
}

RowId FlameWidget::neighbour(int key) const
{
    const auto here = std::ranges::find(boxes_, current_, &FlameBox::row);
    if (here == boxes_.end())
        return zoomed_;
    // Boxes come level by level, from left to right.
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const auto index = static_cast<size_t>(here - boxes_.begin() + (key == Qt::Key_Left ? -1 : 1));
        return index < boxes_.size() && boxes_[index].depth == here->depth ? boxes_[index].row : RowId();
    }
    const Table& table = *drawing_->table();
    if (key == Qt::Key_End) {
        RowId tip = current_;
        for (const FlameBox& box : boxes_)
            tip = table.rows[box.row].parent == tip ? box.row : tip;
        return tip;
    }
    if ((key == Qt::Key_Up) == drawing_->hangs())
        return table.rows[current_].parent;
    const auto child =
        std::ranges::find(boxes_, current_, [&](const FlameBox& box) { return table.rows[box.row].parent; });
    return child == boxes_.end() ? RowId() : child->row;
}

void FlameWidget::keyPressEvent(QKeyEvent* event)
{
    const int key = drawing_ ? event->key() : 0;
    if (key == Qt::Key_Home || key == Qt::Key_Escape) {
        zoomTo(totalRow);
    } else if (isEnter(key)) {
        zoomTo(current_);
    } else if (key < Qt::Key_End || key > Qt::Key_Down) {
        QAbstractScrollArea::keyPressEvent(event);
    } else if (const RowId row = neighbour(key)) {
        current_ = row;
        const QRect place = placeOf(row).toRect();
        QScrollBar& bar = *verticalScrollBar();
        bar.setValue(bar.value() + std::min(place.top(), 0) + std::max(place.bottom() - graphHeight(), 0));
        viewport()->update();
        emit rowPicked(row);
    }
}

} // namespace pclens
