// The view of sheets, and the tables, trees and listings that are built on it.

#include "core/analysis/call_site.h"
#include "core/query/row_label.h"
#include "tests/support/text_profile.h"
#include "tests/support/workshop.h"
#include "widgets/common/picture.h"
#include "widgets/table/sheet_delegate.h"
#include "widgets/table/table_view.h"
#include "widgets/views/calls_view.h"
#include "widgets/views/code/code_view.h"
#include "widgets/views/code/listing_widget.h"
#include "widgets/views/profile_view.h"

#include <QApplication>
#include <QClipboard>
#include <QFontDatabase>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>
#include <QTextDocumentFragment>

using namespace pclens;
using namespace pclens::test;

namespace {

using Type = SheetColumn::Type;

void settle()
{
    int quietTurns = 0;
    QVERIFY(QTest::qWaitFor([&] { return (quietTurns = BackgroundJob::allIdle() ? quietTurns + 1 : 0) > 3; }, 60'000));
}

/// At the size that a view has in a window of 1280 by 720.
void show(QWidget& widget)
{
    widget.resize(980, 480);
    widget.show();
    QVERIFY(QTest::qWaitForWindowActive(&widget));
    settle();
}

/// A view of a session, on its own.
template <class Page>
struct Shown {
    explicit Shown(Session session)
    {
        controller.setSession(std::move(session));
        show(page);
    }

    template <class Part = TableView>
    [[nodiscard]] Part& part(const QString& name = {}) const
    {
        const QList<Part*> parts = page.template findChildren<Part*>();
        return **std::ranges::find_if(parts, [&](const Part* each) { return each->objectName() == name; });
    }

    Controller controller;
    Page page{controller};
};

/// Of the rows that are not folded away, from the top down.
QString textsIn(const QTreeView& view, int column = 0)
{
    QStringList texts;
    for (QModelIndex row = view.model()->index(0, 0); row.isValid(); row = view.indexBelow(row))
        texts << row.siblingAtColumn(column).data().toString();
    return texts.join('|');
}

QString headingsOf(const QTreeView& view)
{
    QStringList headings;
    for (int column = 0; column < view.model()->columnCount(); ++column) {
        if (!view.isColumnHidden(column))
            headings << view.model()->headerData(column, Qt::Horizontal).toString().simplified();
    }
    return headings.join('|');
}

QModelIndex rowCalled(const QTreeView& view, const QString& name)
{
    return view.model()
        ->match(view.model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly | Qt::MatchRecursive)
        .value(0);
}

void clickHeading(const QTreeView& view, int x)
{
    QTest::mouseClick(view.header()->viewport(), Qt::LeftButton, {}, {x, view.header()->height() - 5});
    settle();
}

void sortBy(const QTreeView& view, int column)
{
    clickHeading(view, view.header()->sectionViewportPosition(column) + 12);
}

/// A total and four fruits, of which the date has no price, with so many columns of the price.
Sheet fruits(size_t prices = 1)
{
    Sheet sheet{.columns = {{.type = Type::Name, .title = {"Fruit"}, .key = "fruit"}}, .rows = 5, .pinned = 1};
    for (size_t i = 0; i < prices; ++i)
        sheet.columns.push_back(
            {.type = Type::Number, .title = {"Price " + std::to_string(i)}, .dispensable = static_cast<uint8_t>(i)});
    sheet.cell = [](size_t row, size_t column) -> SheetCell {
        constexpr std::array names{"total", "Cherry", "apple", "date", "banana"};
        constexpr std::array values{21.0, 10.0, 2.0, 0.0, 9.0};
        if (column == 0)
            return SheetName{names.at(row)};
        return row == 3 ? SheetCell() : SheetNumber{values.at(row)};
    };
    return sheet;
}

constexpr const char* twoEvents = "main;a 30 event=cycles\nmain;b 20 event=cycles\nmain;c 10 event=cycles\n"
                                  "main;a 1 event=faults\nmain;b 2 event=faults\nmain;c 3 event=faults";

/// The baseline has equal repeats, so that only the sampling error is noise.
Session against(const Dataset& before, const Dataset& after)
{
    Session session{after, {.settings = {{"baseline", "old"}}}};
    session.runs.assign(4, {"old", before});
    session.runs.push_back({"new", after});
    return session;
}

QString tipOf(const QModelIndex& index)
{
    return QTextDocumentFragment::fromHtml(index.data(Qt::ToolTipRole).toString()).toPlainText();
}

/// f calls g from its lines 5 and 7, and through h from line 9, which is the heaviest.
Dataset callsFromLines(bool withLines = true)
{
    TextProfile drawn("main;f5;g 10\nmain;f7;g 20\nmain;f9;h;g 70\nmain;f 1 line=f.c:1");
    const auto frameOf = [&](const std::string& name) -> Frame& {
        return *std::ranges::find_if(
            drawn.code.frames, [&](const Frame& frame) { return drawn.code.functions[frame.function].name == name; });
    };
    const Frame own = frameOf("f");
    for (const uint32_t line : {5U, 7U, 9U})
        frameOf("f" + std::to_string(line)) = {own.function, withLines ? own.file : FileId(), withLines ? line : 0};
    return drawn.dataset();
}

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void aNarrowColumnKeepsAFunctionsOwnName()
    {
        const QFontMetrics metrics(QApplication::font());
        const auto fitted = [&](const QString& name, const QString& roomFor) {
            return SheetDelegate::fitted(metrics, name, Qt::ElideMiddle, metrics.horizontalAdvance(roomFor));
        };
        QCOMPARE(fitted("canonical(char*, unsigned long*)", "canonical(char*, unsi"), "canonical(…)");
        QVERIFY(fitted("std::detail::HashCodeBase<…>::bucketIndex(…) const", "Base<…>::bucketIndex(…) const")
                    .endsWith("::bucketIndex(…) const"));
        QVERIFY(fitted("a.cpp:12   std::detail::HashCodeBase::bucketIndex()", "a.cpp:12   std::detail::Hash")
                    .startsWith("a.cpp:12"));
    }

    void theTotalStaysFirstAndGapsLast()
    {
        SheetView view;
        view.setSheet(fruits());
        show(view);
        QCOMPARE(textsIn(view), "total|Cherry|apple|date|banana");
        sortBy(view, 1);
        QCOMPARE(textsIn(view), "total|Cherry|banana|apple|date");
        sortBy(view, 1);
        QCOMPARE(textsIn(view), "total|apple|banana|Cherry|date");
        sortBy(view, 0);
        QCOMPARE(textsIn(view), "total|apple|banana|Cherry|date");
        sortBy(view, 0);
        view.setSearch("A");
        settle();
        QCOMPARE(textsIn(view), "total|date|banana|apple");
        QCOMPARE(view.csv(), "fruit,Price 0\ntotal,21\ndate,\nbanana,9\napple,2\n");
    }

    void rowsKeepTheirNumbersWhateverTheOrder()
    {
        SheetView view;
        const QSignalSpy picked(&view, &SheetView::rowPicked);
        const QSignalSpy activated(&view, &SheetView::rowActivated);
        view.setSheet(fruits());
        show(view);
        view.setCurrentRow(2);
        sortBy(view, 0);
        QCOMPARE(view.currentRow(), 2);
        QCOMPARE(picked.size(), 0);
        QTest::keyClick(&view, Qt::Key_Down);
        QTest::keyClick(&view, Qt::Key_Return);
        QCOMPARE(picked.size(), 1);
        QCOMPARE(picked[0][0].toInt(), 4);
        QCOMPARE(activated.value(0).value(0).toInt(), 4);
        QTest::keySequence(&view, QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text(), "fruit\tPrice 0\nbanana\t9\n");

        // The old rows are still on screen while the new ones are being sorted.
        view.setSheet(fruits());
        QTest::keyClick(&view, Qt::Key_Down);
        QCOMPARE(view.currentRow(), std::nullopt);
        QCOMPARE(picked.size(), 1);
    }

    void theNamesStayInSight()
    {
        SheetView view;
        view.setSheet(fruits(40));
        show(view);
        view.clearFocus(); // Its frame goes round the whole row.
        const QRect names(0, 0, view.columnWidth(0) - 1, 100);
        const QImage before = view.viewport()->grab(names).toImage();
        view.horizontalScrollBar()->setValue(view.horizontalScrollBar()->maximum());
        QVERIFY(view.header()->offset() > view.columnWidth(0));
        QCOMPARE(view.viewport()->grab(names).toImage(), before);
        QCOMPARE(view.indexAt({10, 5}).data().toString(), "total");
        clickHeading(view, 10);
        QCOMPARE(textsIn(view), "total|apple|banana|Cherry|date");
    }

    void dispensableColumnsMakeRoom()
    {
        SheetView view;
        view.setDropsColumns(true);
        view.setSheet(fruits(40));
        show(view);
        QVERIFY(headingsOf(view).startsWith("Fruit|Price 0|Price 1|"));
        QVERIFY(view.isColumnHidden(40));
        QCOMPARE(view.header()->length(), view.viewport()->width());
        view.resize(5000, 480);
        settle();
        QVERIFY(!view.isColumnHidden(40));
    }

    void sortingATableAsksForNoCell()
    {
        const Dataset dataset = datasetFrom(twoEvents);
        Progress progress;
        const auto table = std::make_shared<const Table>(
            runQuery(dataset, {.metrics = rawMetrics(*dataset.profile), .keys = {Key::Function}}, progress));
        Sheet sheet = sheetOf(table, rowsOf(*table), {.current = 1}).sheet;
        sheet.cell = nullptr;
        QCOMPARE(arrange(sheet, {.column = 1, .descending = true}, progress).flattened(),
                 (std::vector<size_t>{2, 1, 0}));
    }

    void theCurrentMetricFollowsTheName()
    {
        Shown<ProfileView> shown({datasetFrom(twoEvents)});
        QCOMPARE(headingsOf(shown.part()), "Function|cycles|faults|Module");
        shown.controller.setCurrentMetric("event:1");
        settle();
        QCOMPARE(headingsOf(shown.part()), "Function|faults|cycles|Module");
        QCOMPARE(textsIn(shown.part()), "c|b|a");
        QCOMPARE(shown.part().header()->length(), shown.part().viewport()->width());
        QVERIFY2(
            shown.page.csv().starts_with("name,module,cycles,faults,cycles low,cycles high,faults low,faults high\n"
                                         "c,a.out,10,3,"),
            shown.page.csv().c_str());
    }

    void theCurrentMetricStaysInSight()
    {
        std::string drawn;
        for (int event = 1; event <= 20; ++event)
            drawn += "main;f " + std::to_string(event) + " event=e" + std::to_string(event) + "\n";
        Shown<CallsView> shown({datasetFrom(drawn)});
        for (const Metric& metric : std::vector(shown.controller.metrics()))
            shown.controller.setShown(Controller::keyOf(metric), true);
        shown.controller.setCurrentMetric("event:6");
        settle();
        const TableView& tree = shown.part();
        tree.horizontalScrollBar()->setValue(tree.horizontalScrollBar()->maximum());
        QVERIFY(tree.header()->offset() > tree.width());
        QCOMPARE(tree.indexAt({tree.columnWidth(0) + 5, 5}).data().toString(), "7");
    }

    void aSessionKeepsTheOrder()
    {
        const Shown<ProfileView> shown({datasetFrom(twoEvents), {.settings = {{"profile.sort", "-self event:1"}}}});
        QCOMPARE(textsIn(shown.part()), "c|b|a");
        sortBy(shown.part(), 0);
        QCOMPARE(shown.controller.setting("profile.sort"), "+name");
    }

    void everyHeadingHasRoom()
    {
        const Shown<CallsView> shown(
            {datasetFrom("main;a 3 event=L1-dcache-load-misses-of-a-long-name\nmain;a 2 event=x")});
        const TableView& tree = shown.part();
        QCOMPARE(headingsOf(tree).section('|', 3), "x inclusive|x self|Module");
        QVERIFY(tree.columnWidth(1) + tree.columnWidth(2) >
                tree.fontMetrics().horizontalAdvance("L1-dcache-load-misses-of-a-long-name"));
    }

    void theCallSiteIsThatOfTheHeaviestDirectCall()
    {
        const auto siteIn = [](const Dataset& dataset, const std::string& callee) {
            Progress progress;
            const std::optional<CallSite> site =
                findCallSite(dataset, rawMetrics(*dataset.profile).front(), {}, parsePcFilter("function=f"),
                             parsePcFilter("function=" + callee), progress);
            return site ? nameOf(site->table, site->row) : "";
        };
        QCOMPARE(siteIn(callsFromLines(), "g"), "f.c:7");
        QCOMPARE(siteIn(callsFromLines(), "h"), "f.c:9");
        // The fourth place that the drawing names.
        QCOMPARE(siteIn(callsFromLines(false), "g"), "0x40");
        QCOMPARE(siteIn(datasetFrom("main;g 1"), "g"), "");
    }

    void aKeyLeadsFromACallToItsLine()
    {
        Shown<CallsView> shown({callsFromLines()});
        const QSignalSpy detail(&shown.controller, &Controller::detailRequested);
        TableView& tree = shown.part();
        tree.setFocus();
        tree.setCurrentIndex(tree.model()->index(1, 0, rowCalled(tree, "f")));
        QCOMPARE(shown.controller.selection().name, "g");
        QTest::keyClick(&tree, Qt::Key_G, Qt::ControlModifier);
        settle();
        QCOMPARE(detail.size(), 1);
        QCOMPARE(shown.controller.selection().name, "f.c:7");

        CodeView code(shown.controller);
        emit shown.controller.changed(Controller::NewData);
        show(code);
        QCOMPARE(code.findChild<QLabel*>("codeTitle")->text(), "f · f.c");
        QCOMPARE(code.findChild<ListingWidget*>("source")->currentIndex().data().toString(), "7");
    }

    void aMenuLeadsFromACallerToItsLine()
    {
        Shown<NeighboursView> shown({callsFromLines()});
        shown.controller.select({{Key::Function, "g", "a.out", "function=g", "function=g"}});
        settle();
        auto& callers = shown.part("callers");
        callers.setCurrentIndex(rowCalled(callers, "f"));
        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(&callers, &menuKey);
        settle();
        QApplication::activePopupWidget()->findChild<QAction*>("callSite")->trigger();
        QApplication::activePopupWidget()->close();
        settle();
        QCOMPARE(shown.controller.selection().name, "f.c:7");
    }

    void aBaselineAddsChangesAndRemovedRows()
    {
        const Shown<ProfileView> shown(against(datasetFrom("main;same 1000\nmain;grows 500\nmain;gone 300"),
                                               datasetFrom("main;same 1000\nmain;grows 2000")));
        const TableView& table = shown.part();
        QCOMPARE(headingsOf(table), "Function|samples|against old Change|against old Verdict|Module");
        QCOMPARE(textsIn(table), "grows|same|gone");
        QCOMPARE(textsIn(table, 2), "+1500|0|−300");
        QCOMPARE(rowCalled(table, "grows").siblingAtColumn(3).data().toString(), "4.00× slower");
        QCOMPARE(rowCalled(table, "gone").siblingAtColumn(3).data().toString(), "removed");
        QVERIFY(rowCalled(table, "gone").data(Qt::FontRole).value<QFont>().strikeOut());
        QVERIFY(!rowCalled(table, "same").data(Qt::FontRole).value<QFont>().strikeOut());

        const QString noise = QString::fromStdString(table.table()->changes->noise.at(0).text());
        const QString tip = tipOf(rowCalled(table, "grows").siblingAtColumn(2));
        for (const QString& part : {QString("Before: 500\nAfter: 2000\nChange: +1500\n95% interval: +1"), noise})
            QVERIFY2(tip.contains(part), qPrintable(tip));
        const QStringList lines = QString::fromStdString(shown.page.csv()).split('\n');
        QCOMPARE(lines[0].section(',', 5), "change,verdict,before,after,change low,change high,noise");
        QCOMPARE(lines[1].section(',', 5, 8), "1500,slower,500,2000");
        // With Student's t for 9 degrees of freedom, the counts differ by 2.26 √(500 / 4 + 2000) = 104 either way.
        QVERIFY(std::abs(lines[1].section(',', 9, 9).toDouble() - 1396) < 10);
        QVERIFY(std::abs(lines[1].section(',', 10, 10).toDouble() - 1604) < 10);
        QVERIFY(lines[1].contains(noise));

        sortBy(table, 3);
        QCOMPARE(textsIn(table), "grows|gone|same");
        sortBy(table, 2);
        sortBy(table, 2);
        QCOMPARE(textsIn(table), "gone|same|grows");
    }

    void treesAndCallersShowChanges()
    {
        const Session session = against(datasetFrom("main;a;x 500\nmain;b;x 300"), datasetFrom("main;a;x 2000"));
        const Shown<CallsView> calls(session);
        QCOMPARE(textsIn(calls.part()), "main|a|x|b");
        QCOMPARE(textsIn(calls.part(), 3), "+1200|+1500|+1500|−300");

        Shown<NeighboursView> neighbours(session);
        neighbours.controller.select({{Key::Function, "x", "a.out", "function=x", "function=x"}});
        settle();
        QCOMPARE(textsIn(neighbours.part("callers")), "a|b");
        QCOMPARE(textsIn(neighbours.part("callers"), 2), "+1500|−300");
    }

    void theSourceShowsRemovedLines()
    {
        const Workshop shop;
        const std::string before = shop.write("old/f.c", "void f() {\ncheck();\nwork();\n}\n");
        const std::string after = shop.write("new/f.c", "void f() {\nwork();\n}\n");
        const auto builtLater = [](const std::string& text) {
            TextProfile drawn(text);
            for (auto& binary : drawn.code.binaries)
                binary.modified = std::numeric_limits<decltype(binary.modified)>::max();
            return drawn.dataset();
        };
        const Shown<CodeView> shown(against(builtLater("f 300 line=" + before + ":2\nf 500 line=" + before + ":3"),
                                            builtLater("f 2000 line=" + after + ":2")));
        const auto& source = shown.part<ListingWidget>("source");
        QCOMPARE(textsIn(source), "1|−|2|3");
        QCOMPARE(textsIn(source, 2), "|−300|+1500|");
        QCOMPARE(textsIn(source, 3), "|removed|4.00× slower|");
        QCOMPARE(textsIn(source, 4), "void f() {|check();|work();|}");
        QVERIFY(source.model()->index(1, 4).data(Qt::FontRole).value<QFont>().strikeOut());
        QVERIFY(!source.selectionAt(1));
    }

    void aFlatTableOffersInclusiveCost()
    {
        const Shown<ProfileView> shown({datasetFrom("main;libm.so!sin 3\nmain 1"),
                                        {.settings = {{"profile.by", "module"}, {"profile.cost", "inclusive"}}}});
        QCOMPARE(textsIn(shown.part()), "a.out|libm.so");
        QCOMPARE(textsIn(shown.part(), 1), "4|3");
        QCOMPARE(textsIn(shown.part(), 2), "1|3");
    }

    void aPictureHasTheTopRows()
    {
        std::string drawn;
        for (int i = 1; i <= 40; ++i)
            drawn += "f" + std::to_string(i) + " " + std::to_string(i) + "\n";
        Shown<ProfileView> shown({datasetFrom(drawn)});
        shown.controller.addFilter({std::nullopt, "", "not function=f40"});
        settle();
        const QByteArray svg = svgOf(*shown.page.picture(), {800, 400});
        for (const char* text : {">samples by function<", "not function=f40", ">f39<", ">39<", "rows are left out"})
            QVERIFY2(QByteArray(svg).replace("&quot;", "").contains(text), text);
        for (const char* text : {">f40<", ">f1<", "<image"})
            QVERIFY2(!svg.contains(text), text);
    }

    void theSourceGetsEightyColumns()
    {
        const Workshop shop;
        const std::string file = shop.write("f.c", "int f()\n{ hot(); }\n");
        const Shown<CodeView> shown(
            {datasetFrom("f 30 event=cycles line=" + file + ":2\nf 3 event=faults line=" + file + ":2")});
        const auto& source = shown.part<ListingWidget>("source");
        QCOMPARE(headingsOf(source), "Line|cycles|Source code|faults");
        QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        font.setPointSizeF(source.font().pointSizeF());
        const QRect seen = source.visualRect(source.model()->index(1, 2)) & source.viewport()->rect();
        QVERIFY(seen.width() >= QFontMetrics(font).horizontalAdvance(QString(80, 'x')));
        source.copy();
        QCOMPARE(QApplication::clipboard()->text(), "2\t30\t{ hot(); }\t3");
    }
};

QTEST_MAIN(TableTest)
#include "table_test.moc"
