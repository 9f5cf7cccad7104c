// Keys that only this test knows, each of which is one entry and its column, on their way through the whole program.

#include "app/cli/options.h"
#include "app/start_up.h"
#include "core/align/merger.h"
#include "core/analysis/compare/comparison.h"
#include "core/metrics/completion.h"
#include "core/present/report.h"
#include "core/query/row_label.h"
#include "core/query/run_query.h"
#include "core/session/analysis.h"
#include "tests/app/user.h"
#include "tests/support/text_profile.h"
#include "widgets/table/table_view.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace pclens;
using namespace pclens::test;

namespace {

using Figures = std::map<std::string, double>;

constexpr DiagnosticKind noReasons{"no-reasons", Severity::Warning, "Nothing has a reason.", ""};

/// Ten lines of source.
Dimension blocks()
{
    return {.word = "block",
            .title = "Block",
            .noun = "block",
            .plural = "%Ln block(s)",
            .idOfSite = [](const KeyValue& site) { return Dimension::SiteId{site.frame().line / 10}; },
            .name = [](const KeyValue& value) { return "block " + std::to_string(value.frame().line / 10); },
            .describe = [](const KeyValue& value,
                           KeyLabel& label) { label.others["start"] = std::to_string(value.frame().line / 10 * 10); },
            .fields = {{"start", "Start", true}}};
}

Dimension reasons()
{
    return {.word = "wait-reason",
            .title = "Reason",
            .noun = "reason",
            .plural = "%Ln reason(s)",
            .basis = Dimension::Basis::Column,
            .presence = [](const Dataset& dataset) {
                return Presence{dataset.profile->columnValues.contains("wait-reason"), &noReasons};
            }};
}

/// Its values get their names only from the code map.
Dimension culprits()
{
    return {.word = "culprit",
            .title = "Culprit",
            .noun = "culprit",
            .plural = "%Ln culprit(s)",
            .basis = Dimension::Basis::Column,
            .name = [](const KeyValue& value) {
                const ColumnValue& own = columnValues(value.profile(), *keyNamed("culprit"))[value.index];
                if (!own.stack)
                    return own.name;
                const CodeMap& code = value.code();
                const FrameId frame = code.locations[locationOf(value.profile().stacks[own.stack].pc)].frame;
                return code.functions[code.frames[frame].function].name + " in " +
                       value.profile().threads[own.thread].name;
            }};
}

/// sample    0  1  2  3  4  5  6  7  8  9
/// function  f  f  f  f  f  g  g  g  h  h
/// reason    -  L  I  L  -  L  I  L  -  L
/// culprit   h  h  h  -  -  -  -  -  -  -
Dataset drawn(const std::string& period = "1")
{
    TextProfile text("main;f 5 line=a.c:12 thread=x:1 time=1 period=" + period +
                     "\nmain;g 3 line=a.c:17 thread=y:2 time=2 period=" + period +
                     "\nmain;h 2 line=a.c:25 thread=y:2 time=3 period=" + period);
    Samples& samples = text.profile.events[EventId(0)].samples;
    text.profile.columnValues["wait-reason"] = {{}, {"lock"}, {"io"}, {"lock"}};
    samples.columns["wait-reason"] = Column<uint32_t>({0, 1, 2, 3, 0, 1, 2, 3, 0, 1});
    text.profile.columnValues["culprit"] = {{}, {.stack = samples.stack[9], .thread = samples.thread[9]}};
    samples.columns["culprit"] = Column<uint32_t>({1, 1, 1, 0, 0, 0, 0, 0, 0, 0});
    return text.dataset();
}

Table tableOf(const Dataset& dataset, const char* by, const std::string& where = "", Shape shape = Shape::Self,
              ScanCache* cache = nullptr)
{
    Progress progress;
    return runQuery(dataset,
                    {.metrics = rawMetrics(*dataset.profile),
                     .scope = {.where = where.empty() ? PcFilter() : parsePcFilter(where)},
                     .keys = {*keyNamed(by)},
                     .shape = shape},
                    progress, cache);
}

Figures figuresOf(const Table& table)
{
    Figures figures;
    for (const RowId row : table.topRows())
        figures[nameOf(table, row)] = *table.value(row, 0, table.mainCost());
    return figures;
}

Figures figuresOf(const Dataset& dataset, const char* by, const std::string& where = "", ScanCache* cache = nullptr)
{
    return figuresOf(tableOf(dataset, by, where, Shape::Self, cache));
}

} // namespace

class DimensionTest : public QObject {
    Q_OBJECT

    Workshop home_;

private slots:
    void initTestCase()
    {
        prepareApplicationIn(home_);
        for (const Dimension& dimension : {blocks(), reasons(), culprits()})
            addDimension(dimension);
    }

    void theBuiltInEntriesAreUnderTheirKeys()
    {
        const std::map<Key, std::string_view> words{{Key::Kernel, "kernel"},     {Key::User, "user"},
                                                    {Key::Under, "under"},       {Key::Module, "module"},
                                                    {Key::Function, "function"}, {Key::File, "file"},
                                                    {Key::Line, "line"},         {Key::Pc, "pc"},
                                                    {Key::Class, "class"},       {Key::Thread, "thread"},
                                                    {Key::Process, "process"},   {Key::Source, "source"},
                                                    {Key::Label, "label"},       {Key::Cpu, "cpu"},
                                                    {Key::Slice, "time"},        {Key::Loop, "loop"},
                                                    {Key::Wait, "wait"},         {Key::Waker, "waker"},
                                                    {Key::Branch, "branch"},     {Key::Level, "level"},
                                                    {Key::Data, "data"},         {Key::CacheLine, "cache-line"}};
        QCOMPARE(builtInDimensions().size(), words.size());
        for (const auto& [key, word] : words)
            QCOMPARE(wordOf(key), word);
        QVERIFY(!keyNamed("under"));
    }

    void theyMakeRows()
    {
        const Dataset dataset = drawn();
        QCOMPARE(figuresOf(dataset, "block"), (Figures{{"block 1", 8}, {"block 2", 2}}));
        QCOMPARE(figuresOf(tableOf(dataset, "block", "", Shape::Inclusive)),
                 (Figures{{"block 0", 10}, {"block 1", 8}, {"block 2", 2}}));
        QCOMPARE(figuresOf(dataset, "wait-reason"), (Figures{{"[unknown]", 3}, {"io", 2}, {"lock", 5}}));
        QCOMPARE(figuresOf(dataset, "culprit"), (Figures{{"[unknown]", 7}, {"h in y", 3}}));
    }

    void aColumnIsSlicedInTime()
    {
        const Dataset dataset = drawn();
        Progress progress;
        const Table table = runQuery(dataset,
                                     {.metrics = rawMetrics(*dataset.profile),
                                      .keys = {*keyNamed("wait-reason"), Key::Slice},
                                      .grid = {.width = 1'000'000'000, .count = 3}},
                                     progress);
        const RowId lock = table.topRows().front();
        QCOMPARE(nameOf(table, lock), "lock");
        std::vector<double> values;
        for (const RowId slice : table.rows[lock].children)
            values.push_back(*table.value(slice, 0));
        QCOMPARE(values, (std::vector<double>{2, 2, 1}));
    }

    void theyFilter()
    {
        const Dataset dataset = drawn();
        ScanCache cache;
        const auto figures = [&](const char* by, const char* where) { return figuresOf(dataset, by, where, &cache); };
        QCOMPARE(figures("function", R"(block="* 1")"), (Figures{{"f", 5}, {"g", 3}}));
        QCOMPARE(figures("function", "wait-reason=lock"), (Figures{{"f", 2}, {"g", 2}, {"h", 1}}));
        QCOMPARE(figures("function", "not wait-reason=lock"), (Figures{{"f", 3}, {"g", 1}, {"h", 1}}));
        QCOMPARE(figures("wait-reason", R"(block="block 1" and thread=y)"), (Figures{{"io", 1}, {"lock", 2}}));
        QCOMPARE(figures("thread", R"(wait-reason=io or culprit="h in *")"), (Figures{{"x", 3}, {"y", 1}}));
        QCOMPARE(figures("culprit", "wait-reason=lock and time=0..1.5"), (Figures{{"[unknown]", 3}, {"h in y", 1}}));
    }

    void aRowsFilterPassesJustItsSamples()
    {
        const Dataset dataset = drawn();
        for (const char* by : {"block", "wait-reason", "culprit"}) {
            const Table table = tableOf(dataset, by);
            for (const RowId row : table.topRows())
                QCOMPARE(figuresOf(dataset, by, filterOf(table, row).text()),
                         (Figures{{nameOf(table, row), *table.value(row, 0)}}));
        }
    }

    void whatIsAskedInVainIsPointedOut()
    {
        QVERIFY(tableOf(drawn(), "wait-reason", R"(block="block 2" or wait-reason=io)").diagnostics.all().empty());
        for (const char* where : {R"(block="block 7")", "wait-reason=sleep"})
            QVERIFY(tableOf(drawn(), "function", where).diagnostics.find("filter-matches-nothing"));
        const Table without = tableOf(datasetFrom("f 4"), "wait-reason");
        QCOMPARE(figuresOf(without), (Figures{{"[unknown]", 4}}));
        QVERIFY(without.diagnostics.find("no-reasons"));
    }

    void anEditorOffersThem()
    {
        const Dataset dataset = drawn();
        const auto offers = [&](const char* text) {
            return complete(text, Grammar::Filter, Catalog(*dataset.profile), *dataset.code).candidates;
        };
        QCOMPARE(offers("wait-r"), std::vector<std::string>{"wait-reason="});
        QCOMPARE(offers("wait-reason=lo"), std::vector<std::string>{R"("lock")"});
    }

    void theCommandLineTakesThem()
    {
        using Words = std::vector<std::string>;
        for (const std::string by : {"block", "wait-reason"}) {
            for (Words words : {Words{"report", "f"}, Words{"compare", "a=f", "b=g"},
                                Words{"plot", "histogram", "f", "-o", "f.png"}}) {
                words.insert(words.begin(), "pclens");
                words.insert(words.end(), {"--by", by});
                std::vector<char*> arguments;
                for (std::string& word : words)
                    arguments.push_back(word.data());
                int status = 0;
                const auto options = cli::parseOptions(static_cast<int>(arguments.size()), arguments.data(), status);
                QVERIFY(options);
                QCOMPARE(options->by, by);
            }
        }
    }

    void runsAreComparedByThem()
    {
        Progress progress;
        const auto levelsBy = [&](const char* by) {
            std::map<std::string, std::pair<double, double>> levels;
            const Comparison comparison =
                compareRuns({{"old", drawn()}, {"new", drawn("3")}}, {.by = *keyNamed(by)}, progress);
            for (const ComparedRow& row : comparison.rows)
                levels[row.name] = {row.tallies.front()->level, row.tallies.back()->level};
            return levels;
        };
        using Levels = decltype(levelsBy(""));
        QCOMPARE(levelsBy("block"), (Levels{{"block 1", {8, 24}}, {"block 2", {2, 6}}}));
        QCOMPARE(levelsBy("wait-reason"), (Levels{{"[unknown]", {3, 9}}, {"io", {2, 6}}, {"lock", {5, 15}}}));
    }

    void aBaselineIsJoinedByThem()
    {
        const Dataset after = drawn("3");
        const auto baseline = baselineOf({{"old", drawn()}}, "old", after, {});
        const auto beforeBy = [&](const char* by, const char* where) {
            Progress progress;
            const Query query{rawMetrics(*after.profile), {parsePcFilter(where)}, {*keyNamed(by)}};
            const Table table = runQuery(after, query, baseline.get(), 0, progress);
            Figures figures;
            for (const RowId row : table.topRows())
                figures[nameOf(table, row)] = changeOf(table, row).value().before.value();
            return figures;
        };
        QCOMPARE(beforeBy("block", "wait-reason=lock"), (Figures{{"block 1", 4}, {"block 2", 1}}));
        QCOMPARE(beforeBy("wait-reason", R"(block="block 2")"), (Figures{{"[unknown]", 1}, {"lock", 1}}));
    }

    void reportsHaveTheirNamesAndFields()
    {
        for (const auto& [by, name, value] : {std::tuple("block", "block 1", 8), {"wait-reason", "lock", 5}}) {
            const Table table = tableOf(drawn(), by);
            const QJsonValue row = QJsonDocument::fromJson(jsonReport(table, table.topRows()).c_str())["rows"][0];
            QCOMPARE(row["name"].toString(), name);
            QCOMPARE(row["values"][0].toInt(), value);
            const QStringList lines = QString::fromStdString(csvReport(table, table.topRows())).split('\n');
            const QStringList heads = lines[0].split(',');
            const QStringList cells = lines[1].split(',');
            QCOMPARE(cells.front(), name);
            QCOMPARE(cells.value(heads.indexOf("samples")).toInt(), value);
            const bool hasStart = QString(by) == "block";
            QCOMPARE(row["start"].toInt(), hasStart ? 10 : 0);
            QCOMPARE(cells.value(heads.indexOf("start")), hasStart ? "10" : "");
        }
    }

    void mergingKeepsTheirColumns()
    {
        Merger merger;
        merger.add(datasetFrom("k 1 time=1"), "before");
        merger.add(drawn(), "one");
        merger.add(datasetFrom("k 2 time=1"), "between");
        merger.add(drawn("10"), "two");
        const Dataset merged = std::move(merger).finish();
        QCOMPARE(findFault(*merged.profile), "");
        QCOMPARE(figuresOf(merged, "wait-reason"), (Figures{{"[unknown]", 36}, {"io", 22}, {"lock", 55}}));
        QCOMPARE(figuresOf(merged, "culprit", "source=two"), (Figures{{"[unknown]", 70}, {"h in y", 30}}));
    }

    void aSessionKeepsThem()
    {
        const Workshop shop;
        Analysis before;
        before.setSession({drawn()});
        for (const char* by : {"block", "wait-reason"}) {
            const Table table = tableOf(before.dataset(), by);
            const RowId row = table.topRows().front();
            const Subject subject{*keyNamed(by), nameOf(table, row), "", filterOf(table, row).text()};
            before.addFilter({.label = subject.name, .expression = subject.filter});
            before.setNote(subject, by);
            before.select(subject);
        }
        Progress progress;
        saveSession({before.dataset(), before.workspace()}, shop.path("s.pclens"), progress);
        Analysis after;
        after.setSession(loadSession(InputFile(shop.path("s.pclens"), progress), progress));
        QCOMPARE(after.selected(), (Subject{*keyNamed("wait-reason"), "lock", "", R"(wait-reason="lock")"}));
        const Note* note = after.noteOn({*keyNamed("block"), "block 1", "", R"(block="block 1")"});
        QVERIFY(note);
        QCOMPARE(note->text, "block");
        QCOMPARE(figuresOf(after.dataset(), "function", after.scope().where.text()), (Figures{{"f", 2}, {"g", 2}}));
        QCOMPARE(figuresOf(after.dataset(), "culprit"), (Figures{{"[unknown]", 7}, {"h in y", 3}}));
    }

    void theWindowOffersThem()
    {
        User user;
        user.controller().setSession({drawn()});
        QWidget* profile = user.show("profile");
        auto& table = user.find<TableView>({}, profile);
        user.choose(profile, "by", "Block");
        QCOMPARE(User::cell(table, "block 1", "samples"), "8");
        QCOMPARE(User::cell(table, "block 1", "Start"), "10");
        user.choose(profile, "by", "Reason");
        QCOMPARE(User::cell(table, "lock", "samples"), "5");
        User::clickRow(table, "lock");
        QCOMPARE(user.controller().selected().filter, R"(wait-reason="lock")");
        user.addFilter(R"(block="block 2")");
        QCOMPARE(User::cell(table, "lock", "samples"), "1");
    }

    void aColumnThatPointsNowhereIsAFault()
    {
        Profile profile = *drawn().profile;
        QCOMPARE(findFault(profile), "");
        profile.columnValues["wait-reason"].pop_back();
        QVERIFY(!findFault(profile).empty());
    }

    void appendingFillsTheColumnsThatOneSideLacks()
    {
        const Dataset dataset = drawn();
        const Samples plain = datasetFrom("f 2").profile->events[EventId(0)].samples;
        Samples all = plain;
        all.append(dataset.profile->events[EventId(0)].samples);
        all.append(plain);
        QVERIFY(std::ranges::equal(all.columns.at("wait-reason").values(),
                                   std::array{0U, 0U, 0U, 1U, 2U, 3U, 0U, 1U, 2U, 3U, 0U, 1U, 0U, 0U}));
    }
};

QTEST_MAIN(DimensionTest)
#include "dimension_test.moc"
