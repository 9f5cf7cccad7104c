#include "core/formats/formats.h"
#include "core/support/text.h"
#include "tests/support/workshop.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <fmt/core.h>

#include <map>
#include <random>

using namespace pclens;

namespace {

Dataset read(const std::string& text, const ReadOptions& options = {})
{
    static const test::Workshop workshop;
    Progress progress;
    Dataset dataset = readProfile(InputFile(workshop.write("input", text), progress), options, progress);
    if (const std::string fault = findFault(*dataset.profile) + findFault(*dataset.code, *dataset.profile);
        !fault.empty())
        throw std::logic_error(fault);
    return dataset;
}

const Function& functionOf(const Dataset& dataset, StackId stack)
{
    const CodeMap& code = *dataset.code;
    return code.functions[code.frames[code.locations[locationOf(dataset.profile->stacks[stack].pc)].frame].function];
}

using Series = std::map<std::string, std::vector<double>>;

Series seriesOf(const Dataset& dataset, std::string_view event)
{
    Series series;
    for (const Event& each : dataset.profile->events) {
        for (size_t i = 0; each.name == event && i < each.samples.size(); ++i)
            series[functionOf(dataset, each.samples.stack[i]).name].push_back(each.samples.weight[i]);
    }
    return series;
}

/// Like "time[ms] a=1 b=2; size 3 !not-numbers:1", or the error without the file's name.
QString outcome(const std::string& text, const ReadOptions& options = {})
try {
    const Dataset dataset = read(text, options);
    std::vector<std::string> events;
    for (const Event& event : dataset.profile->events) {
        std::string line = event.name + (event.unit.empty() ? "" : "[" + event.unit + "]");
        for (size_t i = 0; i < event.samples.size(); ++i) {
            const std::string& name = functionOf(dataset, event.samples.stack[i]).name;
            line += fmt::format(" {}{}", name == "[all]" ? "" : name + "=", event.samples.weight[i]);
        }
        events.push_back(line);
    }
    std::string result = (dataset.profile->holdsTimings ? "" : "no timings ") + join(events, "; ");
    for (const Diagnostic& diagnostic : dataset.profile->diagnostics.all())
        result += fmt::format(" !{}:{}", diagnostic.id, diagnostic.count);
    return QString::fromStdString(result);
} catch (const Error& error) {
    const QString message = error.what();
    return message.mid(message.indexOf("/input") + 6);
}

void row(const char* title, const QByteArray& text, const QString& expected)
{
    QTest::newRow(title) << text << expected;
}

void addColumns()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("expected");
}

ReadOptions decimal(char mark)
{
    return {.decimalMark = mark};
}

const std::string reorder = "reorder,jit:uni,undef,src_f32 dst_f32,,,1x32,";
const std::string call = "onednn_verbose,exec,cpu," + reorder;
const QString reorderName = "reorder 1x32 jit:uni exec cpu src_f32 dst_f32";

std::string benchmarks(const std::string& list)
{
    return R"({"context": {"num_cpus": 4}, "benchmarks": [)" + list + "]}";
}

} // namespace

class TimingsTest : public QObject {
    Q_OBJECT

private slots:
    void tablesAsPeopleSaveThem_data()
    {
        addColumns();
        const QString plain = "Initialize 177544 2000.25; Event Read Avg uS[us] 1094.5 7";
        row("padded", "Initialize, Event Read Avg uS\n177544.0,   1094.5\n2000.25, 7\n", plain);
        row("padded decimal commas", "Initialize, Event Read Avg uS\n177544,0,   1094,5\n2000,25, 7\n", plain);
        row("padded with tabs", "Initialize,\tEvent Read Avg uS\n177544.0,\t1094.5\n2000.25,\t7\n", plain);
        row("semicolons", "sep=;\nInitialize;Event Read Avg uS;\r\n177.544,0;1.094,5;\r\n;;\r\n2 000,25;7;", plain);
        row("tabs and CR", "Initialize\tEvent Read Avg uS\r177'544\t1,094.5\r\r2.00025e3\t+7\r", plain);
        row("quotes", "\"Initialize\",\"Event Read\nAvg uS\"\n\"177,544.0\",\"1094.5\"\n\"2,000.25\",7\n", plain);
        row("aligned", "Initialize  Event Read Avg uS\n  177544.0  1094.5\n# later\n   2000.25     7\n", plain);
        row("markdown", "| Initialize | Event Read Avg uS |\n|---|--:|\n| 177544 | 1094.5 |\n| 2000.25 | 7 |\n", plain);
        row("title", "Run 3, Tuesday\n\nInitialize,Event Read Avg uS\n177544,1094.5\n2000.25,7\n",
            plain + " !title-lines:1");
        row("details", "Threads:,4\nInitialize,Event Read Avg uS\n177544,1094.5\n2000.25,7\n",
            plain + " !title-lines:1");
        row("repeated header", "a,b\n1,2\na,b\n3,5\n", "a 1 3; b 2 5");
        row("header in a comment", "# made by hand\n# size time\n1 2\n3 5\n", "size 1 3; time 2 5");
        row("no header", "1.5;2\n3;-4\n", "column 1 1.5 3; column 2 2 -4");
        row("one value", "time\n7\n", "time 7");
        row("one column", "read time (ms)\n1 234,5\n7\n", "read time (ms)[ms] 1234.5 7");
        row("one bare column", "5\n0.125\n1.250\n", "column 1 5 0.125 1.25");
        row("names", "n-body ; 72.5 ; 0.0 \nfasta ; 3 ; 1 \n",
            "column 2 n-body=72.5 fasta=3; column 3 n-body=0 fasta=1");
        row("two names", "op,type,t\nadd,f32,1\n\"a,\"\"b\"\"\",i8,2\n", "t add f32=1 a,\"b\" i8=2");
        row("names with blanks", "name time (ms) n\nquick sort 1.5 2\nheap 3 4\n",
            "time (ms)[ms] quick sort=1.5 heap=3; n quick sort=2 heap=4");
        row("two columns of words", "name time\na 1\nb 2\n", "time a=1 b=2");
        row("no-break space", "name,t\na b,1\na\u00A0b,2\n", "t a b=1 a b=2");
        row("names and whole numbers", "a,1,5\nb,2,25\n", "column 2 a=1 b=2; column 3 a=5 b=25");
        row("dates", "when,name,t\n2024-01-31 10:00:01,a,1\n31.01.2024,a,2\n", "t a=1 a=2 !date-column:1");
        row("timestamps", "timestamp,t\n1700000000,1\n1700000001,2\n", "t 1 2 !date-column:1");
        row("units in cells", "name,t\na,1.5 ms\nb,2s\nc,250 µs\n", "t[ms] a=1.5 b=2000 c=0.25");
        row("row of units", "name,t,size\n,ms,bytes\na,1,2\n", "t[ms] a=1; size[bytes] a=2");
        row("rates", "MB/s,ns/op,items per sec\n1,2,3\n", "MB/s 1; ns/op[ns] 2; items per sec 3");
        row("column of units", "name,n,real_time,time_unit,bytes_per_second\na,1,5,us,7\nb,2,6,ms,8\n",
            "n a=1 b=2; real_time[us] a=5 b=6000; bytes_per_second a=7 b=8");
        row("paths like a PMU's event", "n,x,file,rows,t\n5,,data/a/,1000,12.50\n",
            "n data/a/=5; rows data/a/=1000; t data/a/=12.5");
        row("nanoseconds and a last comma", "time,t,\n1.123456789,5,\n", "time 1.123456789; t 5");
        row("equal headers", "t,t\n1,2\n", "t 1; t (column 2) 2");
        row("R", "\"x\",\"y\"\n\"a\",1,2\n", "x a=1; y a=2");
        row("numbered header", "size,1,2\n10,5,6\n20,7,8\n", "size 10 20; 1 5 7; 2 6 8 !numbered-header:1");
        row("events of perf as names", "name,count\ncycles,5\ninstructions,7\n", "count cycles=5 instructions=7");
        row("events of perf as last names", "count,name\n5,cycles\n7,a\n", "count cycles=5 a=7");

        row("percent", "name,cpu,%idle,hit (%)\na,99%,1.5,7\n",
            "cpu[percent] a=99; %idle[percent] a=1.5; hit (%)[percent] a=7");
        row("like perf stat", "run,impl,set,rows,t\n1,hash,small,1000,12.50\n",
            "run hash small=1; rows hash small=1000; t hash small=12.5");
        row("like perf stat without a unit", "run,x,impl,rows,t\n1,,hash,1000,100.00\n",
            "run hash=1; rows hash=1000; t hash=100");
        row("like perf stat without a header", "1,hash,small,1000,12.50\n2,hash,small,1000,12.75\n",
            "column 1 hash small=1 hash small=2; column 4 hash small=1000 hash small=1000; column 5 hash small=12.5 "
            "hash small=12.75");
        row("events of perf in every row", "n event\n5 cycles\n7 cycles\n", "n cycles=5 cycles=7");
        row("remarks", "name,t,Notes\na,1,\na,3,fan was loud\nb,2,\n", "t a=1 a=3 b=2 !remark-column:1");
        row("remarks in every row", "comment,name,t\ncold,a,1\nwarm,a,3\n", "t a=1 a=3 !remark-column:1");
        row("remarks by another name", "name,t,why\na,1,\na,3,fan\na,2,\n", "t a=1 a=3 a=2 !remark-column:1");
        row("remarks past the header", "name,t\na,1\na,3,fan was loud\na,2\n", "t a=1 a=3 a=2");
        row("remarks with a comma", "name,t,note\na,1,\na,3,loud, hot\na,2,\n", "t a=1 a=3 a=2 !remark-column:1");
        row("a variant is no remark", "name,t,flags\na,1,\na,2,\na,3,\na,4,-O3\na,5,-O3\n",
            "t a=1 a=2 a=3 a -O3=4 a -O3=5");

        row("empty cells", "a,b\n1,\n,2\n3,4\n", "a 1 3; b 2 4 !empty-cells:1 !empty-cells:1");
        row("short column", "a,b\n1,5\n2\n4\n", "a 1 2 4; b 5 !empty-cells:2");
        row("not numbers", "t\nn/a\n1\nNaN\n12x\n1e999\n2\n5\n", "t 1 2 5 !not-numbers:4");
        row("failed first row", "name,t\na,crashed\na,1\nb,2\n", "t a=1 b=2 !not-numbers:1");
        row("wide row", "a;b\n1;2\n3;4;5\n6;7\n", "a 1 6; b 2 7 !stray-lines:1");
        row("open quote", "name,t\na,1\n\"b,2\nc,3\nd,4\n", "t a=1 \"b=2 c=3 d=4");
        row("cut row", "a,b\n10,2\n30,4\n5", "a 10 30; b 2 4 !stray-lines:1");
        row("total", "name,t\na,1\nb,2\nTotal,3.1\n", "t a=1 b=2 !summary-rows:1");
        row("total without names", "n,t\n1,5\n2,6\nTotal,11\n", "n 1 2; t 5 6 !summary-rows:1");
        row("total among dates", "day,t\n2024-01-30,5\n2024-01-31,6\nTotal,11\n",
            "t 5 6 !date-column:1 !summary-rows:1");
        row("statistics", "name,t\na,1\nb,3\nmean,2\nstddev,1\n", "t a=1 b=3 !summary-rows:2");
        row("benchmarks called sum and max", "name,t\na,1\nsum,7\nb,3\nmax,9\n", "t a=1 sum=7 b=3 max=9");
        row("unit in Latin-1", "t (\xB5s)\n1\n", "t (\uFFFDs)[us] 1");
        row("names that come back", QByteArray("a 1\nb 2\n").repeated(4), "column 2 a=1 b=2 a=1 b=2 a=1 b=2 a=1 b=2");
        row("total without a label", "t\n1\n5\n3\n9\n", "t 1 5 3 9 !unlabelled-total:1");
    }

    void tablesAsPeopleSaveThem()
    {
        QFETCH(const QByteArray, text);
        QTEST(outcome(text.toStdString()), "expected");
    }

    void refusals_data()
    {
        addColumns();
        row("point", "t\n12\n1.234\n", R"(:3: "1.234" could have decimals or a thousands separator)");
        row("comma", "a;b\n1,234;5\n", R"(:2: "1,234" could have decimals)");
        row("one column or two", "1,5\n2,25\n", R"(:1: in "1,5" a comma could be part of a number)");
        row("both marks", "t;u\n1.5;1\n2,25;1\n", R"(:3: "2,25" has another decimal mark than "1.5" on line 2)");
        row("split numbers", "name,t\na,1,5\nb,2,5\n", R"(:2: "a,1,5" has more cells than the header on line 1)");
        row("second table", "a,b\n1,2\n3,4\n\nc,d\n5,6\n", ":5: another table starts here");
        row("counts or a table", "1,,hash,1000,12.50\n2,,tree,1000,31.10\n",
            ": fits several formats: perf stat output, tables of measurements. Choose with --input perf-stat|table.");
        const QString unknown = ": is in no format that pclens reads";
        row("prose", "Dear all,\nwe ran 3 tests today, and\nall 3 of them passed.\nBest wishes.\n", unknown);
        row("percentages", "Of the codes,\n0 (NUL) to 6 (14%)\nare rare.\n", unknown);
        row("list", "Ports to avoid:\n- 873\n- 992\nFor more, see\nthe manual.\n", unknown);
        row("sentence", "I have 3 cats\n", unknown);
        row("code", "int table[] = {\n  1, 2, 3,\n  4, 5, 6,\n  7, 8, 9,\n};\n", unknown);
        row("calls", "set(a, 1, b)\nset(c, 2, d)\n", unknown);
        row("other JSON", "{\n\"a\": [\n1,\n2,\n3\n]\n}\n", unknown);
        row("bytes", "\x01\x02\x03\x04\n1\n2\n\x05\x06", unknown);
        row("no calls", "onednn_verbose,info,oneDNN v3.1.0\n", ": the oneDNN log holds no calls");
        row("deep JSON", QByteArray::fromStdString(benchmarks(std::string(200'000, '['))), ":1: the JSON nests more");
        row("damaged JSON", QByteArray::fromStdString(benchmarks("\n{},\nhello\n{}")), ":3: the JSON is damaged");
    }

    void refusals()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, expected);
        QCOMPARE(outcome(text.toStdString()).left(expected.size()), expected);
    }

    void aFormatCanBeForced()
    {
        const std::string either = "1,,hash,1000,12.50\n";
        QCOMPARE(outcome(either, {.format = "table"}), "column 1 hash=1; column 4 hash=1000; column 5 hash=12.5");
        QCOMPARE(read(either, {.format = "perf-stat"}).profile->events.begin()->name, "hash");
        QCOMPARE(outcome("a 1\nb 2\n", {.format = "table"}), "column 2 a=1 b=2");
        for (const InputFormat& format : inputFormats())
            QVERIFY2(outcome("Nothing was measured.\n", {.format = format.name}).startsWith(':'), format.name);
    }

    void namesTellLevelsFromAmounts()
    {
        const Dataset dataset =
            read("time_ms,size/kB,ns/op,operations,peak_kb,cpu %,faults/s,hit rate,MB/s,itemsPerSec,GFLOPS\n"
                 "1,2,3,4,5,6,7,8,9,10,11\n");
        QString natures;
        for (const Event& event : dataset.profile->events)
            natures += event.higherIsBetter ? 'T' : QChar(event.averaged ? 'L' : 'A');
        QCOMPARE(natures, "AAAALLLTTTT");
    }

    void hyperfineMemoryIsARunningPeak()
    {
        const auto memory = [](const char* a, const char* b, const char* c) {
            const auto result = [](const char* name, const char* bytes) {
                return fmt::format(R"({{"command": "{}", "times": [1, 1], "memory_usage_byte": [{}]}})", name, bytes);
            };
            return seriesOf(
                read(R"({"results": [)" + join({result("a", a), result("b", b), result("c", c)}, ",") + "]}"),
                "memory");
        };
        QCOMPARE(memory("50, 60", "60, 60", "90, 90"), (Series{{"a", {60}}, {"c", {90}}}));
        QCOMPARE(memory("60, 50", "7, 7", "0, 0"), (Series{{"a", {60, 50}}, {"b", {7, 7}}}));
    }

    void decimalMarkSettlesDoubts()
    {
        QCOMPARE(outcome("t\n1.234\n12.500\n"), "t 1.234 12.5 !assumed-decimal-point:1");
        QCOMPARE(outcome("t\n1.234\n", decimal('.')), "t 1.234");
        QCOMPARE(outcome("t\n1.234\n", decimal(',')), "t 1234");
        QCOMPARE(outcome("1,5\n2,25\n", decimal(',')), "column 1 1.5 2.25");
        QCOMPARE(outcome("1,5\n2,25\n", decimal('.')), "column 1 1 2; column 2 5 25");
        QCOMPARE(outcome("1,234\n999\n2,000\n", decimal('.')), "column 1 1234 999 2000 !comma-in-number:1");
        QCOMPARE(outcome("t\n1,5\n2\n3,25\n"), "t 1.5 2 3.25 !comma-in-number:1");

        std::string late = "t\n";
        for (int i = 0; i < 60'000; ++i)
            late += "1.250\n";
        QCOMPARE(seriesOf(read(late + "0.500\n"), "t")["[all]"].front(), 1.25);
        QCOMPARE(seriesOf(read(late + "1.250.000\n"), "t")["[all]"].front(), 1250.0);
    }

    void randomTablesGiveBackTheirValues()
    {
        std::mt19937 random(5); // NOLINT(bugprone-random-generator-seed): the test must repeat
        for (int round = 0; round < 300; ++round) {
            const std::string separator = std::array{",", ";", "\t", " ", " | ", ", "}.at(random() % 6);
            const bool commas = separator != "," && random() % 2 == 0;
            const size_t width = 1 + random() % 4;
            std::string text = "name";
            for (size_t column = 0; column < width; ++column)
                text += fmt::format("{}c{}", separator, column);
            std::vector<Series> expected(width);
            for (size_t rows = 1 + random() % 30; rows > 0; --rows) {
                const std::string name = fmt::format("case{}", random() % 3);
                text += (random() % 8 == 0 ? "\r\n\n" : "\n") + name;
                for (Series& series : expected) {
                    const auto hundredths = random() % 10'000'000;
                    text +=
                        fmt::format("{}{}{}{:02}", separator, hundredths / 100, commas ? ',' : '.', hundredths % 100);
                    series[name].push_back(static_cast<double>(hundredths) / 100);
                }
            }
            const Dataset dataset = read(text);
            for (size_t column = 0; column < width; ++column)
                QVERIFY2(seriesOf(dataset, fmt::format("c{}", column)) == expected[column], text.c_str());
        }
    }

    void damageGivesAProfileOrAnError()
    {
        std::mt19937 random(8); // NOLINT(bugprone-random-generator-seed): the test must repeat
        const std::string letters = "\"\n\r,;\t .-#e1|[]{}\\";
        for (const std::string& whole :
             {std::string("name,t (ms),n\n\"a b\",1.5,2\nsum,3,4\nTotal,4.5,6\n"), std::string("a b\n1 ms 2\n3 s 4\n"),
              fmt::format("{0}1.5\n{0}2\n", call), benchmarks(R"({"name": "a", "real_time": 1, "cpu_time": NaN})")}) {
            for (int round = 0; round < 300; ++round) {
                std::string text = whole;
                for (int i = 0; i <= round % 6; ++i)
                    text[random() % text.size()] = letters[random() % letters.size()];
                QVERIFY(!outcome(text.substr(0, round % 3 == 0 ? 1 + random() % text.size() : text.size())).isEmpty());
            }
        }
    }

    void warmUp()
    {
        QCOMPARE(outcome("name,t\na,9\nb,8\na,1\na,2\n", {.skip = 1}), "t a=1 a=2 !warm-up-series:1 !warm-up-values:2");
        QCOMPARE(outcome("t\n9\n8\nSTART\n1\n2\n", {.skipUntil = "START"}), "t 1 2 !warm-up-lines:4");
        QCOMPARE(outcome("a,b\n9,9\n# go\n7,7\n1,2\n", {.skip = 1, .skipUntil = "go"}),
                 "a 1; b 2 !warm-up-lines:3 !warm-up-values:2");
        QCOMPARE(outcome(call + "9\nstep 2\n" + call + "1\n", {.skipUntil = "step 2"}),
                 "time[ms] " + reorderName + "=1 !warm-up-lines:2");
        QVERIFY(outcome("t\n1\n", {.skipUntil = "go"}).startsWith(R"(: no line holds "go")"));
        QVERIFY(outcome(call + "1\n", {.skipUntil = "go"}).startsWith(R"(: no line holds "go")"));
        QCOMPARE(outcome("t\n1\n", {.skip = 1}), ": no value is left after the warm-up");
    }

    void onednnGenerations_data()
    {
        addColumns();
        const auto log = [](const char* title, const std::string& text, const QString& expected) {
            row(title, QByteArray::fromStdString(text), "time[ms] " + expected);
        };
        const QString one = reorderName + "=0.25";
        log("0.x", "mkldnn_verbose,exec,reorder,jit:uni,undef,in:f32 out:f32,num:1,1x32,0.25\n",
            "reorder 1x32 jit:uni exec num:1 in:f32 out:f32=0.25");
        log("1.0", "mkldnn_verbose,exec,cpu,reorder,jit:uni,undef,src_f32 dst_f32,,1x32,0.25\n", one);
        log("1.x", "Epoch 1, 2, 3\n50%|## |dnnl_verbose,exec,cpu," + reorder + "0.25\r\ndone\n", one);
        log("2.x", "onednn_verbose,1798199115778.88,exec,cpu," + reorder + "2.5e-1\n", one);
        log("3.x",
            "onednn_verbose,v1,17.5,primitive,exec,cpu," + reorder +
                "0.25\nonednn_verbose,v1,primitive,create:dispatch,matmul,cpu,bad,src/a.cpp:14\n",
            one);
        log("decimal comma", call + "0,25\n", one);
        log("template",
            "onednn_verbose,info,prim_template:operation,primitive,novelty,problem_desc,exec_time\n"
            "onednn_verbose,create:cache_hit,sum,new,4x4,2\n",
            "sum 4x4 create:cache_hit new=2");
        const std::string partition = "graph,exec,cpu,7,sdp,a;b,,in0_f32:2x2,fpm:strict,dnnl_backend,3\n";
        const QString graph = " graph:sdp in0_f32:2x2 7 dnnl_backend exec cpu a;b fpm:strict=";
        log("graph", call + "0.25\nonednn_verbose," + partition, one + graph + "2.75 !nested-calls:1");
        log("primitive before a graph",
            "onednn_verbose,10.5,exec,cpu," + reorder + "0.25\nonednn_verbose,11.5," + partition, one + graph + "3");
        log("nested creation",
            "onednn_verbose,v1,primitive,create_nested:cache_miss,cpu," + reorder + "9\n" + call + "0.25\n",
            one + " !nested-creations:1");
        log("mixed lines", call + "0.25\n" + call + call + "1\n" + call + "x\nonednn_verbose,exec,cpu,a,b,c,d,,,128\n",
            one + " !damaged-calls:3");
        log("cut", call + "0.25", one + " !unfinished-call:1");
        log("equal words", "dnnl_verbose,exec,cpu,sum,i,p,f,x,,4,1\ndnnl_verbose,exec,cpu,sum,i,p,f,,x,4,2\n",
            "sum 4 i exec p cpu x f=1 sum 4 i exec p cpu x f #2=2");
    }

    void onednnGenerations()
    {
        QFETCH(const QByteArray, text);
        QTEST(outcome(text.toStdString()), "expected");
    }

    void onednnKernelsShareAnIdentity()
    {
        const Dataset dataset = read("onednn_verbose,info,oneDNN v3.3.4 (commit N/A)\n"
                                     "onednn_verbose,info,cpu,isa:Intel AVX-512 with AVX512BW, and more\n"
                                     "onednn_verbose,exec,cpu,convolution,jit:avx2,forward,aBcd8b,,alg:direct,mb1,1\n"
                                     "onednn_verbose,exec,cpu,convolution,gemm,forward,abcd,,alg:direct,mb1,2\n");
        QCOMPARE(dataset.profile->info.recorderVersion, "oneDNN v3.3.4 (commit N/A)");
        QCOMPARE(dataset.profile->info.cpuDescription, "Intel AVX-512 with AVX512BW, and more");
        QCOMPARE(dataset.code->functions.size(), 2U);
        for (const Function& function : dataset.code->functions) {
            QCOMPARE(function.identity, "convolution mb1 exec forward cpu alg:direct");
            QCOMPARE(dataset.profile->modules[function.module].name, "convolution");
        }
    }

    void benchmarkOddities()
    {
        const std::string run = R"({"name": "a", "real_time": 2, "cpu_time": 1, "time_unit": "us")";
        const QString one = "real_time[ns] a=2000; cpu_time[ns] a=1000";
        QCOMPARE(outcome("Starting {now}\n" + benchmarks(run + "}") + "\nbye\n"), one);
        QCOMPARE(outcome(benchmarks(run + R"(, "rate": -Infinity})")), one + " !unreadable-values:1");
        QCOMPARE(outcome(benchmarks(run + R"(}, {"name": "a_mean", "real_time": 2, "cpu_time": 1})")), one);
        QCOMPARE(outcome(benchmarks(run + R"(}, {"name": "b", "skipped": true, "real_time": 0})")),
                 one + " !skipped-benchmarks:1");
        const std::string two = benchmarks(run + "}, " + run + "}");
        QCOMPARE(outcome(two.substr(0, two.size() - 9)), one + " !cut-benchmarks:1");
        QCOMPARE(seriesOf(read(two + "\n" + two, {.skip = 1}), "cpu_time")["a"].size(), 3U);
    }

    void liveGoogleBenchmark()
    {
        const test::Workshop workshop;
        workshop.write("b.cpp", R"(
            #include <benchmark/benchmark.h>
            void timed(benchmark::State& state) {
                for (auto _ : state) state.SetIterationTime(state.range(0) * 1e-3);
                state.counters["items"] = 7;
            }
            void broken(benchmark::State& state) { state.SkipWithError("no device"); }
            BENCHMARK(timed)->Arg(2)->UseManualTime()->Iterations(1)->Unit(benchmark::kMillisecond);
            BENCHMARK(timed)->Arg(500)->UseManualTime()->Iterations(1)->Unit(benchmark::kMicrosecond);
            BENCHMARK(broken);
            BENCHMARK_MAIN();)");
        if (workshop.attempt({"g++", "b.cpp", "-o", "b", "-lbenchmark", "-pthread"}).status != 0)
            QSKIP("Google Benchmark is missing");
        const QStringList command{QString::fromStdString(workshop.path("b")), "--benchmark_repetitions=3",
                                  "--benchmark_format=json"};
        const std::string fast = "timed/2/iterations:1/manual_time";
        const std::string slow = "timed/500/iterations:1/manual_time";

        const Dataset all = read(workshop.run(command).toStdString());
        QCOMPARE(seriesOf(all, "real_time"), (Series{{fast, {2e6, 2e6, 2e6}}, {slow, {5e8, 5e8, 5e8}}}));
        QCOMPARE(seriesOf(all, "items")[fast], (std::vector<double>{7, 7, 7}));
        QCOMPARE(all.profile->events.size(), 3U);
        QCOMPARE(all.profile->info.command, workshop.path("b"));
        const Diagnostic* failed = all.profile->diagnostics.find("failed-benchmarks");
        QVERIFY(failed && failed->count == 3 && failed->arguments.front() == "broken: no device");

        const Dataset means =
            read(workshop.run(command + QStringList{"--benchmark_report_aggregates_only=true"}).toStdString());
        QCOMPARE(seriesOf(means, "real_time")[slow], std::vector{5e8});
        QVERIFY(means.profile->diagnostics.find("only-aggregates"));
    }

    void liveHyperfine()
    {
        if (!test::hasProgram("hyperfine"))
            QSKIP("hyperfine is missing");
        const test::Workshop workshop;
        workshop.run({"hyperfine", "--runs=4", "--shell=none", "-i", "--export-json=h.json", "true", "false"});
        const std::string text = workshop.read("h.json");
        Series expected;
        const QJsonArray results = QJsonDocument::fromJson(QByteArray::fromStdString(text))["results"].toArray();
        for (const QJsonValue result : results) {
            for (const QJsonValue time : result["times"].toArray())
                expected[result["command"].toString().toStdString()].push_back(time.toDouble());
        }
        const Dataset dataset = read(text);
        QCOMPARE(expected["false"].size(), 4U);
        QCOMPARE(seriesOf(dataset, "time"), expected);
        const Diagnostic* failed = dataset.profile->diagnostics.find("failed-commands");
        QVERIFY(failed && failed->count == 4);
    }
};

QTEST_GUILESS_MAIN(TimingsTest)
#include "timings_test.moc"
