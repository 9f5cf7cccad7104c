#include "widgets/views/threads/states_view.h"

#include "core/analysis/baseline.h"
#include "core/analysis/feeds.h"
#include "core/metrics/pc_filter.h"
#include "core/model/name_match.h"
#include "core/model/tasks.h"
#include "core/present/subtitles.h"
#include "widgets/common/controls.h"
#include "widgets/common/selection_actions.h"
#include "widgets/common/words.h"
#include "widgets/plot/plot_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>

namespace pclens {
namespace {

struct ShownThreads {
    SharedTracks own;
    SharedTracks baseline;
};

ShownThreads threadsOf(const Snapshot& now, Folding pools, Progress& progress)
{
    ShownThreads threads{
        std::make_shared<ThreadTracks>(threadTracksOf(now.dataset, now.scope, pools, progress, now.cache.get())), {}};
    const EventId clock = threads.own->states.clock;
    if (!now.baseline || !clock || !feedsStates(runsOf(*now.baseline).front().dataset))
        return threads;
    try {
        const BaselineQuery run = queriesFor(*now.baseline, rawMetric(*now.dataset.profile, clock), now.scope).front();
        threads.baseline = std::make_shared<ThreadTracks>(threadTracksOf(run.dataset, run.scope, pools, progress));
    } catch (const Error&) {
        return threads; // The runs share no clock, which the other tabs explain.
    }
    return threads;
}

Selection selectionOfLife(const ThreadStates& states, uint32_t life)
{
    const uint32_t index = rowIndices(states.profile(), Key::Thread)[states.lives[life].thread];
    Selection selection = selectionOf(states.dataset, {.key = Key::Thread, .index = index});
    selection.filter = wholeTaskFilter(states.profile(), Key::Thread, index).text();
    return selection;
}

} // namespace

StatesView::StatesView(Controller& controller)
    : View(controller, "states", Controller::NewData | Controller::NewScope), running_(new PlotView),
      tracks_(new PlotView), flame_(new PlotView),
      pools_(addChoice(tr("Pools:"), "pools",
                       {{tr("Automatic"), ""}, {tr("Folded"), "folded"}, {tr("Unfolded"), "unfolded"}})),
      follow_(new QPushButton(tr("Follow the Waker"))), hint_(asideLabel())
{
    follow_->setObjectName("followWaker");
    follow_->setToolTip(tr("Go to what the waking thread had been waiting for"));
    controls().addWidget(follow_);
    controls().addWidget(hint_, 1);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    for (const auto& [plot, name] :
         {std::pair(running_, "running"), {tracks_, "threadTracks"}, {flame_, "flameChart"}}) {
        plot->setObjectName(name);
        plot->setMinimumHeight(4 * plotLineHeight(font()));
        // A bar that came and went would put the axes out of line.
        plot->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        plot->setMenu([this] { return selectionMenu(this->controller(), this); });
        splitter->addWidget(plot);
        connect(plot, &PlotView::zoomChanged, this, [this, source = plot] {
            zoomAll(source->isZoomed() ? std::optional(source->xRange()) : std::nullopt);
        });
    }
    splitter->setSizes({170, 450, 380});
    setContent(splitter);

    connect(&controller, &Controller::changed, this, [this](unsigned what) {
        if ((what & Controller::NewData) != 0) {
            charting_.cancel();
            threads_.reset();
            latestChart_.reset();
        }
    });
    running_->setFocusPolicy(Qt::ClickFocus);
    running_->setPicksStretches(true);
    connect(running_, &PlotView::stretchPicked, this, [&controller](Interval time) {
        controller.setTimeRange(
            within(Key::Slice, static_cast<uint64_t>(time.low), static_cast<uint64_t>(time.high)).term);
    });
    connect(tracks_, &PlotView::itemPicked, this, [this](PlotItem item) { pick(TrackItem::of(item)); });
    connect(tracks_, &PlotView::itemActivated, this, [this](PlotItem item) { activate(TrackItem::of(item)); });
    connect(follow_, &QPushButton::clicked, this, &StatesView::followWaker);
    connect(flame_, &PlotView::itemPicked, this, &StatesView::pickFrame);
    connect(flame_, &PlotView::itemActivated, this, [this](PlotItem item) {
        if (chart_->siteOf(item).frame)
            emit this->controller().detailRequested();
        else
            zoomAll(chart_->timeOf(item));
    });
}

void StatesView::refresh()
{
    if (!feedsStates(controller().dataset()))
        return;
    compute([pools = static_cast<Folding>(pools_->currentIndex())](
                const Snapshot& now, Progress& progress) { return threadsOf(now, pools, progress); },
            [this](const std::shared_ptr<const ShownThreads>& threads) {
                const bool keepsTime =
                    threads_ && threads_->states.dataset.profile == threads->own->states.dataset.profile &&
                    threads_->span.low == threads->own->span.low && threads_->span.high == threads->own->span.high;
                if (!keepsTime)
                    zoom_.reset();
                threads_ = threads->own;
                baseline_ = threads->baseline;
                showTracks();
            });
}

void StatesView::showTracks()
{
    chain_.clear();
    charting_.cancel();
    charted_.reset();
    chart_.reset();
    flame_->setPlot(Plot{});
    if (threads_->tracks.empty()) {
        showNotice(tr("No sample passes the filters."));
        return;
    }
    int widest = 8 * fontMetrics().averageCharWidth();
    for (const ThreadTrack& track : threads_->tracks)
        widest = std::max(widest, fontMetrics().horizontalAdvance(shown(track.name)));
    for (PlotView* plot : {running_, tracks_, flame_})
        plot->setNameWidth(std::min(widest + 2, 32 * fontMetrics().averageCharWidth()));
    Plot running = runningPlot(threads_, baseline_);
    running.panels.front().x.kind = Scale::Kind::Hidden;
    running.leastLines = 0;
    running_->setPlot(std::move(running));
    showChain();
    zoomAll(zoom_);

    const std::string wanted = controller().setting(settingKey("thread"));
    const auto found =
        std::ranges::find(threads_->lives, wanted, [&](uint32_t life) { return nameOfLife(threads_->states, life); });
    chart(found != threads_->lives.end() ? *found : threads_->busiest());
    showSelection();
}

void StatesView::showSelection()
{
    const Selection& selection = controller().selection();
    if (!threads_ || !selection || selection.key != Key::Thread)
        return;
    const ThreadStates& states = threads_->states;
    const PcFilter filter = parsePcFilter(selection.filter);
    const auto isSelected = [&](const Thread& thread) {
        return filter.passes(
            [&](const Term& term) { return matches(Glob(term.glob), term.kind, states.profile(), thread); });
    };
    for (const ThreadId thread : states.profile().threads.ids()) {
        if (states.lifeOf[thread] != Stretch::none && isSelected(states.profile().threads[thread])) {
            chart(states.lifeOf[thread]);
            return;
        }
    }
}

void StatesView::zoomAll(std::optional<Interval> x)
{
    zoom_ = x;
    for (PlotView* plot : {running_, tracks_, flame_})
        plot->setXRange(x);
}

void StatesView::pick(TrackItem item)
{
    const std::vector<uint32_t>& lives = threads_->tracks[item.track].lives;
    if (lives.size() > 1) {
        if (item.stretch == TrackItem::pool)
            tracks_->setCurrentItem(TrackItem{item.track}.item());
        hint_->setText(tr("Double-click a pool to unfold it"));
        return;
    }
    // The second click of a double click must not cut short a chain that the first has left alone.
    if (const StretchRef picked{lives.front(), item.stretch}; chain_.empty() || chain_.back() != picked) {
        chain_.clear();
        if (item.stretch != TrackItem::name) {
            // The time for which a woken thread waits for a CPU belongs to the same wake-up.
            const bool isAfter = picked.stretch > 0 && threads_->states[picked].state == ThreadState::Preempted;
            if (const StretchRef wait{picked.life, picked.stretch - (isAfter ? 1 : 0)};
                isBlocked(threads_->states[wait].state))
                chain_ = {wait};
        }
        showChain();
        tracks_->setCurrentItem(item.item());
    }
    chart(lives.front());
    controller().select(selectionOfLife(threads_->states, lives.front()));
}

void StatesView::activate(TrackItem item)
{
    if (threads_->tracks[item.track].lives.size() > 1) {
        pools_->setCurrentIndex(pools_->findData("unfolded"));
        emit pools_->activated(pools_->currentIndex());
    } else if (item.stretch == TrackItem::name) {
        controller().addFilter(controller().selection().only());
    } else {
        followWaker();
    }
}

void StatesView::followWaker()
{
    if (!threads_ || chain_.empty())
        return;
    const ThreadStates& states = threads_->states;
    const std::optional<StretchRef> waker = states.wakeUpOf(chain_.back());
    if (!waker)
        return;
    chart(waker->life);
    const std::optional<StretchRef> behind = states.waitBehind(chain_.back());
    if (!behind) {
        hint_->setText(
            tr("%1 had not been waiting: see what it ran below").arg(shown(nameOfLife(states, waker->life))));
        return;
    }
    chain_.push_back(*behind);
    showChain();
    const auto end = static_cast<double>(states[{behind->life, behind->stretch + 1}].start);
    if (zoom_ && end < zoom_->low) {
        const double width = zoom_->high - zoom_->low;
        const double low = std::max(threads_->span.low, end - width / 2);
        zoomAll(Interval{low, low + width});
    }
    if (const uint32_t track = threads_->trackOf[behind->life];
        track != Stretch::none && threads_->tracks[track].lives.size() == 1)
        tracks_->setCurrentItem(TrackItem{track, behind->stretch}.item());
}

void StatesView::showChain()
{
    const ThreadStates& states = threads_->states;
    tracks_->setPlot(tracksPlot(threads_, chain_), PlotView::Zoom::Keep);
    follow_->setEnabled(!chain_.empty() && states.wakeUpOf(chain_.back()));
    follow_->setVisible(states.hasSwitches());
    if (!chain_.empty()) {
        const StretchRef wait = chain_.back();
        const std::vector<Message> lines =
            describeStretch(states, wait.life, states[wait], states[{wait.life, wait.stretch + 1}].start);
        const bool hasWaker = states.wakerOf(states[wait]) != 0 || follow_->isEnabled();
        hint_->setText(translated(dotted({lines.front(), lines[hasWaker ? 2 : 1]})));
    } else if (states.hasWakeUps()) {
        hint_->setText(tr("The wheel zooms. Click a wait to see who ended it"));
    } else {
        hint_->setText(states.hasSwitches()
                           ? tr("The wheel zooms. To see who ended each wait, record with Off-CPU")
                           : tr("Threads show only around their samples. For waits, record with Off-CPU"));
    }
}

void StatesView::chart(uint32_t life)
{
    if (std::exchange(charted_, life) == life)
        return;
    controller().setSetting(settingKey("thread"), nameOfLife(threads_->states, life));
    charting_.start([threads = threads_, life, earlier = latestChart_](
                        Progress& progress) { return FlameChart(threads, life, progress, earlier.get()); },
                    [this](const std::shared_ptr<const FlameChart>& made) {
                        latestChart_ = chart_ = made;
                        Plot plot = flameChartPlot(made);
                        plot.panels.front().x.kind = Scale::Kind::Hidden;
                        flame_->setPlot(std::move(plot));
                        flame_->setXRange(zoom_);
                    },
                    [this](const QString& cause) { showNotice(cause); });
}

void StatesView::pickFrame(PlotItem item)
{
    if (const Site site = chart_->siteOf(item); site.frame)
        controller().select(selectionOf(threads_->states.dataset, {.site = site}), Cost::Inclusive);
}

std::optional<Picture> StatesView::picture() const
{
    if (!showsContent() || !threads_)
        return std::nullopt;
    std::vector plots{runningPlot(threads_, baseline_), tracksPlot(threads_, chain_)};
    if (chart_)
        plots.push_back(flameChartPlot(chart_));
    const std::vector<PanelZoom> zoom(plots.size(), {.x = zoom_});
    return pictureOf(std::make_shared<const Plot>(stacked(std::move(plots))), zoom);
}

} // namespace pclens
