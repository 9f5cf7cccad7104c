// What must hold for the figures of any file, tried on random files of every format.

#include "core/analysis/chart.h"
#include "core/analysis/series/value_series.h"
#include "core/present/report.h"
#include "core/present/series/series_report.h"
#include "core/query/row_label.h"
#include "core/query/run_query.h"
#include "core/session/open.h"
#include "tests/core/properties/random_files.h"

#include <QTest>

#include <clocale>

using namespace pclens;
using namespace pclens::test;

namespace {

Dataset opened(const std::vector<std::string>& paths)
{
    Progress progress;
    return Input(paths, {}, progress).resolve({}, progress);
}

Table tableOf(const Dataset& dataset, std::vector<Key> keys, Shape shape = Shape::Self, const Scope& scope = {},
              double budget = 0)
{
    Query query{rawMetrics(*dataset.profile), scope, std::move(keys), shape};
    query.grid = sliceTime(*dataset.profile, {}, query.metrics);
    query.pruning.budget = budget;
    Progress progress;
    return runQuery(dataset, std::move(query), progress);
}

std::vector<Key> allKeys()
{
    std::vector<Key> keys(dimensions().size());
    std::ranges::transform(dimensions(), keys.begin(), &Dimension::key);
    return keys;
}

bool near(double a, double b)
{
    return std::abs(a - b) <= 1e-12 * std::max(a, b);
}

double valueOf(const Table& table, RowId row, size_t metric, Cost cost = Cost::Self)
{
    return table.value(row, metric, cost).value_or(0);
}

/// Whether each event that was written has that total, and the top rows add up to it.
bool addsUp(const Table& table, const RandomFile& file, double copies = 1)
{
    return std::ranges::all_of(file.totals, [&](const auto& written) {
        const auto& metrics = table.metrics();
        const auto metric =
            static_cast<size_t>(std::ranges::find(metrics, written.first, &Metric::name) - metrics.begin());
        if (metric == metrics.size())
            return false;
        double sum = 0;
        for (const RowId row : table.topRows())
            sum += valueOf(table, row, metric, table.query.shape == Shape::TopDown ? Cost::Inclusive : Cost::Self);
        return near(sum, copies * written.second) && near(valueOf(table, totalRow, metric), sum);
    });
}

/// Those of the first rows of every grouping, some others, and random combinations of them.
std::vector<PcFilter> filtersFor(const Dataset& dataset, unsigned seed)
{
    // Counts say nothing of the code, so no reading passes a filter on it, and a warning says that.
    const bool ofCode = !dataset.profile->hasReadings();
    std::vector<PcFilter> filters{parsePcFilter("time=0.05..0.2"), parsePcFilter("cpu=1")};
    for (const char* text : {"load", "kernel", "unknown", "under=f3", "function=\"f1*\""}) {
        if (ofCode)
            filters.push_back(parsePcFilter(text));
    }
    for (const Key key : allKeys()) {
        const Table table = tableOf(dataset, {key});
        if ((ofCode || isContextKey(key)) && !table.topRows().empty())
            filters.push_back(filterOf(table, table.topRows().front()));
    }
    std::mt19937 random(seed);
    for (int i = 0; i < 10; ++i) {
        const PcFilter first = filters[random() % filters.size()];
        filters.push_back(negated(both(first, negated(filters[random() % filters.size()]))));
    }
    return filters;
}

/// The reports that programs read, for every grouping and shape.
std::string figuresOf(const Dataset& dataset)
{
    std::string text;
    const auto add = [&](const Table& table) {
        const std::span<const RowId> rows =
            std::span(table.topRows()).first(std::min<size_t>(table.topRows().size(), 30));
        text += jsonReport(table, rows) + csvReport(table, rows, true);
    };
    for (const Key key : allKeys())
        add(tableOf(dataset, {key}));
    for (const Shape shape : {Shape::Inclusive, Shape::TopDown, Shape::BottomUp})
        add(tableOf(dataset, {Key::Function}, shape));
    if (const Profile& profile = *dataset.profile; profile.holdsTimings || profile.hasTime()) {
        Progress progress;
        ValueSet set = valueSetOf(dataset, {rawMetrics(profile)}, 0, progress);
        const std::vector<SeriesSummary> summaries = summariesOf(std::move(set.series), 0);
        text += jsonStats(summaries, set.diagnostics) + csvStats(summaries);
    }
    return text;
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

    static constexpr unsigned seeds = 3;
    Workshop shop_;

    [[nodiscard]] RandomFile fileFor(unsigned seed, size_t size = 200) const
    {
        QFETCH_GLOBAL(const QString, format);
        return randomFile(shop_, format, seed, size);
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("format");
        for (const QString& format : randomFormats())
            QTest::newRow(qPrintable(format)) << format;
    }

    void initTestCase()
    {
        shop_.compile("pages.c", "pages");
        if (makeCommaLocale(shop_))
            qputenv("LOCPATH", shop_.path("").c_str());
    }

    void rowsAddUpToWhatWasWritten()
    {
        for (unsigned seed = 0; seed < seeds; ++seed) {
            const RandomFile file = fileFor(seed);
            const Dataset dataset = opened({file.path});
            const Dataset merged = opened({file.path, file.path});
            for (const Key key : allKeys()) {
                if (key == Key::Class)
                    continue;
                const std::string word(wordOf(key));
                QVERIFY2(addsUp(tableOf(dataset, {key}), file), word.c_str());
                QVERIFY2(addsUp(tableOf(dataset, {key}, Shape::Self, {.inlines = false}, 0.2), file), word.c_str());
                QVERIFY2(addsUp(tableOf(merged, {key}, Shape::Self, {.deskid = true}), file, 2), word.c_str());
            }
            for (const Shape shape : {Shape::Inclusive, Shape::TopDown, Shape::BottomUp})
                QVERIFY(addsUp(tableOf(dataset, {Key::Function}, shape), file));
        }
    }

    /// Classes overlap, but these kinds of them do not.
    void kindsOfInstructionAddUp()
    {
        const Dataset dataset = opened({fileFor(0).path});
        if (dataset.profile->hasReadings())
            return;
        double sum = 0;
        for (const MixKind& kind : mixKinds())
            sum += kind.inset ? 0 : valueOf(tableOf(dataset, {}, Shape::Self, {kind.filter}), totalRow, 0);
        QVERIFY(near(sum, valueOf(tableOf(dataset, {}), totalRow, 0)));
    }

    /// The pprof file has no mappings, so its addresses lie in no binary.
    void classMetricsAreOfferedOnlyWithAddresses()
    {
        QFETCH_GLOBAL(const QString, format);
        const std::vector<Builtin> builtins = builtinsFor(*opened({fileFor(0).path}).profile);
        QCOMPARE(std::ranges::find(builtins, "load_share", &Builtin::name)->available,
                 QStringList({"perf.data", "perf script", "gperftools"}).contains(format));
    }

    void aFilterAndItsNegationMakeTheWhole()
    {
        for (unsigned seed = 0; seed < seeds; ++seed) {
            const RandomFile file = fileFor(seed);
            const Dataset dataset = opened({file.path});
            int dividing = 0;
            for (const PcFilter& filter : filtersFor(dataset, seed)) {
                const Table passed = tableOf(dataset, {}, Shape::Self, {filter});
                const Table failed = tableOf(dataset, {}, Shape::Self, {negated(filter)});
                dividing += valueOf(passed, totalRow, 0) > 0 && valueOf(failed, totalRow, 0) > 0 ? 1 : 0;
                for (size_t i = 0; i < passed.metrics().size(); ++i) {
                    const auto written = file.totals.find(passed.metrics()[i].name);
                    QVERIFY2(written == file.totals.end() ||
                                 near(passed.weight(totalRow, i) + failed.weight(totalRow, i), written->second),
                             filter.text().c_str());
                }
            }
            QVERIFY(dividing > 0);
        }
    }

    void inclusiveCostLiesBetweenSelfCostAndTheTotal()
    {
        for (unsigned seed = 0; seed < seeds; ++seed) {
            const Dataset dataset = opened({fileFor(seed).path});
            std::vector<Table> tables{tableOf(dataset, {Key::Function}, Shape::TopDown),
                                      tableOf(dataset, {Key::Function}, Shape::Inclusive, {}, 0.5)};
            for (const Key key : allKeys())
                tables.push_back(tableOf(dataset, {key}, Shape::Inclusive));
            for (const Table& table : tables) {
                const double slack = 1e-12 * valueOf(table, totalRow, 0);
                QVERIFY(std::ranges::all_of(table.rows.ids(), [&](RowId row) {
                    const double inclusive = valueOf(table, row, 0, Cost::Inclusive);
                    return valueOf(table, row, 0) <= inclusive + slack &&
                           inclusive <= valueOf(table, totalRow, 0) + slack;
                }));
            }
        }
    }

    void aSessionGivesBackTheSameFigures()
    {
        for (unsigned seed = 0; seed < seeds; ++seed) {
            const std::string path = fileFor(seed).path;
            const Dataset dataset = opened(std::vector(seed + 1, path));
            Progress progress;
            saveSession({dataset}, shop_.path("saved"), progress);
            QCOMPARE(figuresOf(opened({shop_.path("saved")})), figuresOf(dataset));
        }
    }

    /// A perf.data of this size is read in several blocks.
    void theNumberOfThreadsChangesNothing()
    {
        QFETCH_GLOBAL(const QString, format);
        const std::string path = fileFor(0, format == "perf.data" ? 25'000 : 2000).path;
        const auto figuresWith = [&](const char* threads) {
            qputenv("PCLENS_THREADS", threads);
            const auto restore = qScopeGuard([] { qunsetenv("PCLENS_THREADS"); });
            return figuresOf(opened({path})) + figuresOf(opened({path, path, path}));
        };
        QCOMPARE(figuresWith("5"), figuresWith("1"));
    }

    void theLocaleChangesNothing()
    {
        if (qEnvironmentVariableIsEmpty("LOCPATH"))
            QSKIP("localedef or its German source is missing");
        const std::string path = fileFor(0).path;
        const std::string expected = figuresOf(opened({path}));
        const std::locale before = std::locale::global(std::locale("de_DE"));
        const auto restore = qScopeGuard([&] { std::locale::global(before); });
        QCOMPARE(std::to_string(0.5), "0,500000");
        const Dataset dataset = opened({path});
        QCOMPARE(figuresOf(dataset), expected);
        Progress progress;
        saveSession({dataset}, shop_.path("saved"), progress);
        QCOMPARE(figuresOf(opened({shop_.path("saved")})), expected);
    }
};

QTEST_APPLESS_MAIN(PropertiesTest)
#include "properties_test.moc"
