#include "tests/support/workshop.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QSysInfo>
#include <QTest>
#include <QXmlStreamReader>

#include <csignal>

using namespace pclens::test;

namespace {

constexpr const char* example = PCLENS_SOURCE_DIR "/resources/examples/stacks.pclens";

QJsonObject report(const Workshop& shop, const QStringList& arguments)
{
    return QJsonDocument::fromJson(shop.run(QStringList{PCLENS_PROGRAM, "report", "--format", "json"} + arguments))
        .object();
}

double valueOf(const QJsonObject& report, const QString& name, int metric = 0)
{
    const QJsonArray rows = report["rows"].toArray();
    const auto row = std::ranges::find(rows, name, [](const QJsonValue& each) { return each["name"].toString(); });
    return row == rows.end() ? -1 : QJsonValue(*row)["values"][metric].toDouble();
}

constexpr const char* longParameters =
    "(std::vector<int, std::allocator<int> > const&, std::vector<long, std::allocator<long> >&, unsigned long)";

/// In a.folded 40 functions have 1 to 40 samples, and in b.folded twice as many.
void writeLongNames(const Workshop& shop)
{
    for (const int factor : {1, 2}) {
        std::string text;
        for (int i = 1; i <= 40; ++i)
            text += "main;solver::step" + std::to_string(i) + longParameters + " " + std::to_string(factor * i) + "\n";
        shop.write(factor == 1 ? "a.folded" : "b.folded", text);
    }
}

} // namespace

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void reportsKnownCountsAlsoFromASession()
    {
        SKIP_UNLESS_PERF_RECORDS();
        const Workshop shop;
        shop.compile("pages.c", "pages");
        shop.record("-c 1 -e page-faults:u --call-graph dwarf,256", {"./pages"});
        QCOMPARE(valueOf(report(shop, {"perf.data"}), "poke"), 300);
        QCOMPARE(valueOf(report(shop, {"--no-inline", "perf.data"}), "inliner"), 300);
        QCOMPARE(valueOf(report(shop, {"perf.data", "--inclusive"}), "recurse"), 200);
        QCOMPARE(valueOf(report(shop, {"--where", "under=recurse", "perf.data"}), "writer"), 200);
        QVERIFY(valueOf(report(shop, {"perf.data", "--prune", "5"}), "[insignificant]") > 0);

        shop.run({PCLENS_PROGRAM, "convert", "perf.data", "--metric", "loads=page-faults{load}", "-o", "s.pclens"});
        shop.run({"rm", "pages", "perf.data"});
        QCOMPARE(valueOf(report(shop, {"s.pclens"}), "reader", 1), 400);
        QCOMPARE(valueOf(report(shop, {"s.pclens", "--metric", "x=max(loads, 2 * page-faults{store})"}), "writer"),
                 1600);
    }

    /// The figures are those that the release which wrote the file gave.
    void opensSessionsOfFormatOne()
    {
        const QJsonObject session = report(Workshop(), {PCLENS_SOURCE_DIR "/tests/fixtures/format-1.pclens"});
        QCOMPARE(valueOf(session, "demo::solveOrbit(double, int)"), 495750000);
        QCOMPARE(valueOf(session, "demo::clearFrame(unsigned long)", 1), 52000);
        QCOMPARE(session["metrics"][3]["name"].toString(), "load_share");
        QVERIFY(QJsonDocument(session).toJson().contains("not atomic"));
    }

    /// It compares "main;f 3000, main;g 2000" with two merged files, in which f has 4000 and 5000, and g 1000 each.
    void opensSessionsOfFormatTwo()
    {
        const Workshop shop;
        const QString file = PCLENS_SOURCE_DIR "/tests/fixtures/format-2.pclens";
        QCOMPARE(valueOf(report(shop, {file}), "f"), 9000);
        QCOMPARE(report(shop, {file})["metrics"][0]["samples"].toInt(), 1100);
        QCOMPARE(valueOf(report(shop, {file, "--by", "source"}), "rank1.folded"), 6000);
        const QJsonValue row =
            QJsonDocument::fromJson(shop.run({PCLENS_PROGRAM, "compare", file, "--format", "json"}))["rows"][0];
        QCOMPARE(row["verdict"].toString(), "slower");
        QCOMPARE(row["stats"]["before"]["total"].toDouble(), 3000);
    }

    /// It compares two functions f, in a/util.py and b/util.py, which cost 3000 and 2000, and then 9000 and 2000.
    void opensSessionsOfFormatThree()
    {
        const Workshop shop;
        const QString file = PCLENS_SOURCE_DIR "/tests/fixtures/format-3.pclens";
        const QJsonArray rows = report(shop, {file})["rows"].toArray();
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[0]["place"].toString(), "a/util.py");
        QCOMPARE(rows[0]["values"][0].toDouble(), 9000);
        const QJsonValue row =
            QJsonDocument::fromJson(shop.run({PCLENS_PROGRAM, "compare", file, "--format", "json"}))["rows"][0];
        QCOMPARE(row["stats"]["before.folded"]["total"].toDouble(), 3000);
    }

    /// It compares two runs of a loop around a switch and then a sleep, with 4 and 2 units of work. The times on the
    /// CPU are those of perf script.
    void opensSessionsOfFormatFour()
    {
        const Workshop shop;
        const QString file = PCLENS_SOURCE_DIR "/tests/fixtures/format-4.pclens";
        QCOMPARE(valueOf(report(shop, {file, "--by", "loop"}), "demo.c:6 step"), 28028028);
        QCOMPARE(valueOf(report(shop, {file, "--by", "wait", "--metric", "off-cpu"}), "other"), 204481626);
        QVERIFY(shop.run({PCLENS_PROGRAM, "explain", file}).contains("waiting in nap at demo.c:3"));
        const QJsonValue total =
            QJsonDocument::fromJson(shop.run({PCLENS_PROGRAM, "compare", file, "--format", "json"}))["total"];
        QCOMPARE(total["stats"]["old"]["total"].toDouble(), 96096096 / 4);
    }

    void aSessionGivesTheFiguresOfItsWindow()
    {
        const Workshop shop;
        shop.write("a.folded", "main;f 7\nmain;g 2\n");
        shop.run({PCLENS_PROGRAM, "convert", "a.folded", "--where", "function=f", "-o", "s.pclens"});
        const QJsonObject filtered = report(shop, {"s.pclens"});
        QCOMPARE(filtered["metrics"][0]["total"].toDouble(), 7);
        QVERIFY(filtered["warnings"].toArray().last().toString().contains("--ignore-saved"));
        QCOMPARE(report(shop, {"s.pclens", "--ignore-saved"})["metrics"][0]["total"].toDouble(), 9);
        shop.run({PCLENS_PROGRAM, "plot", "flame", "s.pclens", "-o", "p.svg"});
        QVERIFY(shop.read("p.svg").find("function=&quot;f&quot;") != std::string::npos);
        QVERIFY(shop.read("p.svg").find(">g<") == std::string::npos);
    }

    void skidIsCorrectedUnlessASessionWasSavedWithout()
    {
        SKIP_UNLESS_PERF_RECORDS("-e cpu-clock:u");
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("The program is in x86 assembly.");
        const Workshop shop;
        shop.write("roots.c", R"(int main(void) { double x = 2;
            for (int i = 0; i < 20000000; ++i) __asm__ volatile("nop; sqrtsd %0, %0; nop; nop" : "+x"(x)); })");
        shop.run({"gcc", "-O2", "roots.c"});
        shop.record("-e cpu-clock:u", {"./a.out"});
        const auto share = [&](const QStringList& arguments) {
            return report(shop, arguments + QStringList{"--metric", "divide_share"})["metrics"][0]["total"].toDouble();
        };
        QVERIFY(share({"perf.data"}) > 0.5);
        QVERIFY(share({"perf.data", "--skid", "none"}) < 0.4);
        shop.run({PCLENS_PROGRAM, "convert", "perf.data", "--skid", "none", "-o", "s.pclens"});
        QCOMPARE(share({"s.pclens"}), share({"perf.data", "--skid", "none"}));
        QCOMPARE(share({"s.pclens", "--ignore-saved"}), share({"perf.data"}));
    }

    void anOutputReplacesOnlyItsOwnKind_data()
    {
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* command, const char* cause) { QTest::newRow(command) << QByteArray(cause); };
        row("convert a.folded --where function=g -o a.folded", "also an input");
        row("convert a.folded --where function=g -o link.folded", "also an input");
        row("convert a.folded -o notes.pclens", "other than a session");
        row("convert a.folded -o s.pclens", "metrics mine");
        row("compare a=a.folded b=a.folded --save a.folded", "other than a session");
        row("compare a=a.folded b=a.folded --save s.pclens", "metrics mine");
        row("plot flame a.folded -o notes.svg", "other than an SVG picture");
        row("plan --cpu skl --metric ipc --export a.folded", "other than a ratio set");
    }

    void anOutputReplacesOnlyItsOwnKind()
    {
        QFETCH(const QByteArray, cause);
        const Workshop shop;
        shop.write("a.folded", "main;f 7\nmain;g 2\n");
        shop.write("notes.pclens", "my notes");
        shop.write("notes.svg", "my notes");
        shop.run({"ln", "-s", "a.folded", "link.folded"});
        shop.run({PCLENS_PROGRAM, "convert", "a.folded", "--metric", "mine=2 * samples", "-o", "s.pclens"});
        const QStringList command = QStringList{PCLENS_PROGRAM} + QString(QTest::currentDataTag()).split(' ');
        const std::string output = command.back().toStdString();
        const std::string before = shop.read(output);
        const Outcome refused = shop.attempt(command);
        QVERIFY2(refused.status == 2 && refused.errors.contains(cause), refused.errors);
        QVERIFY(shop.read(output) == before);
        shop.run(command + QStringList{"--force"});
        QVERIFY(shop.read(output) != before);
    }

    void aSessionThatIsReadAndWrittenKeepsItsWork()
    {
        const Workshop shop;
        shop.write("a.folded", "main;f 7\n");
        for (int round = 0; round < 2; ++round)
            shop.run({PCLENS_PROGRAM, "convert", "a.folded", "--metric", "mine=2 * samples", "-o", "s.pclens"});
        shop.run({PCLENS_PROGRAM, "compare", "a=a.folded", "b=s.pclens", "--save", "s.pclens"});
        QCOMPARE(valueOf(report(shop, {"s.pclens", "--metric", "mine"}), "f"), 14);
        shop.run({PCLENS_PROGRAM, "convert", "s.pclens", "--metric", "mine=3 * samples", "-o", "s.pclens"});
        QCOMPARE(valueOf(report(shop, {"s.pclens", "--metric", "mine"}), "f"), 21);
        shop.run({PCLENS_PROGRAM, "compare", "s.pclens"});
    }

    void reportsAndPicturesCarryTheirWarnings()
    {
        const Workshop shop;
        shop.write("cut.txt", "app 10 1.1: 5 cycles:\n\t4010 f (/a)\n\napp 10 1.2: 5 cycles:\n\t4010 f (/");
        QVERIFY(shop.run({PCLENS_PROGRAM, "report", "cut.txt"}).contains("cut short"));
        QVERIFY(shop.run({PCLENS_PROGRAM, "compare", "a=cut.txt", "b=cut.txt"}).contains("cut short"));
        for (const char* plot : {"flame cut.txt", "ratio cut.txt", "compare a=cut.txt b=cut.txt"}) {
            shop.run(QStringList{PCLENS_PROGRAM, "plot", "-o", "p.svg"} + QString(plot).split(' '));
            QVERIFY2(shop.read("p.svg").find("cut short") != std::string::npos, plot);
        }
    }

    void theGateFailsOnARegressionAlsoFromASession()
    {
        const Workshop shop;
        shop.write("a", "main;f 1001\nmain;g 1000\n");
        shop.write("b", "main;f 2001\nmain;g 1000\n");
        const auto gate = [&](const QStringList& runs) {
            return shop.attempt(QStringList{PCLENS_PROGRAM, "compare", "--fail-on-regression"} + runs).status;
        };
        QCOMPARE(gate({"old=b", "new=a"}), 0);
        QCOMPARE(gate({"old=a", "new=b", "--save", "runs.pclens"}), 1);
        shop.run({"rm", "a", "b"});
        QCOMPARE(gate({"runs.pclens"}), 1);
    }

    /// A text this short does not compress, so it shows in the file.
    void aSessionKeepsOnlyItsOwnSources()
    {
        const Workshop shop;
        const auto holds = [&](const char* file, const char* text) {
            return shop.read(file).find(text) != std::string::npos;
        };
        shop.write("run", "# callgrind format\nevents: Ir\nfl=" + shop.write("f.c", "oldText") + "\nfn=f\n1 7\n");
        shop.run({PCLENS_PROGRAM, "convert", "run", "-o", "old.pclens"});
        QVERIFY(holds("old.pclens", "oldText"));

        shop.write("f.c", "newText");
        shop.run({PCLENS_PROGRAM, "compare", "old=old.pclens", "new=run", "--save", "runs.pclens"});
        QVERIFY(holds("runs.pclens", "newText"));

        shop.run({PCLENS_PROGRAM, "convert", "run", "--no-sources", "-o", "bare.pclens"});
        shop.run({PCLENS_PROGRAM, "convert", "bare.pclens", "-o", "again.pclens"});
        QVERIFY(!holds("again.pclens", "newText"));
    }

    void summarisesTimingsAfterTheWarmUp()
    {
        const Workshop shop;
        shop.write("t.csv", "time;size\r\n900;1\r\n1,5;1\r\n2,5;1\r\n8;1\r\n");
        const QJsonValue series = QJsonDocument::fromJson(
            shop.run({PCLENS_PROGRAM, "stats", "t.csv", "--skip", "1", "--format", "json"}))["series"][0];
        QCOMPARE(series["count"].toInt(), 3);
        QCOMPARE(series["mean"].toDouble(), 4);
        QCOMPARE(series["median"].toDouble(), 2.5);
    }

    void saysWhenAWarmUpStaysIn()
    {
        const Workshop shop;
        shop.write("t.csv", "time\n900\n1\n2\n3\n");
        shop.run({PCLENS_PROGRAM, "convert", "t.csv", "-o", "t.pclens"});
        const auto warns = [&](const QString& arguments) {
            const Outcome outcome = shop.attempt(QStringList{PCLENS_PROGRAM} + arguments.split(' '));
            return outcome.status == 0 && outcome.errors.contains("left nothing out");
        };
        QVERIFY(warns("compare a=t.csv b=t.pclens --skip 1"));
        QVERIFY(warns("report t.pclens --skip 1"));
        QVERIFY(warns("convert t.pclens --skip 1 -o again.pclens"));
        QVERIFY(warns("stats t.pclens --skip-until 900"));
        QVERIFY(warns("stats t.pclens t.csv --skip 1"));
        QVERIFY(!warns("compare a=t.csv b=t.csv --skip 1"));
        QVERIFY(!warns("stats t.pclens --skip 1"));
        QCOMPARE(QJsonDocument::fromJson(shop.run(
                     {PCLENS_PROGRAM, "stats", "t.pclens", "--skip", "1", "--format", "json"}))["series"][0]["mean"]
                     .toDouble(),
                 2);
    }

    void mergesFilesAndShowsTheirBalance()
    {
        const Workshop shop;
        shop.write("r0/out.folded", "main;solve 9001\nmain;wait 5\n");
        shop.write("r1/out.folded", "main;solve 2999\nmain;wait 7\n");
        shop.write("r2.folded", "main;idle 1\n");
        shop.run({"gzip", "r2.folded"});
        shop.run({PCLENS_PROGRAM, "convert", "r0/out.folded", "r1/out.folded", "r2.folded.gz", "-o", "all.pclens"});
        QCOMPARE(valueOf(report(shop, {"all.pclens", "--by", "source"}), "r1/out.folded"), 3006);
        QCOMPARE(valueOf(report(shop, {"r2.folded.gz", "--by", "source"}), "r2.folded.gz"), 1);

        const QJsonValue rows = QJsonValue(report(shop, {"all.pclens", "--over", "source"}))["rows"];
        const QJsonObject solve{{"count", 3},
                                {"min", 0},
                                {"mean", 4000},
                                {"max", 9001},
                                {"imbalance", 9001.0 / 4000 - 1},
                                {"evidence", "real"},
                                {"max_at", "r0/out.folded"}};
        for (const QString& key : solve.keys())
            QCOMPARE(rows[0]["balance"][0][key].toVariant(), solve[key].toVariant());
        const QStringList over{PCLENS_PROGRAM, "report", "all.pclens", "--over", "source"};
        QVERIFY(shop.run(over).contains("~75%  r1/out.folded"));
        QVERIFY(shop.run(over + QStringList{"--format", "csv"}).contains(",12,0,4,7,r1/out.folded,0.75,noise\n"));
        QVERIFY(shop.attempt({PCLENS_PROGRAM, "report", "r0"}).errors.contains("no meta.db"));
    }

    void saysWhatAnInputLacks()
    {
        const Workshop shop;
        shop.write("f.folded", "main;f 2\n");
        for (const auto& [key, cause] : {std::pair("pc", "no addresses"),
                                         {"class", "no addresses"},
                                         {"line", "source file or line"},
                                         {"label", "has a label"}}) {
            const Outcome outcome = shop.attempt({PCLENS_PROGRAM, "report", "f.folded", "--by", key});
            QVERIFY2(outcome.status == 0 && outcome.errors.contains(cause) && !outcome.output.contains("0x"), key);
        }
    }

    void textSaysWhatItLeavesOut()
    {
        const Workshop shop;
        const qsizetype rows = report(shop, {example})["rows"].toArray().size();
        const QByteArray text = shop.run({PCLENS_PROGRAM, "report", example, "--top", "2"});
        QVERIFY(text.contains(QByteArray::number(rows - 2) + " more rows left out"));
    }

    void textFitsATerminal_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("expected");
        // The functions cost 1 to 40, and the first 15 of those numbers add up to 120.
        QTest::newRow("report") << "report a.folded" << "15 more rows left out, with 120 of samples (14.6%);";
        QTest::newRow("inclusive") << "report a.folded --inclusive" << "16 more rows left out;";
        QTest::newRow("balance") << "report a.folded b.folded --over source" << "15 more rows left out, with 360 of";
        QTest::newRow("compare") << "compare a=a.folded b=b.folded" << "left out, with 120 in a and 240 in b;";
        QTest::newRow("stats") << "stats times.csv" << "median 2";
        QTest::newRow("events") << "events --cpu skylake" << "Events of";
        QTest::newRow("sets") << "plan --cpu skylake --list" << "ipc";
    }

    void textFitsATerminal()
    {
        if (!hasProgram("script"))
            QSKIP("script is missing");
        QFETCH(const QString, arguments);
        QFETCH(const QString, expected);
        const Workshop shop;
        writeLongNames(shop);
        shop.write("times.csv", "time\n1\n2\n3\n");
        for (const int width : {60, 80, 120}) {
            const QString command = QString("stty cols %1; '%2' %3").arg(width).arg(PCLENS_PROGRAM, arguments);
            const QString text =
                shop.run({"env", "-u", "COLUMNS", "-u", "TERM", "script", "-qec", command, "/dev/null"});
            for (const QString& line : text.split("\r\n"))
                QVERIFY2(line.size() <= width, qPrintable(line));
            QVERIFY2(text.simplified().contains(expected), qPrintable(text));
            QVERIFY(!text.contains("std::allocator"));
        }
    }

    /// The input is a pipe that stays open, so the work lasts until Ctrl+C.
    void longWorkShowsOnATerminalAndStopsAtCtrlC()
    {
        if (!hasProgram("script"))
            QSKIP("script is missing");
        const Workshop shop;
        shop.run({"mkfifo", "pipe"});
        QProcess terminal;
        terminal.setWorkingDirectory(QString::fromStdString(shop.path("")));
        const QString command = QString("exec '%1' convert - -o out.pclens 0<>pipe").arg(PCLENS_PROGRAM);
        terminal.start("env", {"--default-signal", "TERM=xterm", "script", "-qec", command, "/dev/null"});
        QByteArray shown;
        QTRY_VERIFY_WITH_TIMEOUT(shown.append(terminal.readAll()).contains("Reading from the pipe..."), 60'000);
        terminal.write("\x03");
        QVERIFY(terminal.waitForFinished());
        QCOMPARE(terminal.exitCode(), 128 + SIGINT);
        QVERIFY((shown + terminal.readAll()).endsWith("\r\x1B[K\r"));
        QCOMPARE(shop.run({"ls", "-A"}), "pipe\n");
    }

    void pipedTextHasEveryRowAndWholeNames()
    {
        const Workshop shop;
        writeLongNames(shop);
        QCOMPARE(shop.run({PCLENS_PROGRAM, "report", "a.folded"}).count(longParameters), 40);
        QCOMPARE(shop.run({PCLENS_PROGRAM, "compare", "a.folded", "b.folded"}).count(longParameters), 40);
    }

    void plotsAreWellFormedAndLabelled_data()
    {
        QTest::addColumn<QString>("label");
        QTest::newRow("histogram") << "Median";
        QTest::newRow("ratio") << "faults_per_ms";
        QTest::newRow("mix") << "demo::solveOrbit";
        QTest::newRow("flame") << "start_thread";
        QTest::newRow("graph") << "demo::solveOrbit";
    }

    void plotsAreWellFormedAndLabelled()
    {
        QFETCH(const QString, label);
        const Workshop shop;
        const QStringList plot{PCLENS_PROGRAM, "plot",    QTest::currentDataTag(),
                               example,        "--where", "not function=\"<&>\""};
        shop.run(plot + QStringList{"-o", "p.svg"});
        QXmlStreamReader svg(QByteArray::fromStdString(shop.read("p.svg")));
        svg.readNextStartElement();
        const QString text = svg.readElementText(QXmlStreamReader::IncludeChildElements);
        QVERIFY(!svg.hasError());
        QVERIFY(text.contains(label) && text.contains("demo.data") && text.contains("not function=\"<&>\""));

        shop.run(plot + QStringList{"-o", "p.png", "--size", "640x480"});
        QCOMPARE(QByteArray::fromStdString(shop.read("p.png").substr(16, 8)).toHex(), "00000280000001e0");
        shop.run(plot + QStringList{"-o", "p.pdf"});
        QVERIFY(shop.read("p.pdf").starts_with("%PDF"));
    }

    void statsAndPlotGiveOneMedian()
    {
        const Workshop shop;
        const auto medianIn = [](const QByteArray& text) {
            return QRegularExpression(R"([Mm]edian ([\d.]+ \S?s))").match(text).captured(1);
        };
        const QStringList stats{PCLENS_PROGRAM, "stats", example};
        const QString median = medianIn(shop.run(stats + QStringList{"--metric", "cpu-clock"}));
        QVERIFY(!median.isEmpty());
        // The page faults are far fewer, and suit longer slices.
        QCOMPARE(medianIn(shop.run(stats + QStringList{"--series", "cpu-clock"})), median);
        for (const QStringList& flags : {QStringList(), {"--series", "cpu-clock"}}) {
            shop.run(QStringList{PCLENS_PROGRAM, "plot", "histogram", example, "-o", "p.svg"} + flags);
            QCOMPARE(medianIn(QByteArray::fromStdString(shop.read("p.svg"))), median);
        }
    }

    void aHistogramOfCountsIsPerCpuUnlessAsked()
    {
        const Workshop shop;
        shop.write("c.csv", "1.000000000,CPU0,10,,cycles,9,100.00,,\n1.000000000,CPU1,30,,cycles,9,100.00,,\n"
                            "2.000000000,CPU0,10,,cycles,9,100.00,,\n2.000000000,CPU1,50,,cycles,9,100.00,,\n");
        const auto medianWith = [&](const QStringList& flags) {
            shop.run(QStringList{PCLENS_PROGRAM, "plot", "histogram", "c.csv", "-o", "p.svg"} + flags);
            return QRegularExpression(R"(Median ([\d.]+))").match(shop.read("p.svg").c_str()).captured(1).toDouble();
        };
        QCOMPARE(medianWith({}), 20);
        QCOMPARE(medianWith({"--per", "all"}), 50);
    }

    void theUsualRatioIsOneThatWasCounted()
    {
        const Workshop shop;
        shop.write("c.csv", "1.000000000,<not supported>,,cycles,0,100.00,,\n"
                            "1.000000000,<not supported>,,instructions,0,100.00,,\n"
                            "1.000000000,30,,page-faults,9,100.00,,\n");
        shop.run({PCLENS_PROGRAM, "plot", "ratio", "c.csv", "-o", "p.svg"});
        QVERIFY(shop.read("p.svg").find("fault") != std::string::npos);
    }

    void mistakesGetStatusTwoAndACause_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* cause, const QStringList& arguments) {
            QTest::newRow(cause) << arguments << QByteArray(cause);
        };
        row("gone.data: cannot read: No such file", {"report", "gone.data"});
        row("column 11: 'laod'", {"report", example, "--metric", "x=cpu-clock{laod}"});
        row("circular reference", {"report", example, "--metric", "a=b", "--metric", "b=2 * a"});
        row("load_share", {"report", example, "--metric", "nonsense"});
        row("--where 'load and'", {"report", example, "--where", "load and"});
        row("--by", {"report", example, "--by", "colour"});
        row(".png, .svg or .pdf", {"plot", "mix", example, "-o", "p.gif"});
        row("no event matches cycles", {"plot", "ratio", example, "--metric", "x=cycles", "-o", "p.png"});
        row("--around 'absent' matches no function", {"plot", "graph", example, "--around", "absent", "-o", "p.png"});
        row("--around does not apply", {"plot", "flame", example, "--around", "main", "-o", "p.png"});
        row("gone/s.pclens: cannot write", {"convert", example, "-o", "gone/s.pclens"});
    }

    void mistakesGetStatusTwoAndACause()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QByteArray, cause);
        const Outcome outcome = Workshop().attempt(QStringList{PCLENS_PROGRAM} + arguments);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.errors.contains(cause), outcome.errors);
        QVERIFY(outcome.output.isEmpty());
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
