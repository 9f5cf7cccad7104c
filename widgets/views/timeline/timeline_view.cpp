#include "widgets/views/timeline/timeline_view.h"

#include "core/query/contents.h"
#include "widgets/common/controls.h"
#include "widgets/common/words.h"
#include "widgets/views/timeline/timeline_widget.h"

#include <QBoxLayout>
#include <QLabel>

namespace pclens {

TimelineView::TimelineView(Controller& controller)
    : View(controller, "timeline"), tracks_(new TimelineWidget(controller)),
      by_(addChoice(tr("Tracks:"), "by",
                    {{titleOf(Key::Thread), "thread"},
                     {titleOf(Key::Process), "process"},
                     {titleOf(Key::Source), "source"},
                     {titleOf(Key::Label), "label"},
                     {titleOf(Key::Cpu), "cpu"}})),
      span_(addChoice(tr("Span:"), "span", {{tr("Whole run"), "run"}, {tr("Filtered time"), "filter"}})),
      summary_(asideLabel())
{
    controls().addWidget(summary_, 1);
    setContent(tracks_);
}

QSize TimelineView::sizeHint() const
{
    return {600, 9 * fontMetrics().height()};
}

void TimelineView::refresh()
{
    if (controller().profile().hasReadings()) {
        showNotice(tr("A counter file's timeline is the Counters view: drag over a chart there to filter by time."));
        return;
    }
    const Contents contents = contentsOf(controller().dataset());
    const Key by = keyNamed(wordOf(by_)).value_or(Key::Thread);
    if (!contents.time || (by > Key::Source && !contents.has(by))) {
        showNotice(translated(lackOf(contents, contents.time ? by : Key::Slice)));
        return;
    }
    // The time outside the range stays in sight, veiled, so that another range can be dragged.
    Scope scope = controller().scope();
    if (wordOf(span_) == "run")
        std::erase_if(scope.where.operands, [](const PcFilter& part) {
            return part.op == PcFilter::Op::Term && part.term.kind == Term::Kind::Time;
        });
    compute(
        [metric = controller().currentMetric(), scope, by](const Snapshot& now, Progress& progress) {
            return makeTimeline(now.dataset, metric, scope, by, progress, now.cache.get());
        },
        [this, by](const std::shared_ptr<const Timeline>& timeline) {
            const Table& table = timeline->table;
            tracks_->setTimeline(timeline);
            summary_->setText(tr("Drag to filter · %1 · full height: %2 per %3")
                                  .arg(counted(by, timeline->tracks.size()),
                                       number(formatValue(timeline->peak, displayUnit(table.metrics()[0]))),
                                       number(formatValue(static_cast<double>(table.query.grid.width), "ns"))));
            if (timeline->tracks.empty())
                showNotice(tr("No sample passes the filters."));
        });
}

} // namespace pclens
