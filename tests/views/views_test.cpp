// What must hold in every view: text stays text, depth does no harm, columns explain themselves, and the keyboard, a
// dark palette and a longer language all work.

#include "app/start_up.h"
#include "tests/support/text_profile.h"
#include "tests/support/workshop.h"
#include "tests/views/tour.h"
#include "widgets/dialogs/planner_dialog.h"
#include "widgets/table/table_view.h"
#include "widgets/views/metrics/metric_editor.h"
#include "widgets/views/view.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScopeGuard>
#include <QTabWidget>
#include <QTest>
#include <QToolButton>
#include <QTranslator>

using namespace pclens;
using namespace pclens::test;

namespace {

constexpr const char* twoThreads = "main;parse;scan 400 event=cycles line=parse.c:7 class=load cpu=0 time=0\n"
                                   "main;parse;scan 100 event=instructions line=parse.c:7 class=load cpu=0 time=0\n"
                                   "main;parse 100 event=cycles line=parse.c:20 class=store cpu=0 time=1\n"
                                   "main;solve 300 event=cycles thread=worker:2 class=float cpu=1 time=3\n"
                                   "main;solve 700 event=instructions thread=worker:2 class=float cpu=1 time=4";

/// With two runs under each of two labels, a metric, a filter, a note and a selection, so that every view has content.
void load(User& user, const std::function<void(TextProfile&)>& change = {}, const std::string& prefix = {})
{
    const auto datasetWith = [&](int more) {
        TextProfile drawn(twoThreads + ("\nmain;solve " + std::to_string(more) + " event=cycles time=2"));
        if (change)
            change(drawn);
        return drawn.dataset();
    };
    Session session{datasetWith(1)};
    for (const int more : {1, 9, 500, 520})
        session.runs.push_back({prefix + (more < 100 ? "old" : "new"), datasetWith(more)});
    Controller& controller = user.controller();
    controller.setSession(std::move(session));
    controller.defineMetric({"ratio", R"("*cycles" / "*instructions")"});
    controller.addFilter({std::nullopt, prefix + "user", "user"});
    auto& table = user.find<TableView>({}, user.show("profile"));
    User::settle();
    table.setCurrentIndex(table.model()->index(0, 0));
    User::settle();
    controller.setNote(controller.selection(), prefix + "note");
    User::settle();
}

QByteArray everyExportOf(const View& view)
{
    QApplication::clipboard()->clear();
    view.copy();
    QByteArray text = QApplication::clipboard()->text().toUtf8() + '\n';
    if (view.hasCsv())
        text += view.csv().c_str();
    for (const View::Export& other : view.exports()) {
        if (const std::string made = other.make(); other.filter.contains("csv"))
            text += made.c_str();
    }
    return text;
}

/// As folded stacks, in which the leaf has 7 samples.
std::string deepStack(int depth, bool recursive)
{
    std::string stack = "main";
    for (int level = 2; level < depth; ++level)
        stack += recursive ? ";f" : ";f" + std::to_string(level);
    return stack + ";leaf 7\nmain 1\n";
}

QString describe(const QWidget* widget)
{
    return QString("%1 '%2'").arg(widget->metaObject()->className(), widget->objectName());
}

/// Makes every text half as long again.
class WordyTranslator : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }
    [[nodiscard]] QString translate(const char* context, const char* source, const char* /*comment*/,
                                    int /*count*/) const override
    {
        const QString text = QString::fromUtf8(source);
        return context[0] == 'Q' ? QString() : text + QString(" nnnn").repeated(text.size()).left(text.size() / 2);
    }
};

} // namespace

class ViewsTest : public QObject {
    Q_OBJECT

    Workshop home_;

    void openDeep(User& user, const std::string& stacks) const
    {
        user.window().document().open(QString::fromStdString(home_.write("deep.folded", stacks)));
        User::settle();
    }

private slots:
    void initTestCase()
    {
        for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
            qputenv(folder, home_.path(folder).c_str());
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
        prepareApplication();
    }

    void textStaysText()
    {
        const std::string odd = "=<b>x</b>$(x)a&b%1\x1b\xff";
        const QString literal = R"(=<b>x</b>$(x)a&b%1\x1b\xff)";
        User user;
        load(
            user,
            [&](TextProfile& drawn) {
                drawn.profile.info.command = drawn.profile.info.hostname = odd;
                for (Function& function : drawn.code.functions)
                    function.name.insert(0, odd);
                for (Module& module : drawn.profile.modules)
                    module.name.insert(0, odd);
                for (Thread& thread : drawn.profile.threads)
                    thread.name.insert(0, odd);
                for (Event& event : drawn.profile.events)
                    event.name.insert(0, odd);
            },
            odd);

        QSet<QString> whole;
        QSet<QString> damaged;
        const auto check = [&](const QStringList& texts) {
            for (QString text : texts) {
                if (text.remove(QChar(0x200B)).contains(literal))
                    whole << text;
                // What is left may be elided, or be a formula's way to write the name.
                const QString rest = QString(text).remove(literal);
                if (rest.contains(QChar(0x1B)) || rest.contains(QChar(0xFFFD)) ||
                    (rest.contains("$(x)") && !rest.contains(u'…') && !rest.contains("</b>$(x)a&b%1")))
                    damaged << text;
            }
        };
        const QRegularExpression formula("(^|[,\t\n])\"?=");
        forEachLook(user, [&](View& view) {
            check(textsIn(view));
            if (const std::optional<Picture> picture = view.picture())
                check(textsOfSvg(svgOf(*picture, {2400, 700})));
            if (const QString rows = everyExportOf(view); formula.match(rows).hasMatch())
                damaged << rows;
            for (const View::Export& other : view.exports()) {
                if (other.filter.contains("html") && QByteArray(other.make().c_str()).contains("<b>x"))
                    damaged << other.filter;
            }
        });
        user.show("profile");
        check(textsIn(user.window()));
        user.trigger("newMetric");
        check(textsIn(user.find<MetricEditor>()));
        QVERIFY2(damaged.isEmpty(), qPrintable(damaged.values().join('\n')));
        QVERIFY(whole.size() > 100);
        QVERIFY(whole.contains("Flame graph of " + literal + "cycles"));
    }

    void aStackOfAHundredThousandFrames_data()
    {
        QTest::addColumn<bool>("recursive");
        QTest::newRow("recursive") << true;
        QTest::newRow("distinct") << false;
    }

    void aStackOfAHundredThousandFrames()
    {
        QFETCH(const bool, recursive);
        constexpr int depth = 100'000;
        User user;
        openDeep(user, deepStack(depth, recursive));
        user.controller().setRuns({{"old", user.controller().dataset()}, {"new", user.controller().dataset()}});

        auto& tree = user.find<TableView>({}, user.show("calls"));
        user.trigger("hotPath");
        QCOMPARE(user.controller().selection().name, "leaf");
        QCOMPARE(tree.currentIndex().data().toString(), "leaf   at depth 100,000");
        QCOMPARE(tree.currentIndex().siblingAtColumn(tree.model()->columnCount() - 1).data().toString(), "7");
        QVERIFY(tree.viewport()->rect().contains(tree.visualRect(tree.currentIndex())));
        tree.expandAll();
        QCOMPARE(std::ranges::count(tree.csv(), '\n'), depth + 1);

        user.controller().setSearch("leaf");
        const auto use = [](View& view) {
            QVERIFY(!view.grab().isNull());
            if (const std::optional<Picture> picture = view.picture())
                QVERIFY(!textsOfSvg(svgOf(*picture, usualPictureSize)).isEmpty());
            QVERIFY(!view.hasCsv() || !view.csv().empty());
        };
        forEachView(user, use);
        for (const auto& [name, choice, text] : {std::tuple("calls", "shape", "Bottom-up"),
                                                 {"flame", "direction", "Inverted"},
                                                 {"compare", "show", "Flame graph"}}) {
            auto* view = qobject_cast<View*>(user.show(name));
            user.choose(view, choice, text);
            use(*view);
        }
    }

    void aDeepCallStaysBesideItsFigures()
    {
        User user;
        openDeep(user, deepStack(60, false));
        auto& tree = user.find<TableView>({}, user.show("calls"));
        const QModelIndex top = tree.model()->index(0, 0);
        User::click(*tree.viewport(), {5, tree.visualRect(top).center().y()});
        QVERIFY(!tree.isExpanded(top)); // The hot path was open.
        QVERIFY(!user.controller().selection());
        user.trigger("hotPath");
        QCOMPARE(user.controller().selection().name, "leaf");
        QVERIFY(tree.header()->length() <= tree.viewport()->width());
    }

    void openRowsStayOpenInTheNextTable()
    {
        User user;
        user.controller().setSession({datasetFrom("main;a;x 9\nmain;b;c;x 3\nmain;d;c;x 2\nmain;e;x 1")});
        auto& tree = user.find<TableView>({}, user.show("calls"));
        const auto openRows = [&] {
            QStringList names;
            for (QModelIndex row = tree.model()->index(0, 0); row.isValid(); row = tree.indexBelow(row)) {
                if (tree.isExpanded(row))
                    names << row.data().toString();
            }
            return names.join(' ');
        };
        QCOMPARE(openRows(), "main a");
        tree.expandRecursively(User::rowOf(tree, "b"));
        tree.expand(User::rowOf(tree, "d"));
        user.addFilter("not under=a");
        QCOMPARE(openRows(), "main b c d");

        tree.setDisplay(pclens::Display::Value);
        tree.collapse(User::rowOf(tree, "d")); // while the rows are being arranged
        tree.expand(User::rowOf(tree, "e"));
        User::settle();
        QCOMPARE(openRows(), "main b c e");
    }

    void everyColumnExplainsItself()
    {
        User user;
        load(user);
        int seen = 0;
        QStringList missing;
        const auto check = [&](const QWidget& part) {
            missing << unexplainedColumnsIn(part, seen);
            for (QTabWidget* tabs : part.findChildren<QTabWidget*>()) {
                tabs->setCurrentIndex(1);
                missing << unexplainedColumnsIn(part, seen);
            }
        };
        missing << unexplainedColumnsIn(user.window(), seen);
        user.find<QToolButton>("runs", user.show("compare")).click();
        forEachLook(user, check);
        user.trigger("newMetric");
        check(user.find<MetricEditor>());
        PlannerDialog planner;
        planner.show();
        check(planner);
        missing.removeDuplicates();
        QVERIFY2(missing.isEmpty(), qPrintable(missing.join('\n')));
        QVERIFY(seen > 100);
    }

    void tabReachesEveryControlAndComesRound()
    {
        User user;
        load(user);
        forEachView(user, [&](View& view) {
            view.setFocus();
            QWidget* const first = QApplication::focusWidget();
            QVERIFY2(first != &view && view.isAncestorOf(first), qPrintable(describe(&view)));
            QList<QWidget*> controls = user.window().findChildren<QWidget*>();
            controls.removeIf([](const QWidget* part) {
                return !part->isVisible() || !part->isEnabled() || (part->focusPolicy() & Qt::TabFocus) == 0 ||
                       part->focusProxy() != nullptr;
            });
            QSet<QWidget*> reached;
            while (!reached.contains(QApplication::focusWidget())) {
                reached << QApplication::focusWidget();
                QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            }
            QCOMPARE(describe(QApplication::focusWidget()), describe(first));
            for (QWidget* part : controls) {
                QVERIFY2(reached.contains(part), qPrintable(describe(part) + " beside " + describe(&view)));
                const bool speaks = part->inherits("QAbstractButton") || part->inherits("QTabBar");
                QVERIFY2(speaks || !part->accessibleName().isEmpty(), qPrintable(describe(part)));
            }
        });
    }

    void keysDoWhatTheMouseDoes()
    {
        User user;
        load(user);
        Controller& controller = user.controller();
        const auto range = [&] { return std::pair(controller.timeRange()->low, controller.timeRange()->high); };
        using Range = std::pair<uint64_t, uint64_t>;

        user.find<QToolButton>("chip").setFocus();
        press(Qt::Key_Delete);
        QVERIFY(controller.workspace().filters.empty());
        QCOMPARE(QApplication::focusWidget()->objectName(), "filterEdit");

        user.find<View>("timeline").setFocus();
        QVERIFY(QApplication::focusWidget()->findChild<QWidget*>("focusRim")->isVisible());

        user.show("counters")->setFocus();
        press(Qt::Key_Right);
        const Term slice = *controller.selection().timeRange();
        press(Qt::Key_Right, Qt::ShiftModifier);
        const Term next = *controller.selection().timeRange();
        press(Qt::Key_Return);
        QVERIFY(next.low > slice.low);
        QCOMPARE(range(), Range(slice.low, next.high));
        controller.setFilters({});
        controller.select({});

        auto& table = user.find<TableView>({}, user.show("profile"));
        User::clickRow(table, "solve");
        QCOMPARE(table.model()->index(0, 0).data().toString(), "★ scan");
        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(&table, &menuKey);
        QApplication::activePopupWidget()->findChild<QMenu*>("sortBy")->actions().at(0)->trigger();
        QApplication::activePopupWidget()->close();
        User::settle();
        QCOMPARE(table.model()->index(0, 0).data().toString(), "parse");

        user.find<QToolButton>("pruneOptions").click();
        QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), Qt::Key_Up);
        QCOMPARE(controller.pruning().budget, 0.01);
        QApplication::activePopupWidget()->close();
    }

    void codeLeadsFromTheHottestLineOn()
    {
        User user;
        user.controller().setSession({datasetFrom("main;wide 40 line=w.c:1\nmain;wide 35 line=w.c:2\n"
                                                  "main+peak 50 line=p.c:9\nmain+peak 5 line=p.c:3\n"
                                                  "main+peak 10 line=p.c:5")});
        const auto& table = user.find<TableView>({}, user.show("profile"));
        QCOMPARE(User::rowOf(table, "peak").data(SheetModel::RemarkRole).toString(), "inlined");
        QCOMPARE(User::rowOf(table, "wide").data(SheetModel::RemarkRole).toString(), "");

        // It has no times, so the charts start by function.
        QVERIFY(qobject_cast<View*>(user.show("histogram"))->picture());

        QWidget* code = user.show("code");
        QCOMPARE(user.find<QLabel>("codeTitle").text(), "peak · p.c");
        for (const char* line : {"p.c:5", "p.c:3", "p.c:9"}) {
            user.trigger("nextHotLine");
            QCOMPARE(user.controller().selection().name, line);
        }
        auto* functions = code->findChild<QMenu*>("hotFunctions");
        emit functions->aboutToShow();
        functions->actions().at(0)->trigger();
        User::settle();
        QCOMPARE(user.find<QLabel>("codeTitle").text(), "wide · w.c");
    }

    void aMixWarnsWhereSkidWouldChangeIt()
    {
        // Every sample of the branch belongs to the load before it.
        TextProfile drawn("main 700 event=cycles class=branch\nmain 300 event=cycles class=load");
        const auto having = [&](InstructionClass wanted) {
            return std::ranges::find_if(drawn.code.locations,
                                        [&](const Location& at) { return at.classes.has(wanted); });
        };
        having(InstructionClass::Branch)->previous =
            LocationId(static_cast<size_t>(having(InstructionClass::Load) - drawn.code.locations.begin()));
        for (Event& event : drawn.profile.events)
            event.hasSkid = true;
        User user;
        user.controller().setSession({drawn.dataset(), {.settings = {{"deskid", "0"}}}});
        QWidget* overview = user.show("overview");
        const auto& warning = user.find<QLabel>("skidWarning", overview);
        QVERIFY2(warning.text().contains("load\u00A030%\u00A0→\u00A0100%"), qPrintable(warning.text()));
        user.find<QCheckBox>({}, overview).click();
        User::settle();
        QVERIFY(user.controller().scope().deskid && !warning.isVisible());
    }

    void everyViewFollowsThePalette()
    {
        User user;
        load(user);
        user.choose(user.show("compare"), "show", "Histograms");
        forEachView(user, [](View& view) { static_cast<void>(view.grab()); });
        const auto restore = qScopeGuard([light = QApplication::palette()] { QApplication::setPalette(light); });
        QPalette dark(QColor(0x303030), QColor(0x303030));
        dark.setColor(QPalette::Base, 0x202020);
        QApplication::setPalette(dark);
        forEachView(user, [&](View& view) {
            const QImage image = user.window().grab().toImage().scaled(150, 90);
            int light = 0;
            for (int i = 0; i < 150 * 90; ++i)
                light += image.pixelColor(i % 150, i / 150).lightness() > 235 ? 1 : 0;
            QVERIFY2(light < 150 * 90 / 20, qPrintable(view.objectName()));
        });
    }

    void aLongerLanguageFitsASmallScreen()
    {
        WordyTranslator wordy;
        QApplication::installTranslator(&wordy);
        User user;
        user.controller().setSession({datasetFrom(twoThreads)});
        user.controller().addFilter({std::nullopt, std::string(200, 'w'), "user"});
        forEachView(user, [&](View& view) {
            const QSize least = user.window().minimumSizeHint();
            QVERIFY2(least.width() <= 1280 && least.height() <= 690,
                     qPrintable(QString("%1: %2 by %3").arg(view.objectName()).arg(least.width()).arg(least.height())));
        });
    }

    void numbersFollowTheLocaleButNotInFiles()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale(QLocale::German, QLocale::Germany));
        User user;
        load(user);
        const QRegularExpression point(R"(\d\.(\d\d?|\d{4,})(?![\d.]))");
        const QRegularExpression comma(R"(\d,\d)");
        QStringList wrong;
        int commas = 0;
        forEachView(user, [&](View& view) {
            QStringList texts = textsIn(view);
            if (const std::optional<Picture> picture = view.picture())
                texts << textsOfSvg(svgOf(*picture, usualPictureSize));
            wrong << texts.filter(point);
            commas += static_cast<int>(texts.filter(comma).size());
        });
        wrong.removeDuplicates();
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
        QVERIFY(commas > 50);
        // solve has 301 cycles and 700 instructions.
        QVERIFY(qobject_cast<View*>(user.show("profile"))->csv().find(",301,700,0.43,") != std::string::npos);
    }
};

QTEST_MAIN(ViewsTest)
#include "views_test.moc"
