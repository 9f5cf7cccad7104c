// Functions of one name, from the input or the binary to tables, filters, exports and comparisons.

#include "core/align/line_up.h"
#include "core/analysis/baseline.h"
#include "core/analysis/compare/comparison.h"
#include "core/formats/frame_names.h"
#include "core/model/namesakes.h"
#include "core/model/profile_builder.h"
#include "core/present/comparison/plots.h"
#include "core/present/comparison/report.h"
#include "core/present/report.h"
#include "core/present/stacks/export.h"
#include "core/query/figure.h"
#include "core/query/row_label.h"
#include "core/support/text.h"
#include "core/symbols/lambda_names.h"
#include "core/symbols/symbolize.h"
#include "tests/core/symbols/binutils.h"
#include "tests/core/text_formats/figures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

using namespace pclens;
using namespace pclens::test;

namespace {

using Sources = std::map<std::string, std::string>;

/// WORK(n) is n instructions that nothing else has, and each of them is taken to be sampled once.
const std::string prelude = R"code(
#if defined(__aarch64__)
#define WORK(n) __asm__ volatile(".rept " #n "\nyield\n.endr")
#else
#define WORK(n) __asm__ volatile(".rept " #n "\npause\n.endr")
#endif
#define INLINE __attribute__((always_inline))
#define KEEP __attribute__((noinline))
)code";

Metric firstMetric(const Dataset& dataset)
{
    return rawMetric(*dataset.profile, EventId(0));
}

Table functionsOf(const Dataset& dataset, Shape shape = Shape::Self, const Scope& scope = {})
{
    return tableOf(dataset, {{firstMetric(dataset)}, scope, {Key::Function}, shape});
}

/// "TITLE=VALUE" for each top row, sorted.
QStringList titlesOf(const Table& table)
{
    QStringList lines;
    for (const RowId row : table.topRows()) {
        if (const double value = table.value(row, 0, table.mainCost()).value_or(0); value != 0)
            lines << QString("%1=%2").arg(labelOf(table, row).title().c_str()).arg(value);
    }
    lines.sort();
    return lines;
}

QStringList titlesOf(const Dataset& dataset)
{
    return titlesOf(functionsOf(dataset));
}

QList<double> valuesOf(const Dataset& dataset)
{
    QList<double> values;
    for (const QString& line : titlesOf(dataset))
        values << line.section('=', -1).toDouble();
    std::ranges::sort(values);
    return values;
}

double totalWhere(const Dataset& dataset, const std::string& filter)
{
    return functionsOf(dataset, Shape::Self, {parsePcFilter(filter)}).value(totalRow, 0).value_or(0);
}

Comparison compared(const Dataset& before, const Dataset& after, const ComparisonRequest& request = {})
{
    Progress progress;
    return compareRuns({{"before", before}, {"after", after}}, request, progress);
}

/// "TITLE BEFORE>AFTER" for each row, sorted.
QStringList changesOf(const std::vector<ComparedRow>& rows)
{
    QStringList lines;
    const auto text = [](const std::optional<LabelTally>& tally) {
        return tally ? QString::number(tally->level) : "-";
    };
    for (const ComparedRow& row : rows)
        lines << row.title().c_str() + (' ' + text(row.tallies.front()) + '>' + text(row.tallies.back()));
    lines.sort();
    return lines;
}

} // namespace

class NamesakesTest : public QObject {
    Q_OBJECT

    Workshop shop_;
    Progress progress_;

    Dataset opened(const std::string& text) { return openDataset(shop_.write("input", text)); }

    /// Compiles all of `sources` but the headers in `folder`.
    Dataset built(const Sources& sources, const QString& compiler, const std::string& folder = "build",
                  SymbolDetail detail = {})
    {
        const std::string binary = shop_.path(folder + "/program");
        QStringList command = compiler.split(' ');
        command << "-O2" << "-include" << shop_.write("prelude.h", prelude).c_str();
        QStringList paths;
        for (const auto& [name, text] : sources) {
            if (const std::string path = shop_.write(join({folder, name}, "/"), text); !name.ends_with(".h"))
                paths << path.c_str();
        }
        // Sources of one name that are compiled together would share a .dwo file.
        for (QString& path : paths) {
            shop_.run(command + QStringList{"-c", path, "-o", path + ".o"});
            path += ".o";
        }
        command << paths << "-o" << binary.c_str();
        shop_.run(command);

        ProfileBuilder builder;
        Profile& profile = builder.profile();
        Event& event = profile.events[profile.events.add({"cycles"})];
        const ThreadId thread = profile.threads.add({1, "program", profile.processes.add({1, "program"})});
        const ModuleId module = builder.module({"program", ModuleKind::File, binary});
        for (const Disassembled& one : objdump(shop_, binary)) {
            if (one.text.startsWith("pause") || one.text.startsWith("yield"))
                event.samples.add({1, builder.stack({}, builder.pc({one.offset, module})), noTime, thread});
        }
        const auto made = std::make_shared<Profile>(std::move(builder).finish());
        return {made, std::make_shared<CodeMap>(symbolize(*made, {}, detail, progress_))};
    }

    /// Each row's filter passes that row alone, and the rows survive both exports.
    void checkEverywhere(const Dataset& dataset)
    {
        const Table table = functionsOf(dataset);
        for (const RowId row : table.topRows()) {
            const std::string filter = filterOf(table, row).text();
            QCOMPARE(totalWhere(dataset, filter), table.value(row, 0));
            QCOMPARE(placeInFilter(filter), labelOf(table, row).place);
            const Scope focus{.edits = {{StackEdit::Kind::Focus, functionFilterOf(table, row)}}};
            QCOMPARE(functionsOf(dataset, Shape::TopDown, focus).topRows().size(), 1U);
        }
        (void)writeFolded(dataset, firstMetric(dataset), {}, shop_.path("out.folded"), progress_);
        QCOMPARE(valuesOf(opened(shop_.read("out.folded") + "caller;callee 0\n")), valuesOf(dataset));
        (void)writePprof(dataset, {firstMetric(dataset)}, {}, shop_.path("out.pb.gz"), progress_);
        QCOMPARE(valuesOf(opened(shop_.run({"gzip", "-dc", "out.pb.gz"}).toStdString())), valuesOf(dataset));
    }

    static void addCompilers()
    {
        QTest::addColumn<QString>("compiler");
        for (const char* compiler :
             {"g++ -g", "g++ -g -flto", "g++ -g -gsplit-dwarf", "clang++ -g", "clang++ -gdwarf-4 -gsplit-dwarf"})
            QTest::newRow(compiler) << compiler;
    }

private slots:
    void splitsFrames_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("parts");
        const auto row = [](const char* text, const char* parts = nullptr) {
            QTest::newRow(text) << text << (parts ? parts : text + QString("||0"));
        };
        row("f (file.py:12)", "f|file.py|12");
        row("f (lib/file.py)", "f|lib/file.py|0");
        row("<module> (<frozen importlib._bootstrap>:3)", "<module>|<frozen importlib._bootstrap>|3");
        row("g(int) (C:\\Program Files (x86)\\a.cpp:7:19)", "g(int)|C:\\Program Files (x86)\\a.cpp|7");
        row("Foo.bar(Foo.java:5)", "Foo.bar|Foo.java|5");
        row("block in each - app/a.rb:9", "block in each|app/a.rb|9");
        row("f(std::vector<int>)");
        row("f(a.b)");
        row("thread (0x7F3A)");
        row("memcpy (libc.so.6)");
        row("main (.cold)");
        row("Foo.bar (java.lang.String)");
        row("(a.py:1)");
        row("GC - minor");
    }

    void splitsFrames()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, parts);
        const std::string whole = text.toStdString();
        const FrameText frame = splitFrameText(whole);
        QCOMPARE(join({std::string(frame.function), std::string(frame.file), std::to_string(frame.line)}, "|"),
                 parts.toStdString());
    }

    void foldedFramesHaveFilesAndLines()
    {
        const std::string text =
            "main (m.py:1);<lambda> (m.py:4) 1\nmain (m.py:1);<lambda> (m.py:8) 2\n"
            "main (m.py:1);f (a.py:3) 4\nmain (m.py:1);f (a.py:5) 8\n"
            "main (m.py:1);f (lib/a.py:3) 16\nmain (m.py:2);f (x (1)/b.py:3) 32\nmain (m.py:2);f 64\n";
        const Dataset dataset = opened(text);
        QCOMPARE(titlesOf(dataset), QStringList({"f (a.py)=12", "f (b.py)=32", "f (lib/a.py)=16", "f=64",
                                                 "{lambda at m.py:4}=1", "{lambda at m.py:8}=2"}));
        QCOMPARE(totalWhere(dataset, "file=\"a.py\" and line=5"), 8);
        QCOMPARE(totalWhere(dataset, "function=\"f\""), 124);
        QCOMPARE(totalWhere(dataset, "under=\"f (b.py)|f (lib/*)\""), 48);
        checkEverywhere(dataset);
        QVERIFY(shop_.read("out.folded").find("main (m.py:1);f (a.py:5) 8\n") != std::string::npos);

        const Table table = functionsOf(dataset);
        const QJsonObject second = QJsonDocument::fromJson(jsonReport(table, table.topRows()).c_str())
                                       .object()["rows"]
                                       .toArray()[1]
                                       .toObject();
        QCOMPARE(second["name"].toString(), "f");
        QCOMPARE(second["file"].toString(), "x (1)/b.py");
        QVERIFY(QString(textReport(table, table.topRows()).c_str()).contains("f (lib/a.py)\n"));
        QVERIFY(QString(csvReport(table, table.topRows()).c_str()).contains(",lib/a.py\n"));
    }

    void namesInTextAreDemangled()
    {
        // As c++filt and rustfilt give them.
        QCOMPARE(
            titlesOf(opened("main;_ZN3geo4areaEd 1\nmain;geo::area(double) 2\nmain;libm.so`_Z1fv_[i] 4\nmain;__Z1gv 8\n"
                            "main;a::_$LT$T$GT$::b::h0123456789abcdef 16\nmain;my_Z1fv 32\nmain;_RTLD_x 64\n")),
            QStringList(
                {"_RTLD_x=64", "a::<T>::b=16", "g()=8", "geo::area(double)=3", "libm.so`f()_[i]=4", "my_Z1fv=32"}));
        QCOMPARE(titlesOf(opened("events: Ir\nfn=_Z1fv\n1 5\nfn=_Z1fv'2\n1 3\n")), QStringList({"f()'2=3", "f()=5"}));
        QCOMPARE(titlesOf(opened("a 1 1.0: 7 cycles:\n\t401000 _Z1fi+0x4 (/no/a)\n\n")), QStringList("f(int)=7"));
    }

    void longNamesAreDemangled()
    {
        std::string mangled = "_Z5relaxIJ";
        std::vector<std::string> types;
        for (int index = 1000; index < 1400; ++index) {
            types.push_back("BoundaryCondition" + std::to_string(index));
            mangled += "21" + types.back();
        }
        QCOMPARE(symbols::demangle(mangled + "EEvl"), "void relax<" + join(types, ", ") + ">(long)");
        const std::string tooDeep = "_Z1f" + std::string(200'000, 'P') + 'i';
        QCOMPARE(symbols::demangle(tooDeep), tooDeep);
    }

    void namesLambdas()
    {
        const auto named = [](const char* name) { return symbols::withLambdaPlace(name, "/src/a.cpp", 7); };
        QCOMPARE(named("main::{lambda(long)#2}::operator()(long) const [clone .cold]"),
                 "main::{lambda at a.cpp:7} [clone .cold]");
        QCOMPARE(named("auto (anonymous namespace)::f<a, b>(int)::$_3::operator()<int>(int) const"),
                 "(anonymous namespace)::f<a, b>::{lambda at a.cpp:7}");
        QCOMPARE(
            named("A::operator<(A const&) const::{lambda()#1}::operator()() const::{lambda()#1}::operator()() const"),
            "A::operator<::{lambda at a.cpp:7}");
        QCOMPARE(named("app::run::{{closure}}::{{closure}}"), "app::run::{closure at a.cpp:7}");
        for (const char* other :
             {"Less::operator()(int, int) const", "void apply<main::{lambda()#1}>(main::{lambda()#1})",
              "Wrapper<main::$_0>::operator()() const"})
            QCOMPARE(named(other), other);
    }

    void callgrindFunctionsHaveFiles()
    {
        const Dataset dataset =
            opened("events: ns\nfl=main.c\nfn=main\n1 1\ncfi=a.c\ncfn=helper\ncalls=1 1\n2 730\n"
                   "cfi=b.c\ncfn=helper\ncalls=1 1\n3 200\ncfi=b.c\ncfn=lone\ncalls=1 1\n4 50\n"
                   "fl=a.c\nfn=helper\n3 700\nfi=inline.h\n9 30\nfl=b.c\nfn=helper\n8 200\nfn=lone\n9 50\n");
        QCOMPARE(titlesOf(functionsOf(dataset, Shape::Inclusive)),
                 QStringList({"helper (a.c)=730", "helper (b.c)=200", "lone=50", "main=981"}));
        checkEverywhere(dataset);
        // Cachegrind lists a function under each file that has lines of it.
        QCOMPARE(titlesOf(opened("cmd: ./a\nevents: Ir\nfl=a.c\nfn=f\n1 1\nfn=main\n2 2\nfl=b.c\nfn=f\n1 4\n"
                                 "fl=inline.h\nfn=main\n3 8\nsummary: 15\n")),
                 QStringList({"f (a.c)=1", "f (b.c)=4", "main=10"}));
    }

    void xdebugHasUnits()
    {
        for (const char* text :
             {"creator: xdebug 3.2.0\nevents: Time_(10ns) Memory_(bytes)\nfl=a.php\nfn={main}\n1 12000000 3840\n",
              "creator: xdebug 2.9.8\nevents: Time Memory\nfl=a.php\nfn={main}\n1 120000 3840\n"}) {
            const Dataset dataset = opened(text);
            const std::vector metrics{firstMetric(dataset), rawMetric(*dataset.profile, EventId(1))};
            (void)writePprof(dataset, metrics, {}, shop_.path("out.pb.gz"), progress_);
            for (const Dataset& each : {dataset, opened(shop_.run({"gzip", "-dc", "out.pb.gz"}).toStdString())}) {
                const Table table = tableOf(each, {{firstMetric(each), rawMetric(*each.profile, EventId(1))}});
                QCOMPARE(formatValue(*table.value(totalRow, 0), table.metrics()[0].unit, 3), "120 ms");
                QCOMPARE(formatValue(*table.value(totalRow, 1), table.metrics()[1].unit, 3), "3.84 kB");
            }
        }
    }

    void lambdasHavePlaces_data() { addCompilers(); }

    void lambdasHavePlaces()
    {
        QFETCH(const QString, compiler);
        const Sources sources{{"a.cpp", "int main() {\n"
                                        "auto a = []() INLINE { WORK(1); };\n"
                                        "auto b = []() KEEP { WORK(4); };\n"
                                        "auto c = []() INLINE { WORK(8); }; auto d = []() INLINE { WORK(16); };\n"
                                        "a(); b(); a(); c(); d(); }\n"}};
        const Dataset dataset = built(sources, compiler);
        QStringList titles = titlesOf(dataset);
        titles.replaceInStrings(QRegularExpression(" \\[clone.*\\]"), "");
        QCOMPARE(titles, QStringList({"main::{lambda #2 at a.cpp:4}=16", "main::{lambda at a.cpp:2}=2",
                                      "main::{lambda at a.cpp:3}=4", "main::{lambda at a.cpp:4}=8"}));
        checkEverywhere(dataset);
        QCOMPARE(titlesOf(built(sources, compiler, "build", {false, false})).filter("{lambda at a.cpp:3}").size(), 1);
    }

    void lambdasWithoutTypesArePlacedByTheirCode()
    {
        const Sources sources{
            {"a.cpp",
             "int main() {\nauto a = []() INLINE { WORK(1); };\nauto b = []() INLINE { WORK(4); };\na(); b(); }\n"}};
        QCOMPARE(titlesOf(built(sources, "g++ -g1")), QStringList({"{lambda at a.cpp:2}=1", "{lambda at a.cpp:3}=4"}));
        QCOMPARE(titlesOf(built(sources, "clang++ -gline-tables-only")),
                 QStringList({"operator() (a.cpp:2)=1", "operator() (a.cpp:3)=4"}));
    }

    void namesakesInABinaryStayApart_data()
    {
        addCompilers();
        QTest::newRow("few tables") << "g++ -g1";
        QTest::newRow("line tables only") << "clang++ -gline-tables-only";
    }

    void namesakesInABinaryStayApart()
    {
        QFETCH(const QString, compiler);
        const Sources sources{
            {"shapes.h", "struct A { INLINE void update() { WORK(1); } };\n"
                         "struct B { INLINE void update() { WORK(3); } };\n"
                         "static inline INLINE void shared() { WORK(5); }\n"},
            {"one/util.cpp", "#include \"../shapes.h\"\nstatic inline INLINE void helper() { WORK(20); }\nvoid two();\n"
                             "int main() { A().update(); B().update(); shared(); helper(); two(); }\n"},
            {"two/util.cpp", "#include \"../shapes.h\"\nstatic inline INLINE void helper() { WORK(40); }\n"
                             "KEEP void two() { B().update(); A().update(); shared(); helper(); }\n"}};
        const Dataset dataset = built(sources, compiler);
        QCOMPARE(valuesOf(dataset), QList<double>({2, 6, 10, 20, 40}));
        QCOMPARE(totalWhere(dataset, "function=\"helper (two/util.cpp)\""), 40);
        if (compiler.contains("line-tables"))
            QVERIFY(titlesOf(dataset).contains("update (shapes.h:2)=6"));
        checkEverywhere(dataset);
    }

    void staticFunctionsHaveFiles()
    {
        const Sources sources{{"shared.h", "static KEEP void shared(void) { WORK(1); }\n"},
                              {"a.c",
                               "#include \"shared.h\"\nstatic KEEP void helper(void) { WORK(4); }\nvoid b(void);\n"
                               "int main(void) { shared(); helper(); b(); }\n"},
                              {"b.c", "#include \"shared.h\"\nstatic KEEP void helper(void) { WORK(8); }\n"
                                      "void b(void) { shared(); helper(); }\n"}};
        for (const char* compiler : {"gcc -g", "clang -gline-tables-only"}) {
            for (const SymbolDetail detail : {SymbolDetail(), SymbolDetail{false, false}})
                QCOMPARE(titlesOf(built(sources, compiler, "build", detail)),
                         QStringList({"helper (a.c)=4", "helper (b.c)=8", "shared=2"}));
        }
        // Without DWARF, the symbol table names each unit's file.
        const Dataset plain = built(sources, "gcc");
        QCOMPARE(titlesOf(plain),
                 QStringList({"helper (a.c)=4", "helper (b.c)=8", "shared (a.c)=1", "shared (b.c)=1"}));
        checkEverywhere(plain);
    }

    void buildsLineUp_data() { addCompilers(); }

    void buildsLineUp()
    {
        QFETCH(const QString, compiler);
        // In the second build the first lambda does not run, the second stands on its line and is not inlined, and
        // a function has moved to another file.
        const Dataset before =
            built({{"a.cpp", "static inline INLINE void helper() { WORK(1); } void b();\nint main() {\n\n"
                             "auto x = []() INLINE { WORK(2); };\nauto y = []() INLINE { WORK(3); };\n"
                             "x(); y(); helper(); b(); }\nKEEP void moved() { WORK(5); }\n"},
                   {"b.cpp", "static inline INLINE void helper() { WORK(4); } void moved();\n"
                             "KEEP void b() { helper(); moved(); }\n"}},
                  compiler, "old");
        const Dataset after = built(
            {{"src/a.cpp", "static inline INLINE void helper() { WORK(10); } void b();\nint main() {\n"
                           "auto x = []() INLINE { __asm__ volatile(\"nop\"); };\nauto y = []() KEEP { WORK(30); };\n"
                           "x(); y(); helper(); b(); }\n"},
             {"src/b.cpp", "\n\nstatic inline INLINE void helper() { WORK(40); }\n"
                           "KEEP void moved() { WORK(50); } KEEP void b() { helper(); moved(); }\n"}},
            compiler, "new");
        QStringList changes = changesOf(compared(before, after).rows);
        changes.replaceInStrings("()", "");
        QCOMPARE(changes, QStringList({"helper (a.cpp) 1>10", "helper (b.cpp) 4>40", "main::{lambda at a.cpp:4} 2>-",
                                       "main::{lambda at a.cpp:5} 3>30", "moved 5>50"}));

        ComparisonRequest request;
        request.scope.where =
            parsePcFilter("function=\"main::{lambda at a.cpp:5}\" or function=\"helper (old/b.cpp)\"");
        QCOMPARE(changesOf({*compared(before, after, request).total}), QStringList("[total] 7>70"));
    }

    void scriptsLineUp()
    {
        const Dataset before = opened("m;f (/v1/a/util.py:3) 1\nm;f (/v1/b/util.py:3) 2\nm;g (/v1/reader.py:1) 4\n");
        const Dataset after = opened("m;f (/v2/b/util.py:8) 20\nm;f (/v2/a/util.py:9) 10\nm;g (/v2/writer.py:1) 4\n");
        const QStringList expected{"f (a/util.py) 1>10", "f (b/util.py) 2>20", "g (reader.py) 4>-",
                                   "g (writer.py) ->4"};
        const Comparison comparison = compared(before, after);
        QCOMPARE(changesOf(comparison.rows), expected);
        QVERIFY(QString(jsonReport(comparison, 0).c_str()).contains("\"/v1/b/util.py\""));

        std::vector<ComparedRow> leaves;
        const Table tree = callTreeOf({{"before", before}, {"after", after}}, {}, progress_);
        for (const RowId leaf : tree.rows[tree.topRows().front()].children)
            leaves.push_back(comparedRowOf(tree, leaf));
        QCOMPARE(changesOf(leaves), expected);

        const ComparisonRequest lines{.by = Key::Line, .within = ComparedFunction{"f", "", "b/util.py"}};
        QCOMPARE(changesOf({*compared(before, after, lines).total}), QStringList("[total] 2>20"));
    }

    void positionsPairByTheFewestEdits()
    {
        using Lines = std::vector<uint64_t>;
        using Partners = std::vector<std::optional<size_t>>;
        QCOMPARE(pairByPosition(Lines{10, 20, 35}, Lines{12, 37}), (Partners{0, 2}));
        QCOMPARE(pairByPosition(Lines{10, 20}, Lines{10, 15, 20}), (Partners{0, std::nullopt, 1}));
        QCOMPARE(pairByPosition(Lines{10, 20}, Lines{9, 16, 26}), (Partners{std::nullopt, 0, 1}));
        QCOMPARE(pairByPosition(Lines{}, Lines{9}), Partners(1));
    }
};

QTEST_GUILESS_MAIN(NamesakesTest)
#include "namesakes_test.moc"
