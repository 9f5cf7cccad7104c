#include "widgets/plot/mix_bar.h"

#include "core/analysis/chart.h"
#include "core/present/row_text.h"

#include <QWheelEvent>

namespace pclens {
namespace {

Plot plotOf(const Mix& mix)
{
    std::vector<size_t> kinds;
    for (size_t kind = 0; kind < mix.kinds.size(); ++kind) {
        if (mix.kinds[kind].share > 0)
            kinds.push_back(kind);
    }
    // An inset follows the piece that holds it.
    std::ranges::sort(kinds, {}, [&](size_t kind) {
        const size_t piece = mixKinds()[kind].inset ? 0 : kind;
        return std::tuple(-mix.kinds[piece].share.value_or(0), piece, kind);
    });
    const Scale hidden{.kind = Scale::Kind::Hidden, .range = Interval{0, 1}};
    Panel panel{.title = {kinds.empty() ? PCLENS_TEXT("No samples") : ""}, .x = hidden, .y = hidden};
    Interval piece;
    for (const size_t kind : kinds) {
        const double share = *mix.kinds[kind].share;
        const bool inset = mixKinds()[kind].inset;
        piece = inset ? piece : Interval{piece.high, piece.high + share};
        panel.marks.push_back({.shape = Mark::Shape::Boxes,
                               .ink = {Ink::Kind::Mix, static_cast<double>(kind)},
                               .name = {"%t1 %L2", {mixKinds()[kind].name, mix.kinds[kind].shareText()}},
                               .data = {{.x = {piece.low, piece.low + share},
                                         .y = inset ? Interval{0.25, 0.75} : Interval{0, 1},
                                         .item = kind}}});
    }
    return {.panels = {panel}, .describe = [mix](PlotItem kind) {
                std::vector<Message> lines =
                    describeFigure(mix.metric + " {" + mixKinds()[kind].filter.text() + "}", mix.kinds[kind]);
                lines.push_back({PCLENS_TEXT("Click to filter to these.")});
                return lines;
            }};
}

} // namespace

MixBar::MixBar(QWidget* parent) : PlotView(parent)
{
    setAccessibleName(tr("Instruction mix"));
    setFocusPolicy(Qt::TabFocus);
    viewport()->setBackgroundRole(QPalette::Window);
    connect(this, &PlotView::itemClicked, this, &MixBar::kindClicked);
    connect(this, &PlotView::itemActivated, this, &MixBar::kindClicked);
    setMix({});
}

void MixBar::setMix(const Mix& mix)
{
    setPlot(plotOf(mix));
    fitHeight();
}

void MixBar::fitHeight()
{
    setFixedHeight(qRound(panels().front().area.top()) + 2 * fontMetrics().height());
}

void MixBar::resizeEvent(QResizeEvent* event)
{
    PlotView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitHeight();
}

void MixBar::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace pclens
