#include "core/metrics/completion.h"
#include "core/support/text.h"
#include "tests/support/text_profile.h"

#include <QTest>

#include <cmath>

using namespace pclens;

namespace {

template <class Expected>
using Cases = std::initializer_list<std::pair<const char*, Expected>>;

/// A profile with one sample of each event. A name may be followed by attributes of a TextProfile.
Profile withEvents(const std::vector<std::string>& events)
{
    std::string text;
    for (const std::string& event : events)
        text += "main 1 event=" + event + "\n";
    return test::TextProfile(text).profile;
}

Metric metricOn(const Profile& profile, const std::string& expression)
{
    return Catalog(profile).metric({"m", expression});
}

/// Its value when the events have these totals.
double valueOf(const Metric& metric, const std::vector<double>& totals)
{
    std::vector<double> sums;
    for (const std::vector<Source>& sources : metric.sums) {
        double& sum = sums.emplace_back(sources.empty() ? std::nan("") : 0);
        for (const Source& source : sources)
            sum += source.coefficient * totals[source.event.index()];
    }
    return evaluate(metric.formula, {sums, sums});
}

/// The message that the expression is refused with, or "".
std::string refusal(const Catalog& catalog, const std::string& expression)
{
    try {
        static_cast<void>(catalog.metric({"m", expression}));
        return "";
    } catch (const SyntaxError& error) {
        return error.what();
    }
}

std::string repeated(const std::string& text, size_t count)
{
    return join(std::vector(count, text), "");
}

Builtin builtin(const Profile& profile, const std::string& name)
{
    const std::vector<Builtin> all = builtinsFor(profile);
    return *std::ranges::find(all, name, &Builtin::name);
}

} // namespace

class MetricsTest : public QObject {
    Q_OBJECT

private slots:
    void arithmetic()
    {
        const Profile profile = withEvents({"a", "b", "a-b"});
        for (const auto& [text, value] : Cases<double>{{"1 + 2 * 3", 7},
                                                       {"(1 + 2) * 3", 9},
                                                       {"a - b - 1", 7},
                                                       {"a - (b - a)", 20},
                                                       {"a / b / 2", 1.5},
                                                       {"a-b", 100},
                                                       {"-a + +b", -8},
                                                       {"a * b + a - b + (a + b)", 72},
                                                       {"1e+3 * 2.5e-1 * .5", 125},
                                                       {"min(a, b, 9) + max(a, b)", 16},
                                                       {"abs(b - a) * sqrt(b)", 16},
                                                       {"log(a / b)", std::log(3)},
                                                       {"A / total(\"?\")", 0.75}})
            QCOMPARE(valueOf(metricOn(profile, text), {12, 4, 100}), value);
        for (const char* text : {"a / 0", "0 / 0", "1 / (1 / 0)", "log(0)", "sqrt(-a)", "0 * nope", "max(a, nope)"})
            QVERIFY2(std::isnan(valueOf(metricOn(profile, text), {12, 4, 100})), text);
    }

    void mistakesAreRefusedWithTheirColumn()
    {
        const Profile profile = withEvents({"a"});
        const Catalog catalog(profile);
        for (const auto& [text, start] : Cases<const char*>{{"", "column 1: expected an event"},
                                                            {"a +", "column 4: expected an event"},
                                                            {"a a", "column 3: unexpected 'a'"},
                                                            {"(a", "column 3: ')' is missing"},
                                                            {"\"é\" + \"a", "column 7: this quote"},
                                                            {"a:u", "column 2: a name with ':'"},
                                                            {"1 + exp(a)", "column 5: 'exp' is not a function"},
                                                            {"min(a)", "column 1: min takes two"},
                                                            {"abs(a, a)", "column 1: abs takes one"},
                                                            {"2{load}", "column 1: a PC filter needs"},
                                                            {"a{}", "column 3: expected a PC filter"},
                                                            {"a{lod}", "column 3: 'lod' is not"},
                                                            {"a{load store}", "column 8: expected '}'"},
                                                            {"a{function}", "column 11: expected '='"},
                                                            {"a{cpu=x}", "column 7: expected a number"},
                                                            {"a{cpu=1.5}", "column 7: expected a number"},
                                                            {"a{time=\"-1\"}", "column 8: expected a number"},
                                                            {"a{time=2..1}", "column 8: the range"}})
            QCOMPARE(refusal(catalog, text).substr(0, std::string_view(start).size()), start);
    }

    void hugeFormulasAreRefused()
    {
        const Profile profile = withEvents({"a"});
        Catalog catalog(profile);
        for (const std::string& text : {repeated("(", 100'000), repeated("-", 100'000), repeated("a + ", 100'000),
                                        "a{" + repeated("not ", 100'000), "a" + repeated("{load}", 100'000)})
            QVERIFY(refusal(catalog, text).find("nested more than") != std::string::npos);
        catalog.define({"x", "a"});
        for (size_t i = 1; i < 60; ++i)
            catalog.define({repeated("x", i + 1), repeated("x", i) + " + " + repeated("x", i)});
        QVERIFY(refusal(catalog, repeated("x", 60)).find("parts") != std::string::npos);
    }

    void filtersKeepTheirMeaningAsText()
    {
        // NOLINTNEXTLINE(modernize-raw-string-literal): moc cannot read a raw string with an odd number of quotes
        const char* const escapes = "function=\"a\\\"b\\*\" or not under=\"x|y\"";
        for (const char* text :
             {"load or store and not float", "(load or store) and not (kernel and memory)", escapes,
              "address=0x10..0x80 and line=7 and cpu=0..3", "time=0.000000001..10", "time=0..1.5", "not not user"})
            QCOMPARE(parsePcFilter(text).text(), text);
        QCOMPARE(parsePcFilter("((module=libc.so.6)) and address=16").text(), "module=\"libc.so.6\" and address=0x10");

        const auto onlyLoad = [](const Term& term) { return term.classes.has(InstructionClass::Load); };
        QVERIFY(parsePcFilter("load or store and float").passes(onlyLoad));
        QVERIFY(!parsePcFilter("not store and float").passes(onlyLoad));
    }

    void namesReferToEventsThenMetrics()
    {
        const Profile profile = withEvents({"cycles", "instructions"});
        Catalog catalog(profile);
        catalog.define({"cycles", "1"});
        catalog.define({"twice", "2 * ipc"});
        catalog.define({"back", "m"});
        catalog.define({"broken", "1 +"});
        QCOMPARE(catalog.metric({"m", "twice{load} + cycles"}).nativeName,
                 "2 * ([instructions]{load} / [cycles]{load}) + [cycles]");
        QVERIFY(!catalog.metric({"m", "\"twice\""}).hasValue());
        QCOMPARE(refusal(catalog, "1 + back"), "column 5: circular reference: m → back → m");
        QVERIFY(refusal(catalog, "1 + broken").starts_with("column 5: broken has a mistake at column 4"));
    }

    void nativeNames()
    {
        const Profile profile = withEvents({"cpu_core/cycles/u", "minor-faults", "cpu_atom/cycles/u", "major-faults"});
        for (const auto& [text, name] :
             Cases<const char*>{{"CPU-Cycles", "[cpu_core/cycles/u]+[cpu_atom/cycles/u]"},
                                {"\"cpu_atom/cycles/u\"", "[cpu_atom/cycles/u]"},
                                {"\"major-faults|minor*\"", "[minor-faults]+[major-faults]"},
                                {"1 / \"*-faults\"", "1 / ([minor-faults]+[major-faults])"},
                                {"\"*-faults\"{load}{user}", "([minor-faults]+[major-faults]){load and user}"},
                                {"cycle", "[no-matching-metrics]"}})
            QCOMPARE(metricOn(profile, text).nativeName, name);
        QVERIFY(metricOn(profile, "cycle").diagnostics.all().at(0).text().find("major-faults") != std::string::npos);
        QVERIFY(metricOn(profile, "cycles-1").diagnostics.all().at(0).text().find("spaces") != std::string::npos);
        QCOMPARE(referenceTo(profile, EventId(0)), "\"cpu_core/cycles/u\"");
    }

    void copiesAreNeverSummed()
    {
        Profile profile;
        for (const auto& [name, group] : Cases<int>{{"cycles", 0}, {"a", 0}, {"cycles", 1}, {"b", 1}, {"c", 2}})
            profile.events.add({name, "", "", "", "", group});
        for (const auto& [text, value] : Cases<double>{{"cycles", 20},
                                                       {"cycles / a", 10},
                                                       {"cycles / b", 30},
                                                       {"cycles / c", 20},
                                                       {"cycles / a + cycles / b", 40},
                                                       {"\"*\"", 23}})
            QCOMPARE(valueOf(metricOn(profile, text), {10, 1, 30, 1, 1}), value);
    }

    void overlappingEventsAreReported()
    {
        Profile profile;
        profile.events.add({"cycles:u", "", "", "0:0", "uH"});
        profile.events.add({"cycles:k", "", "", "0:0", "kH"});
        QVERIFY(metricOn(profile, "cycles").diagnostics.all().empty());
        profile.events.add({"cycles", "", "", "0:0", "ukH"});
        QVERIFY(metricOn(profile, "cycles").diagnostics.find("overlapping-events"));
    }

    void periodChecks()
    {
        Profile profile = withEvents({"a period=5", "b period=5", "c period=7", "v period=1", "v period=9", "exact"});
        profile.events[EventId(4)].sampled = false;
        for (const auto& [text, expected] : Cases<const char*>{{"\"a|b\"", "uniform 5 5"},
                                                               {"\"a|c\"", "mixed 5 7"},
                                                               {"\"a|v\"", "variable 1 9"},
                                                               {"a / nope", "empty 0 0"},
                                                               {"exact", "none 0 0"}}) {
            const Metric metric = metricOn(profile, text);
            const PeriodCheck& check = metric.period;
            QCOMPARE(QString("%1 %2 %3").arg(std::string(check.word()).c_str()).arg(check.min).arg(check.max),
                     expected);
            QCOMPARE(metric.diagnostics.find("mixed-periods") != nullptr, check.word() == "mixed");
        }
    }

    void unitsAndAdditivity()
    {
        const Profile profile = withEvents({"cpu-clock", "faults"});
        for (const auto& [text, unit] : Cases<const char*>{{"cpu-clock{load}", "ns"},
                                                           {"cpu-clock / faults", "ns"},
                                                           {"cpu-clock / 1e6", ""},
                                                           {"cpu-clock / cpu-clock", ""}})
            QCOMPARE(metricOn(profile, text).unit, unit);
        for (const char* text : {"\"*\"", "cpu-clock + faults"})
            QVERIFY(metricOn(profile, text).diagnostics.find("mixed-units"));
        for (const char* text : {"faults", "-faults * 2", "faults / (1 + 2) - faults{load}"})
            QVERIFY2(metricOn(profile, text).additive, text);
        for (const char* text : {"faults + 1", "1 / faults", "faults * faults", "total(faults)", "abs(faults)", "1"})
            QVERIFY2(!metricOn(profile, text).additive, text);
    }

    void builtinsAreOfferedWhenTheirEventsAreThere()
    {
        // Without events, every formula of every built-in metric is parsed and tried.
        const std::vector<Builtin> none = builtinsFor({});
        QVERIFY(none.size() > 30 && std::ranges::none_of(none, &Builtin::available));

        const Profile profile = withEvents({"inst_retired.any", "cpu_clk_unhalted.thread"});
        const Builtin ipc = builtin(profile, "ipc");
        QVERIFY(ipc.available && !builtin(profile, "branch_mpki").available);
        const Metric metric = Catalog(profile).metric({ipc.name, ipc.expression});
        QCOMPARE(valueOf(metric, {6, 3}), 2.0);
        QVERIFY(metric.higherIsBetter);

        Profile clocked = withEvents({"faults", "task-clock"});
        QCOMPARE(builtin(clocked, "load_share").expression, "task-clock{load} / task-clock");
        QVERIFY(builtin(clocked, "faults_per_ms").available);
        clocked.events[EventId(1)].unit = "ms";
        QVERIFY(!builtin(clocked, "faults_per_ms").available);
    }

    void completion()
    {
        const test::TextProfile text("main;operator* 1 event=cpu-clock");
        const Catalog catalog(text.profile);
        const auto completed = [&](const std::string& typed) {
            const Completion found = complete(typed, Grammar::Formula, catalog, text.code);
            return found.candidates.empty() ? "" : typed.substr(0, found.start) + found.candidates.front();
        };
        for (const auto& [typed, result] : Cases<const char*>{{"1 / CPU-", "1 / cpu-clock"},
                                                              {"sq", "sqrt("},
                                                              {"ip", ""},
                                                              {"x ", ""},
                                                              {"x{not vec", "x{not vector"},
                                                              {"x{load a", "x{load and "},
                                                              {"x{under=\"op", R"(x{under="operator\*")"},
                                                              {"x{load} / c", "x{load} / cpu-clock"},
                                                              {"x{file=\"\\", ""}})
            QCOMPARE(completed(typed), result);
        QVERIFY(endsInFilter("x{function=\"}\" ") && !endsInFilter("x{load}"));
    }
};

QTEST_APPLESS_MAIN(MetricsTest)
#include "metrics_test.moc"
