// What must hold for every subcommand of the program.

#include "core/session/open.h"
#include "tests/core/properties/random_files.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

#include <filesystem>

using namespace pclens;
using namespace pclens::test;

namespace {

/// Markup, a command, an escape code in both its forms, a line of its own, a change of direction and a stray byte.
// NOLINTNEXTLINE(misc-misleading-bidirectional): that is what is tested
constexpr std::string_view mischief = "<b>x</b>$(x)\x1b[1m\xc2\x9b\nFORGED\xe2\x80\xae\xff\",'|`";

/// Gives every name in a file of `format` some mischief, after the start of a formula, and saves it as a session.
void saveWithBadNames(const Workshop& shop, const QString& format, unsigned seed, const std::string& name)
{
    Progress progress;
    const Dataset plain = Input(randomFile(shop, format, seed, 60).path, {}, progress).resolve({}, progress);
    Profile profile = *plain.profile;
    CodeMap code = *plain.code;
    const auto spoil = [](std::string& text) {
        constexpr std::array starts{"=1+1", "+x", "@x", "-x"};
        text = starts.at(text.empty() ? 0 : static_cast<unsigned char>(text.back()) % 4) + std::string(mischief) + text;
    };
    const auto spoilAll = [&](auto& entries, auto field) {
        for (auto& entry : entries)
            spoil(std::invoke(field, entry));
    };
    spoilAll(profile.events, &Event::name);
    spoilAll(profile.events, &Event::unit);
    spoilAll(profile.modules, &Module::name);
    spoilAll(profile.processes, &Process::name);
    spoilAll(profile.threads, &Thread::name);
    spoilAll(code.functions, &Function::name);
    spoilAll(code.files, std::identity());
    for (Thread& thread : profile.threads)
        spoilAll(thread.labels, std::identity());
    spoil(profile.info.source);
    spoil(profile.info.command += std::to_string(seed));
    profile.diagnostics.add({"odd", Severity::Warning, "%2", "", {std::string(mischief)}, 1});
    saveSession({{std::make_shared<Profile>(profile), std::make_shared<CodeMap>(code)}}, shop.path(name), progress);
}

/// Whether a terminal would only show it.
bool isInert(const QByteArray& bytes)
{
    static const QRegularExpression obeyed(R"([\x00-\x09\x0b-\x1f\x7f-\x9f\x{202a}-\x{202e}]|\nFORGED)");
    const QString text = QString::fromUtf8(bytes);
    return text.toUtf8() == bytes && !text.contains(obeyed);
}

/// Whether all lines have equally many fields, and a spreadsheet would take none for a formula.
bool isPlainCsv(const QString& text)
{
    static const QRegularExpression field(R"(\G(?:\x22((?:[^\x22]|\x22\x22)*)\x22|([^\x22,\n]*))([,\n]))");
    static const QRegularExpression formula(R"(^\s*([=+@]|-(?![\d.e+-]+$)))");
    QList<int> counts{0};
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : field.globalMatch(text)) {
        if ((match.captured(1) + match.captured(2)).contains(formula))
            return false;
        ++counts.back();
        if (match.captured(3) == "\n")
            counts << 0;
        end = match.capturedEnd();
    }
    return end == text.size() && counts.count(counts.front()) == counts.size() - 1;
}

/// The text of a picture, or none if it is not well-formed.
QString textOfSvg(const QByteArray& bytes)
{
    QXmlStreamReader svg(bytes);
    svg.readNextStartElement();
    const QString text = svg.readElementText(QXmlStreamReader::IncludeChildElements);
    return svg.hasError() ? "" : text;
}

/// Whether `bytes` are a sound document of `kind` that shows the markup in a name as it is.
bool showsLiterally(const QString& kind, const QByteArray& bytes)
{
    if (kind == "svg")
        return textOfSvg(bytes).contains("<b>x</b>");
    if (kind == "html")
        return bytes.contains("&#60;b&#62;x") && !bytes.contains("<b>x");
    if (kind == "markdown")
        return bytes.contains(R"(\<b\>x\</b\>\$(x))") && !bytes.contains("<b>") && !bytes.contains("'|`");
    return bytes.contains("<b>x</b>$(x)") && (kind != "json" || QJsonDocument::fromJson(bytes).isObject()) &&
           (kind != "csv" || isPlainCsv(bytes));
}

} // namespace

class ProgramTest : public QObject {
    Q_OBJECT

    Workshop shop_;

    /// Runs pclens through a shell, in which $bad is a bad name.
    [[nodiscard]] Outcome shell(const QString& arguments, const QString& setUp = "") const
    {
        return shop_.attempt(
            {"bash", "-c", "bad=$(<bad); unset XDG_CONFIG_HOME; " + setUp + " \"$0\" " + arguments, PCLENS_PROGRAM});
    }

private slots:
    void initTestCase()
    {
        shop_.write("bad", "@x" + std::string(mischief));
        for (const unsigned run : {1U, 2U}) {
            saveWithBadNames(shop_, "perf script", run, fmt::format("samples{}", run));
            saveWithBadNames(shop_, "pprof", run, fmt::format("lines{}", run));
            saveWithBadNames(shop_, "table", run, fmt::format("timings{}", run));
            saveWithBadNames(shop_, "perf stat", run, fmt::format("counts{}", run));
        }
        shop_.write("@x" + std::string(mischief), "main;f 2\n");
        shop_.write("set.json", R"({"name": "mine", "title": "@x<b>x</b>$(x)\u001b\u202e", "ratios": [{"name": "r",)"
                                R"("formula": "cycles", "meaning": "=1+1<b>x</b>$(x)\u009b\nFORGED"}]})");
    }

    /// Qt cannot name such a file.
    void cleanupTestCase() { std::filesystem::remove(shop_.path("@x" + std::string(mischief))); }

    void namesStayText_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("arguments");
        const auto add = [](const QStringList& kinds, const QStringList& commands) {
            for (const QString& command : commands) {
                for (const QString& kind : kinds)
                    QTest::newRow(qPrintable(kind + ": " + command)) << kind << command;
            }
        };
        const QStringList comparisons{R"(compare "$bad=samples1" +x=samples2)",
                                      R"(compare "$bad=timings1" +x=timings2)", "compare a=counts1 b=counts2"};
        add({"text", "json", "csv"},
            QStringList{"report samples1", "report samples1 --by pc", "report samples1 --by thread",
                        "report samples1 --over process", "report lines1 --by line", "report lines1 --by label",
                        R"(report "./$bad" samples1 --by source)", "report counts1 --by cpu", "stats samples1",
                        "stats timings1", "stats counts1", R"(plan --counters 2 -m "$bad=a / b")",
                        "plan --import set.json"} +
                comparisons);
        add({"markdown", "html"}, comparisons);
        add({"svg"},
            {"plot flame samples1", "plot ratio samples1 --by function", "plot mix samples1", "plot histogram timings1",
             R"(plot compare "$bad=samples1" b=samples2)", "plot compare a=samples1 b=samples2 --style flame"});
        add({"folded"}, {"convert samples1"});
        add({"errors"}, {R"(report "$bad.gone")", R"(report samples1 -m "$bad")", R"(report samples1 --where "$bad")",
                         R"(stats timings1 --series "$bad")", R"(events "$bad")", R"(plan --cpu "$bad")",
                         R"(record "$bad")", R"(convert samples1 -o "$bad")", R"(report samples1 --by "$bad")"});
    }

    void namesStayText()
    {
        QFETCH(const QString, kind);
        QFETCH(const QString, arguments);
        const bool isFile = kind == "svg" || kind == "folded";
        const QString choice = isFile ? " -o out." + kind : " --format " + kind;
        const Outcome outcome = shell(arguments + (kind == "errors" ? "" : choice));
        QVERIFY2(outcome.status == 0 || (kind == "errors" && outcome.status == 2), outcome.errors);
        QByteArray result = kind == "errors" ? outcome.errors : outcome.output;
        if (isFile)
            result = QByteArray::fromStdString(shop_.read("out." + kind.toStdString()));
        QVERIFY2(isInert(outcome.errors), outcome.errors);
        QVERIFY2(isInert(result), result);
        QVERIFY2(showsLiterally(kind, result), result);
    }

    /// bash itself says what the offered command would hand to perf.
    void aCommandToCopyRunsAsItReads()
    {
        const QByteArray text = shell(R"(plan --counters 2 -m $'r=\x22<b>$(touch ran)\x27\e\xff\x22 / b')").output;
        const QByteArray command = text.mid(text.indexOf("perf stat")).split('\n').front();
        QVERIFY2(isInert(command), command);
        QVERIFY2(shop_.run({"bash", "-c", "printf '%s\\n' " + command}).contains("<b>$(touch ran)'\x1b\xff"), text);
    }

    void whatProgramsReadIgnoresTheLocale()
    {
        if (!makeCommaLocale(shop_))
            QSKIP("localedef or its German source is missing");
        const QString german = "export LOCPATH=$PWD; export LC_ALL=de_DE LANG=de_DE LANGUAGE=de;";
        QCOMPARE(shop_.run({"bash", "-c", german + "env printf %.1f 1"}), "1,0");
        for (const QString format : {"json", "csv"}) {
            for (const QString command :
                 {"report samples1 --by time -m 'half=\"*\" * 0.5' --where time=0.01..0.1 --prune 0.5",
                  "stats timings1", "stats counts1", "compare a=timings1 b=timings2 --threshold 1.05",
                  "plan --cpu icelake"}) {
                const Outcome outcome = shell(command + " --format " + format, german);
                QVERIFY2(outcome.status == 0, outcome.errors);
                QCOMPARE(outcome.output, shell(command + " --format " + format).output);
            }
        }
    }

    void deepStacksArePlotted()
    {
        std::string text = "main";
        for (int i = 0; i < 100'000; ++i)
            text += fmt::format(";f{}", i);
        shop_.write("deep", text + " 7\n");
        for (const QString command : {"flame deep", "flame deep --inverted", "compare a=deep b=deep --style flame"}) {
            const Outcome outcome = shell("plot " + command + " -o out.svg", "ulimit -s 512 -t 60;");
            QVERIFY2(outcome.status == 0, outcome.errors);
            QVERIFY(textOfSvg(QByteArray::fromStdString(shop_.read("out.svg"))).contains("f9"));
        }
    }
};

QTEST_GUILESS_MAIN(ProgramTest)
#include "program_test.moc"
