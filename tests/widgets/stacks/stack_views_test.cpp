// The flame graph, the call graph and the timeline, worked with the mouse and the keyboard.

#include "core/query/row_label.h"
#include "tests/support/text_profile.h"
#include "widgets/plot/plot_view.h"
#include "widgets/views/flame/flame_view.h"
#include "widgets/views/graph/graph_view.h"
#include "widgets/views/timeline/timeline_view.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>

using namespace pclens;
using namespace pclens::test;

namespace {

constexpr const char* twoPhases = "main;parse;scan 400 event=cycles line=parse.c:7 time=0\n"
                                  "main;parse;scan 100 event=instructions line=parse.c:7 time=0\n"
                                  "main;parse 100 event=cycles line=parse.c:20 time=1\n"
                                  "main;parse 100 event=instructions line=parse.c:20 time=1\n"
                                  "work;solve;solve;<b>x</b> 490 event=cycles thread=worker:2 time=4\n"
                                  "work;solve;solve;<b>x</b> 790 event=instructions thread=worker:2 time=4\n"
                                  "work;tiny 10 event=cycles thread=worker:2 time=3\n"
                                  "work;tiny 10 event=instructions thread=worker:2 time=3";

void settle()
{
    int quietTurns = 0;
    QVERIFY(QTest::qWaitFor([&] { return (quietTurns = BackgroundJob::allIdle() ? quietTurns + 1 : 0) > 3; }, 120'000));
}

/// `gone` was removed and `fresh` added, and `copy` is called from both.
Session beforeAndAfter()
{
    const Dataset after = datasetFrom("main;slow 4000\nmain;same 1000\nmain;fresh;copy 1000");
    return {.dataset = after,
            .workspace = {.settings = {{"baseline", "old"}}},
            .runs = {{"old", datasetFrom("main;gone;copy 2000\nmain;same 1000\nmain;slow 1000")}, {"new", after}}};
}

template <class Shown>
struct Bench {
    explicit Bench(const Session& session, int height = 500)
    {
        controller.setSession(session);
        view.resize(900, height);
        view.show();
        settle();
    }
    explicit Bench(const std::string& text, int height = 500) : Bench(Session{datasetFrom(text)}, height) {}

    /// The first item whose tooltip has this heading.
    [[nodiscard]] PlotItem item(const std::string& heading) const
    {
        for (const ItemPlace& spot : plot.panels().front().items()) {
            if (plot.plot().describe(spot.item).front().text() == heading)
                return spot.item;
        }
        return noItem;
    }
    [[nodiscard]] QRectF placeOf(const std::string& heading) const { return plot.placeOf(item(heading)); }
    [[nodiscard]] QString tipOf(const std::string& heading) const { return plot.tipOf(item(heading)); }
    [[nodiscard]] double widthOf(const std::string& name) const
    {
        return placeOf(name).width() / placeOf("[total]").width();
    }
    [[nodiscard]] QColor colourOf(const std::string& name) const
    {
        return plot.viewport()->grab().toImage().pixelColor(placeOf(name).topLeft().toPoint() + QPoint(2, 3));
    }

    void click(const std::string& heading, bool twice = false)
    {
        const QPoint point = placeOf(heading).center().toPoint();
        QTest::mouseClick(plot.viewport(), Qt::LeftButton, {}, point);
        if (twice)
            QTest::mouseDClick(plot.viewport(), Qt::LeftButton, {}, point);
        settle();
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(&plot, key, modifiers);
        settle();
    }
    void choose(const QString& name, const QString& text)
    {
        auto* choice = view.template findChild<QComboBox*>(name);
        choice->setCurrentText(text);
        emit choice->activated(choice->currentIndex());
        settle();
    }

    Controller controller;
    Shown view{controller};
    PlotView& plot = *view.template findChild<PlotView*>();
};

} // namespace

class StackViewsTest : public QObject {
    Q_OBJECT

private slots:
    void flameZoomsAndKeepsItsZoom()
    {
        Bench<FlameView> bench(twoPhases);
        QCOMPARE(bench.widthOf("scan"), 0.4);
        QVERIFY(bench.tipOf("parse").contains("In the function itself: 100"));

        bench.click("parse");
        QCOMPARE(bench.controller.selection().name, "parse");
        QCOMPARE(bench.widthOf("scan"), 0.8);
        QCOMPARE(bench.item("work"), noItem);
        bench.controller.addFilter({std::nullopt, "", "not function=tiny"});
        settle();
        QCOMPARE(bench.widthOf("scan"), 0.8);

        bench.press(Qt::Key_Home);
        QCOMPARE(bench.widthOf("scan"), 400.0 / 990);
        QCOMPARE(bench.controller.setting("flame.zoom"), "");

        const QSignalSpy details(&bench.controller, &Controller::detailRequested);
        bench.click("scan", true);
        QCOMPARE(bench.controller.selection().name, "scan");
        QCOMPARE(details.size(), 1);
    }

    void flameColoursSearchesPrunesAndInverts()
    {
        Bench<FlameView> bench(twoPhases);
        bench.choose("metric", "ipc");
        QVERIFY(bench.colourOf("scan").blue() > bench.colourOf("scan").red());
        QVERIFY(bench.colourOf("solve").blue() < bench.colourOf("solve").red());

        bench.controller.setSearch("SOLVE");
        settle();
        QCOMPARE(bench.plot.plot().panels.front().marks.back().name.text(), "found: 49.0%");

        bench.controller.setPruning({0.05});
        settle();
        QCOMPARE(bench.item("tiny"), noItem);
        bench.click("[insignificant]");
        QCOMPARE(bench.widthOf("tiny"), 1.0);

        bench.press(Qt::Key_Escape);
        bench.choose("direction", "Inverted");
        QVERIFY(bench.placeOf("scan").top() > bench.placeOf("[total]").top());
        QCOMPARE(bench.view.picture()->title, "Inverted flame graph of cycles, coloured by ipc");
    }

    void flameFollowsTheKeys()
    {
        Bench<FlameView> bench("main;a;x 6\nmain;b 3\nmain;a;y 1");
        bench.press(Qt::Key_End);
        for (const auto& [key, name] : {std::pair(Qt::Key_Right, "y"),
                                        {Qt::Key_Down, "a"},
                                        {Qt::Key_Right, "b"},
                                        {Qt::Key_Down, "main"},
                                        {Qt::Key_Up, "a"}}) {
            bench.press(key);
            QCOMPARE(bench.controller.selection().name, name);
        }
        bench.press(Qt::Key_Return);
        QCOMPARE(bench.widthOf("y"), 1.0 / 7);
    }

    void flameReachesTheTipOfADeepStack()
    {
        std::string stack = "main";
        for (int level = 2; level < 100'000; ++level)
            stack += ";f";
        Bench<FlameView> bench(stack + ";leaf 7\nmain 1");
        bench.press(Qt::Key_End);
        QCOMPARE(bench.controller.selection().name, "leaf");
        bench.press(Qt::Key_Return);
        QCOMPARE(bench.plot.xRange().high, 7.0 / 8);
    }

    void flameShowsWhatWentAndWhatCame()
    {
        const Bench<FlameView> bench(beforeAndAfter());
        QCOMPARE(bench.widthOf("slow"), 4.0 / 8);
        QCOMPARE(bench.widthOf("gone"), 2.0 / 8);
        QCOMPARE(bench.widthOf("fresh"), 1.0 / 8);
        QVERIFY(bench.colourOf("slow").red() > bench.colourOf("slow").blue());
        QVERIFY(bench.colourOf("gone").red() < bench.colourOf("gone").blue());
        QCOMPARE(bench.colourOf("same").red(), bench.colourOf("same").blue());
        QVERIFY(bench.tipOf("slow").contains("change +3000"));
        QVERIFY(bench.tipOf("gone").contains("removed"));
    }

    void graphSelectsRecentresAndLeadsToCode()
    {
        Bench<GraphView> bench(twoPhases);
        QVERIFY(bench.tipOf("solve → solve").contains("cycles: 490"));
        QVERIFY(bench.placeOf("scan").height() > bench.placeOf("main").height());

        bench.click("parse");
        QCOMPARE(bench.controller.selection().name, "parse");
        QVERIFY(!bench.view.graph()->centre);

        const QSignalSpy details(&bench.controller, &Controller::detailRequested);
        bench.click("parse", true);
        QCOMPARE(bench.view.picture()->title, "Call graph of cycles, around parse");
        QCOMPARE(bench.item("work"), noItem);
        QCOMPARE(details.size(), 0);
        bench.click("parse", true);
        QCOMPARE(details.size(), 1);

        bench.view.findChild<QAbstractButton*>("wholeGraph")->click();
        settle();
        QVERIFY(bench.item("work") != noItem);
        bench.controller.select({{Key::Function, "tiny", "a.out", "function=tiny", "function=tiny"}});
        settle();
        QCOMPARE(bench.view.picture()->title, "Call graph of cycles, around tiny");
    }

    void anEdgeLeadsToItsCallSite()
    {
        TextProfile drawn("main;parse 9 line=parse.c:20");
        for (Frame& frame : drawn.code.frames) {
            if (drawn.code.functions[frame.function].name == "main")
                frame = {frame.function, drawn.code.files.add("main.c"), 12};
        }
        Bench<GraphView> bench(Session{drawn.dataset()});
        const QSignalSpy details(&bench.controller, &Controller::detailRequested);
        bench.click("main → parse", true);
        QCOMPARE(bench.controller.selection().name, "main.c:12");
        QCOMPARE(details.size(), 1);
    }

    void aLargeGraphStartsReadable()
    {
        std::string text = "main;hot 500\n";
        for (int function = 0; function < 60; ++function)
            text += "main;function" + std::to_string(function) + " 10\n";
        Bench<GraphView> bench(text);
        const int line = bench.plot.fontMetrics().height();
        QVERIFY(bench.placeOf("function0").height() > 1.5 * line);
        QVERIFY(bench.plot.panels().front().area.contains(bench.placeOf("hot")));
        bench.press(Qt::Key_Home);
        QVERIFY(bench.placeOf("function0").height() < line);
    }

    void graphHasOneBoxForAFunctionOfBothRuns()
    {
        const Bench<GraphView> bench(beforeAndAfter());
        QCOMPARE(bench.view.graph()->functionRows.size(), 6U);
        QVERIFY(bench.tipOf("copy").contains("change −1000"));
        QVERIFY(bench.tipOf("gone").contains("removed"));
        QVERIFY(bench.item("gone → copy") != noItem);
        QVERIFY(bench.colourOf("slow").red() > bench.colourOf("slow").blue());
    }

    void timelineFollowsTheMouse()
    {
        for (const int height : {90, 500}) {
            Bench<TimelineView> bench(twoPhases, height);
            QCOMPARE(bench.view.height(), height);
            const PanelLayout layout = bench.plot.panels().front();
            const auto at = [&](double time) { return QPointF(layout.x.pixelOf(time), layout.y.pixelOf(0)).toPoint(); };
            QTest::mousePress(bench.plot.viewport(), Qt::LeftButton, {}, at(0.5e9));
            QTest::mouseRelease(bench.plot.viewport(), Qt::LeftButton, {}, at(3.5e9));
            settle();
            QCOMPARE(timeRangeLabel(*bench.controller.timeRange()), "0.5–3.5 s");

            QTest::mouseDClick(bench.plot.viewport(), Qt::LeftButton, {}, at(1e9));
            settle();
            QVERIFY(!bench.controller.timeRange());
            QVERIFY(!bench.controller.selection());

            QVERIFY(bench.tipOf("worker (2)").contains("cycles: 500"));
            bench.click("worker (2)", true);
            QCOMPARE(bench.controller.workspace().filters.at(0).label, "Thread worker");
            QCOMPARE(bench.view.picture()->title, "Timeline of cycles");
        }
    }

    void timelineFollowsTheKeys()
    {
        Bench<TimelineView> bench("a 9 time=0\na 1 thread=worker:2 time=4");
        using Range = std::pair<uint64_t, uint64_t>;
        const auto range = [&] { return Range(bench.controller.timeRange()->low, bench.controller.timeRange()->high); };
        bench.press(Qt::Key_Plus);
        QCOMPARE(range(), Range(1'000'000'000, 3'000'000'000));
        bench.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(range(), Range(1'000'000'000, 3'100'000'000));
        bench.press(Qt::Key_Left, Qt::ControlModifier);
        QCOMPARE(range(), Range(895'000'000, 3'100'000'000));
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            bench.press(key);
        QCOMPARE(bench.controller.workspace().filters.at(0).label, "Thread worker");
    }

    void aRenamedThreadCountsOnce()
    {
        const Bench<TimelineView> bench("a 1 thread=sh:1 time=0\na 1 thread=app:1 time=1\na 1 thread=worker:2 time=2");
        QCOMPARE(bench.plot.plot().panels.front().y.categories.size(), size_t{3});
        QStringList texts;
        for (const QLabel* label : bench.view.findChildren<QLabel*>())
            texts << label->text();
        QCOMPARE(texts.filter("· 2 thread").size(), 1);
    }

    void timelineMarksLossesAndNotes()
    {
        TextProfile drawn(twoPhases);
        drawn.profile.losses.push_back(
            {.time = drawn.profile.firstTime + 2'000'000'000, .count = 5, .thread = ThreadId(1)});
        Bench<TimelineView> bench(Session{drawn.dataset()});
        const PanelLayout layout = bench.plot.panels().front();
        const auto isMarked = [&](const std::string& track) {
            const QColor colour = bench.plot.viewport()->grab().toImage().pixelColor(
                QPointF(layout.x.pixelOf(2e9), bench.placeOf(track).center().y()).toPoint());
            return colour.red() > 2 * colour.blue();
        };
        QVERIFY(isMarked("worker (2)"));
        QVERIFY(!isMarked("main (1)"));

        bench.controller.setNote(selectionOf(parsePcFilter("time=1..2").term), "the quiet part");
        QVERIFY(bench.tipOf("1.0–2.0 s").contains("the quiet part"));
    }

    void timelineDrawsOnlyTheTracksInSight()
    {
        std::string text;
        for (int thread = 0; thread < 1000; ++thread)
            text += "main;f 2 thread=pool:" + std::to_string(thread) + " time=" + std::to_string(thread) + "\n";
        Bench<TimelineView> bench(text, 90);
        QCOMPARE(bench.plot.plot().panels.front().y.categories.size(), 1000U);
        QVERIFY(std::ranges::count(bench.plot.panels().front().items(), false, &ItemPlace::isName) < 10);
        static_cast<void>(bench.view.grab());
        bench.plot.verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
        bench.click("pool (999)");
        QCOMPARE(bench.controller.selection().key, Key::Thread);
    }
};

QTEST_MAIN(StackViewsTest)
#include "stack_views_test.moc"
