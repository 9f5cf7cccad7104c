// Times the window. run.sh calls it.
//
//     window_bench first-table FILE     starts as pclens does, and exits once a table of the file has been painted
//     window_bench changes FILE [CONTEXT_MS OTHER_MS [VIEW...]]
//                                       makes each change in each view. Filters on time and threads may take the
//                                       first time, and other changes the second.
//     window_bench summary              times the statistics of ten million values against sorting them

#include "app/start_up.h"
#include "app/window/launch.h"
#include "app/window/workbench.h"
#include "core/stats/statistics.h"
#include "widgets/plot/plot_view.h"
#include "widgets/table/table_view.h"

#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QTimer>
#include <fmt/core.h>

#include <random>

using namespace pclens;

namespace {

constexpr double longestStall = 50;

double millisecondsOf(const QElapsedTimer& timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

struct Timing {
    double total = 0;
    double stall = 0; ///< The longest that the UI thread did not come back to its event loop.
};

class PaintWatcher : public QObject {
public:
    PaintWatcher() { QApplication::instance()->installEventFilter(this); }

    bool hasPainted = false;

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        hasPainted = hasPainted || event->type() == QEvent::Paint;
        return false;
    }
};

/// From `change` until every job has delivered and the window has been painted.
Timing timed(const std::function<void()>& change)
{
    QElapsedTimer clock;
    Timing timing;
    PaintWatcher watcher;
    QEventLoop loop;
    QTimer beat;
    double latestBeat = 0;
    int quietBeats = 0;
    beat.setTimerType(Qt::PreciseTimer);
    QObject::connect(&beat, &QTimer::timeout, [&] {
        const double now = millisecondsOf(clock);
        timing.stall = std::max(timing.stall, now - std::exchange(latestBeat, now));
        quietBeats = BackgroundJob::allIdle() ? quietBeats + 1 : 0;
        // A delivery posts layouts and paints, which may post more.
        if (std::exchange(watcher.hasPainted, false))
            quietBeats = std::min(quietBeats, 1);
        if (quietBeats == 1)
            timing.total = now;
        if (quietBeats == 4)
            loop.quit();
    });
    clock.start();
    beat.start(1);
    change();
    loop.exec();
    return timing;
}

class ExitOnFirstTable : public QObject {
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const auto* table = event->type() == QEvent::Paint ? qobject_cast<TableView*>(watched->parent()) : nullptr;
        if (table != nullptr && table->model()->rowCount() > 0)
            QTimer::singleShot(0, [] { std::_Exit(0); });
        return false;
    }
};

/// In milliseconds.
struct Limits {
    double context = std::numeric_limits<double>::infinity(); ///< For a filter on time or threads.
    double other = context;
};

struct Trial {
    const char* name;
    double Limits::* limit;
    std::function<void(Controller&, int)> make;
};

void filterBy(Controller& controller, const std::string& filter)
{
    controller.setFilters({{std::nullopt, filter, filter}});
}

/// Each takes a round, and does something else in each so that no result is at hand from before.
std::vector<Trial> trials()
{
    return {
        {"time range", &Limits::context,
         [](Controller& controller, int round) {
             const double seconds = controller.profile().hasTime() ? controller.profile().seconds() : 1;
             filterBy(controller, fmt::format("time={:.6f}..{:.6f}", seconds * round / 100, seconds * 0.9));
         }},
        {"thread", &Limits::context,
         [](Controller& controller, int round) {
             const auto& threads = controller.profile().threads;
             filterBy(controller,
                      fmt::format(R"(not thread="{}|none{}")",
                                  threads[ThreadId(static_cast<size_t>(round) % threads.size())].tid, round));
         }},
        {"PC filter", &Limits::other,
         [](Controller& controller, int round) {
             filterBy(controller, fmt::format(R"(not store and not function="*{}*")", 10 + round));
         }},
        {"under", &Limits::other,
         [](Controller& controller, int round) {
             filterBy(controller, fmt::format(R"(not under="*{}*")", 110 + round));
         }},
        {"drop", &Limits::other,
         [](Controller& controller, int round) {
             controller.setFilters({{StackEdit::Kind::Drop, "drop", fmt::format(R"(function="*{}*")", 110 + round)}});
         }},
        {"formula", &Limits::other,
         [](Controller& controller, int round) {
             const std::string event = referenceTo(controller.profile(), EventId(0));
             controller.defineMetric({"m", fmt::format("{} * {}{{not load}}", 2 + round, event)}, "m");
             controller.setCurrentMetric(Controller::keyOf(controller.metrics().back()));
         }},
    };
}

/// From the whole run to microseconds. Returns the longest stall.
double measureZooming(PlotView& plot)
{
    double stall = 0;
    for (int step = 0; step < 60; ++step) {
        QKeyEvent key(QEvent::KeyPress, Qt::Key_Plus, Qt::NoModifier);
        stall = std::max(stall, timed([&] { QApplication::sendEvent(&plot, &key); }).stall);
    }
    fmt::print("  zooming ({:2.0f})", stall);
    return stall;
}

/// "callers" is the call tree from the bottom up. Returns whether the input feeds the view.
bool show(Workbench& bench, const std::string& view)
{
    if (view != "calls" && view != "callers")
        return bench.showView(QString::fromStdString(view));
    auto* shape = bench.findChild<View*>("calls")->findChild<QComboBox*>("shape");
    shape->setCurrentIndex(shape->findData(view == "calls" ? "top-down" : "bottom-up"));
    emit shape->activated(shape->currentIndex());
    return bench.showView("calls");
}

bool measureChanges(MainWindow& window, const std::string& file, Limits limits, const std::vector<std::string>& views)
{
    constexpr int rounds = 5;
    Controller& controller = window.controller();
    double worstStall = timed([] {}).stall;
    if (!controller.dataset())
        throw Error("%1 did not open", {file});
    fmt::print("{}: {} samples, {} functions, {} stack nodes; in ms, median time (longest stall)\n  opening ({:.0f})\n",
               file, controller.profile().sampleCount(), controller.dataset().code->functions.size(),
               controller.profile().stacks.size(), worstStall);
    double worstTime = 0;
    auto* bench = window.findChild<Workbench*>();
    bool met = true;
    for (int serial = 0; const std::string& view : views) {
        bool isFed = false;
        const Timing showing = timed([&] { isFed = show(*bench, view); });
        if (!isFed)
            continue;
        worstStall = std::max(worstStall, showing.stall);
        fmt::print("  {:9} showing {:4.0f} ({:2.0f})", view, showing.total, showing.stall);
        for (const Trial& trial : trials()) {
            std::vector<double> times;
            double stall = 0;
            for (int round = 0; round < rounds; ++round) {
                const Timing timing = timed([&] { trial.make(controller, serial++ % 80); });
                times.push_back(timing.total);
                stall = std::max(stall, timing.stall);
            }
            std::ranges::sort(times);
            worstTime = std::max(worstTime, times[rounds / 2]);
            worstStall = std::max(worstStall, stall);
            const bool isInTime = times[rounds / 2] <= limits.*trial.limit;
            met = met && isInTime;
            fmt::print("  {} {:4.0f}{}({:2.0f})", trial.name, times[rounds / 2], isInTime ? ' ' : '!', stall);
            timed([&] { controller.setFilters({}); });
        }
        timed([&] { controller.removeMetric("m"); });
        if (auto* tracks = window.findChild<PlotView*>("threadTracks"); tracks->isVisible())
            worstStall = std::max(worstStall, measureZooming(*tracks));
        fmt::print("\n");
        std::fflush(stdout);
    }
    met = met && worstStall <= longestStall;
    fmt::print("  slowest change {:.0f} ms, longest stall {:.0f} ms {}\n", worstTime, worstStall, met ? "" : "MISSED");
    return met;
}

void measureSummary()
{
    std::mt19937_64 random(std::random_device{}());
    std::vector<double> values(10'000'000);
    std::ranges::generate(values, [&] { return std::lognormal_distribution()(random); });
    std::vector<double> copy = values;
    QElapsedTimer clock;
    clock.start();
    std::ranges::sort(copy);
    const double sorting = millisecondsOf(clock);
    clock.start();
    const size_t count = statisticsOf(std::move(values))->count;
    fmt::print("statistics of {} values: {:.0f} ms; std::sort: {:.0f} ms\n", count, millisecondsOf(clock), sorting);
}

int run(const std::vector<std::string>& words)
{
    if (words.size() == 1 && words[0] == "summary") {
        measureSummary();
        return 0;
    }
    if (words.size() < 2)
        throw Error("see the top of window_bench.cpp for the arguments");
    const Launch launch({{words[1]}}, {});
    if (words[0] == "first-table") {
        ExitOnFirstTable watcher;
        QApplication::instance()->installEventFilter(&watcher);
        return QApplication::exec();
    }
    const Limits limits = words.size() > 3 ? Limits{std::stod(words[2]), std::stod(words[3])} : Limits();
    std::vector<std::string> views{"overview", "profile", "calls",  "callers", "flame",
                                   "code",     "mix",     "states", "waits"};
    if (words.size() > 4)
        views.assign(words.begin() + 4, words.end());
    return measureChanges(launch.firstWindow(), words[1], limits, views) ? 0 : 1;
}

} // namespace

int main(int count, char** arguments)
{
    try {
        return run({arguments + 1, arguments + count});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "window_bench: %s\n", error.what());
        return 2;
    }
}
