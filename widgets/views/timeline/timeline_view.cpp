#include "widgets/views/timeline/timeline_view.h"

#include "core/present/timeline_plot.h"
#include "core/query/contents.h"
#include "core/support/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/keyboard.h"
#include "widgets/common/run_words.h"
#include "widgets/common/selection_actions.h"
#include "widgets/common/words.h"
#include "widgets/plot/plot_view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>

namespace pclens {
namespace {

Term rangeOf(uint64_t from, uint64_t to)
{
    return {Key::Slice, {}, "", std::min(from, to), std::max(from, to)};
}

Interval stretchOf(const Term& time)
{
    return {static_cast<double>(time.low), static_cast<double>(time.high)};
}

std::vector<std::pair<QString, QString>> trackChoices()
{
    std::vector<std::pair<QString, QString>> choices;
    for (const Dimension& dimension : dimensions()) {
        if (isContextKey(dimension.key) && dimension.key != Key::Slice)
            choices.emplace_back(titleOf(dimension.key), shown(dimension.word));
    }
    return choices;
}

} // namespace

TimelineView::TimelineView(Controller& controller)
    : View(controller, "timeline"), plot_(new PlotView), by_(addChoice(tr("Tracks:"), "by", trackChoices())),
      span_(addChoice(tr("Span:"), "span", {{tr("Whole run"), "run"}, {tr("Filtered time"), "filter"}})),
      summary_(asideLabel())
{
    controls().addWidget(summary_, 1);
    for (int index = 0; index < controls().count(); ++index)
        choices_.emplace_back(controls().itemAt(index)->widget())->hide();
    setContent(plot_);
    plot_->installEventFilter(this);
    plot_->setPicksStretches(true);
    plot_->setMenu([this] { return newMenu(); });
    plot_->setKeyHelp(tr("+ and - narrow and widen the time range, Left and Right move it, and Home removes it. "
                         "Up and Down select a track, and Return filters to it."));

    const auto showWholeRun = [&controller] { controller.setTimeRange(std::nullopt); };
    connect(plot_, &PlotView::backgroundActivated, this, showWholeRun);
    connect(plot_, &PlotView::stretchPicked, this, [&controller](Interval time) {
        controller.setTimeRange(rangeOf(static_cast<uint64_t>(time.low), static_cast<uint64_t>(time.high)));
    });
    connect(plot_, &PlotView::itemPicked, this, [this](PlotItem item) {
        // A click on a bar may start a double click, which must leave the selection alone.
        if (const RowId track = trackOf(item);
            track && (track == RowId(item) || QApplication::mouseButtons() == Qt::RightButton))
            this->controller().select(selectionOf(timeline_->table, track));
        plot_->setCurrentItem(noItem);
    });
    connect(plot_, &PlotView::itemActivated, this, [this, showWholeRun](PlotItem item) {
        if (trackOf(item) == RowId(item)) {
            this->controller().addFilter(selectionOf(timeline_->table, RowId(item)).only());
        } else {
            plot_->resetZoom();
            showWholeRun();
        }
    });
    connect(&controller, &Controller::changed, this, [this](unsigned what) {
        if ((what & Controller::NewData) != 0) {
            timeline_.reset();
            plot_->setPlot(Plot{});
        }
        hasOtherFigures_ = hasOtherFigures_ || (what & (Controller::NewMetrics | Controller::NewCode)) != 0;
        if ((what & Controller::NewNotes) != 0 && timeline_)
            showPlot();
        const std::optional<Term> range = this->controller().timeRange();
        plot_->showStretch(range ? std::optional(stretchOf(*range)) : std::nullopt);
    });
}

QSize TimelineView::sizeHint() const
{
    return {600, 11 * plotLineHeight(font()) / 2};
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/)
{
    for (QWidget* choice : std::as_const(choices_))
        choice->setVisible(height() > 2 * sizeHint().height());
}

void TimelineView::refresh()
{
    if (capabilitiesOf(controller().profile()).fixedIntervals) {
        showNotice(tr("A counter file's timeline is in the Charts tab: drag over a chart there to filter by time."));
        return;
    }
    const Contents contents = contentsOf(controller().dataset());
    hideRareKeys(by_);
    const Key by = keyNamed(wordOf(by_)).value_or(Key::Thread);
    const bool hasTracks = contents.has(by) || by == Key::Thread || by == Key::Process || by == Key::Source;
    if (!contents.has(Key::Slice) || !hasTracks) {
        showNotice(translated(lackOf(contents, contents.has(Key::Slice) ? by : Key::Slice)));
        return;
    }
    // The time outside the range stays in sight, veiled, so that another range can be dragged.
    Scope scope = controller().scope();
    if (wordOf(span_) == "run")
        std::erase_if(scope.where.operands, [](const PcFilter& part) {
            return part.op == PcFilter::Op::Term && part.term.kind == Key::Slice;
        });
    if (timeline_ && !hasOtherFigures_ && showsContent() && timeline_->table.query.scope == scope &&
        timeline_->table.query.keys.front() == by) {
        showNotice({});
        return;
    }
    compute(
        [metric = controller().currentMetric(), scope, by](const Snapshot& now, Progress& progress) {
            return makeTimeline(now.dataset, metric, scope, by, progress, now.cache.get());
        },
        [this](const std::shared_ptr<const Timeline>& timeline) {
            timeline_ = timeline;
            hasOtherFigures_ = false;
            showPlot();
            std::vector<RowId> rows(timeline->tracks.size());
            std::ranges::transform(timeline->tracks, rows.begin(), &Track::row);
            summary_->setText(tr("Drag to filter · %1 · %2")
                                  .arg(countedRows(timeline->table, rows), translated(fullHeightOf(*timeline))));
            if (timeline->tracks.empty())
                showNotice(tr("No sample passes the filters."));
        });
}

void TimelineView::showPlot()
{
    std::vector<TimeNote> notes;
    for (const Note& note : controller().workspace().notes) {
        if (const std::optional<Term> time = timeRangeOf(note.subject.filter)) {
            notes.push_back({stretchOf(*time), {{"%1", {timeRangeLabel(*time).toStdString()}}}});
            for (const std::string_view line : split(note.text, '\n'))
                notes.back().lines.push_back({"%1", {std::string(line)}});
        }
    }
    plot_->setPlot(timelinePlot(timeline_, std::move(notes)), PlotView::Zoom::Keep);
    showSelection();
}

std::optional<Picture> TimelineView::picture() const
{
    return showsContent() && timeline_ ? std::optional(plot_->picture()) : std::nullopt;
}

RowId TimelineView::trackOf(uint64_t item) const
{
    if (!timeline_ || item >= timeline_->table.rows.size())
        return {};
    const RowId parent = timeline_->table.rows[RowId(item)].parent;
    return parent == totalRow ? RowId(item) : parent;
}

size_t TimelineView::selectedTrack() const
{
    const auto isSelected = [&](const Track& track) {
        return controller().selection().is(timeline_->table, track.row);
    };
    return static_cast<size_t>(std::ranges::find_if(timeline_->tracks, isSelected) - timeline_->tracks.begin());
}

void TimelineView::showSelection()
{
    plot_->highlight({});
    if (const size_t index = timeline_ ? selectedTrack() : 0; timeline_ && index < timeline_->tracks.size())
        plot_->highlight({timeline_->tracks[index].row.index()});
}

void TimelineView::selectNextTrack(bool down)
{
    const std::vector<Track>& tracks = timeline_->tracks;
    const size_t current = selectedTrack();
    const size_t beside = down ? current + 1 : current - 1;
    if (const size_t next = current == tracks.size() ? 0 : beside; next < tracks.size()) {
        plot_->setCurrentItem(tracks[next].row.index());
        controller().select(selectionOf(timeline_->table, tracks[next].row));
    }
}

QMenu* TimelineView::newMenu()
{
    QMenu* menu = selectionMenu(controller(), this);
    menu->addSeparator();
    if (const std::optional<Term> range = controller().timeRange()) {
        menu->addAction(tr("Write a Note on %1…").arg(timeRangeLabel(*range)), this,
                        [this, range] { editNote(controller(), selectionOf(*range)); });
        menu->addAction(tr("Show the Whole &Run"), this, [this] { controller().setTimeRange(std::nullopt); });
    }
    for (QComboBox* choice : {by_, span_}) {
        QMenu* items = menu->addMenu(choice->accessibleName());
        for (int index = 0; index < choice->count(); ++index) {
            QAction* item = items->addAction(choice->itemText(index), choice, [choice, index] {
                choice->setCurrentIndex(index);
                emit choice->activated(index);
            });
            item->setCheckable(true);
            item->setVisible(choice->model()->index(index, 0).flags().testFlag(Qt::ItemIsEnabled));
            item->setChecked(index == choice->currentIndex());
        }
    }
    menu->addAction(tr("&Copy Picture"), this, &TimelineView::copy);
    return menu;
}

bool TimelineView::changeRange(int key, Qt::KeyboardModifiers modifiers)
{
    const uint64_t end = controller().profile().lastTime - controller().profile().firstTime;
    const Term range = controller().timeRange().value_or(rangeOf(0, end));
    uint64_t low = range.low;
    uint64_t high = range.high;
    // Shift moves only the end and Ctrl only the start, both in finer steps.
    const bool movesStart = !modifiers.testFlag(Qt::ShiftModifier);
    const bool movesEnd = !modifiers.testFlag(Qt::ControlModifier);
    const bool isFine = (key == Qt::Key_Left || key == Qt::Key_Right) && movesStart != movesEnd;
    const uint64_t step = (high - low) / (isFine ? 20 : 2);
    const uint64_t back = isFine && movesEnd ? step : std::min(step, low);
    const uint64_t ahead = isFine && movesStart ? step : std::min(step, end - std::min(end, high));
    if (isPlus(key)) {
        low += step / 2;
        high -= step / 2;
    } else if (key == Qt::Key_Minus) {
        low -= back;
        high += ahead;
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const auto moved = [&](uint64_t time) { return key == Qt::Key_Left ? time - back : time + ahead; };
        low = movesStart ? moved(low) : low;
        high = movesEnd ? moved(high) : high;
    } else if (key != Qt::Key_Home) {
        return false;
    }
    const bool isWhole = key == Qt::Key_Home || (low == 0 && high >= end);
    controller().setTimeRange(isWhole ? std::nullopt : std::optional(rangeOf(low, high)));
    return true;
}

bool TimelineView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !timeline_)
        return View::eventFilter(watched, event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        selectNextTrack(key == Qt::Key_Down);
    else if (isEnter(key) && controller().selection() && isContextKey(controller().selection().key))
        controller().addFilter(controller().selection().only());
    else
        return changeRange(key, static_cast<QKeyEvent*>(event)->modifiers());
    return true;
}

} // namespace pclens
