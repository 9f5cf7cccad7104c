// Call trees, stack edits, pruning, flame graphs and listings.

#include "core/analysis/summary.h"
#include "core/metrics/catalog.h"
#include "core/present/arrangement.h"
#include "core/present/flame.h"
#include "core/present/listing.h"
#include "core/present/sheet_builder.h"
#include "core/present/table_sheet.h"
#include "core/query/row_label.h"
#include "core/query/short_name.h"
#include "core/query/tree_detail.h"
#include "core/session/open.h"
#include "tests/core/query/stack_oracle.h"
#include "tests/support/text_profile.h"
#include "tests/support/workshop.h"

#include <QDateTime>
#include <QFile>
#include <QTest>

using namespace pclens;
using namespace pclens::test;

namespace {

using Names = std::vector<std::string>;

Metric metricOn(const Dataset& dataset, const std::string& text)
{
    return pclens::bind(*dataset.profile, text, parseExpression(text));
}

Table run(const Dataset& dataset, const Query& query)
{
    Progress progress;
    return runQuery(dataset, query, progress);
}

Names namesOf(const Table& table, const std::vector<RowId>& rows)
{
    Names names;
    for (const RowId row : rows)
        names.push_back(nameOf(table, row));
    return names;
}

RowId rowAt(const Table& table, const Names& path)
{
    RowId row = totalRow;
    for (const std::string& name : path) {
        const Names names = namesOf(table, table.rows[row].children);
        row = table.rows[row].children.at(static_cast<size_t>(std::ranges::find(names, name) - names.begin()));
    }
    return row;
}

bool hasSums(const Table& table, RowId row, Cost cost, const Amounts& sums)
{
    for (size_t metric = 0; metric < additiveMetrics; ++metric) {
        if (table.value(row, metric, cost) != sums[metric] || sums[metric] > table.value(totalRow, metric, cost))
            return false;
    }
    return sums[1] == 0 || table.value(row, additiveMetrics, cost) == sums[2] / sums[1];
}

/// The sums of the samples that count in any of `paths`.
Amounts sumsIn(const Paths& paths, const std::vector<Counted>& samples, Cost cost)
{
    Amounts sums{};
    for (const Counted& sample : samples) {
        if (std::ranges::any_of(paths, [&](const std::string& path) { return sample.rows(cost).contains(path); }))
            std::ranges::transform(sums, sample.amounts, sums.begin(), std::plus());
    }
    return sums;
}

/// Says what is wrong with the plain rows, or returns "".
std::string faultInRows(const Table& table, const std::vector<Counted>& samples)
{
    auto self = sumsOf(samples, Cost::Self);
    auto inclusive = sumsOf(samples, Cost::Inclusive);
    inclusive.try_emplace("");
    for (const RowId row : table.rows.ids()) {
        if (table.rows[row].kind != RowKind::Plain)
            continue;
        const std::string path = pathOf(table, row);
        const auto expected = inclusive.extract(path);
        if (!expected || !hasSums(table, row, Cost::Self, self[path]) ||
            !hasSums(table, row, Cost::Inclusive, expected.mapped()))
            return "wrong row " + path;
    }
    return inclusive.empty() ? "" : "no row " + inclusive.begin()->first;
}

/// The plain rows that a gathering row opens to.
Paths gatheredBy(const Table& table, RowId row)
{
    Paths paths;
    for (const RowId child : table.rows[row].children) {
        if (table.rows[child].kind == RowKind::Plain)
            paths.insert(pathOf(table, child));
        for (const RowId below : table.rows[child].children) {
            if (table.rows[child].kind == RowKind::Rule)
                paths.insert(pathOf(table, below));
        }
    }
    return paths;
}

/// Says what is wrong with a row of the kind Folded or Rule, or returns "".
std::string faultInFold(const Table& table, RowId row, const std::vector<Counted>& samples,
                        const std::map<std::string, PruneRule>& rules)
{
    const Paths paths = gatheredBy(table, row);
    const Cost cost = table.mainCost();
    // In a call tree it stands for whole subtrees.
    const Cost self = table.query.shape == Shape::TopDown ? Cost::Inclusive : Cost::Self;
    if (paths.empty() || !hasSums(table, row, cost, sumsIn(paths, samples, cost)) ||
        !hasSums(table, row, Cost::Self, sumsIn(paths, samples, self)))
        return "wrong sums in " + nameOf(table, row);
    if (table.rows[row].kind == RowKind::Folded)
        return table.rows[table.rows[row].parent].children.back() == row ? "" : "the folded row is not last";
    for (const std::string& path : paths) {
        const auto rule = rules.find(path.substr(path.rfind(';')));
        if (static_cast<PruneRule>(table.rows[row].index) != (rule == rules.end() ? PruneRule::Small : rule->second))
            return "wrong rule for " + path;
    }
    return "";
}

/// Says how `part`, which was asked for with `detail`, differs from `whole` or lacks what was asked for, or returns "".
std::string faultInPart(const Table& part, const Table& whole, const TreeDetail& detail, RowId opened)
{
    const auto figuresOf = [](const Table& table, RowId row) {
        std::vector<std::tuple<std::optional<double>, uint64_t>> figures;
        for (size_t metric = 0; metric < table.metrics().size(); ++metric) {
            for (const Cost cost : {Cost::Self, Cost::Inclusive})
                figures.emplace_back(table.value(row, metric, cost), table.samples(row, metric, cost));
        }
        return std::pair(figures, table.rows[row].site.location);
    };
    const auto isListed = [&](RowId row) {
        return pathOf(part, counterpartOf(whole, row, part)) == pathOf(whole, row);
    };
    const auto weightOf = [&](RowId row) { return whole.weight(row, whole.leadingMetric(), whole.mainCost()); };
    const FunctionSet sought(detail.sought.value_or(parsePcFilter("function=none")));
    RowId heaviest;
    for (const RowId row : whole.rows.ids()) {
        if (sought.has(whole, row) && weightOf(row) > (heaviest ? weightOf(heaviest) : 0))
            heaviest = row;
        const std::string path = pathOf(whole, row);
        const bool isBelowOpened = (path + ';').starts_with(pathOf(whole, opened) + ';');
        if (!isListed(row)) {
            if (whole.rows[row].parent == opened || weightOf(row) > 0.3 * weightOf(totalRow) ||
                (isBelowOpened && weightOf(row) > 0.4 * weightOf(opened)))
                return "no row " + path;
            continue;
        }
        const RowId own = counterpartOf(whole, row, part);
        std::vector<RowId> children = whole.rows[row].children;
        const bool lacksSome = std::erase_if(children, std::not_fn(isListed)) > 0;
        Names expected = namesOf(whole, children);
        if (lacksSome)
            expected.emplace_back("…");
        if (figuresOf(part, own) != figuresOf(whole, row) || namesOf(part, part.rows[own].children) != expected ||
            (lacksSome && detail.listsSiblings && !children.empty()))
            return "wrong row " + path;
    }
    return heaviest && !isListed(heaviest) ? "no sought row " + pathOf(whole, heaviest) : "";
}

/// Thousands of rows, whose weights differ by many powers of ten.
Dataset bushyStacks(unsigned seed)
{
    std::mt19937 random(seed);
    std::string text;
    for (int line = 0; line < 1500; ++line) {
        text += "main";
        for (int depth = 0; depth < 6; ++depth)
            text += fmt::format(";f{}", random() % 5);
        text += fmt::format(" 1 period={}\n", 1 + (random() % 1000) * (random() % 1000) * (random() % 1000));
    }
    return datasetFrom(text);
}

Pruning randomPruning(std::mt19937& random)
{
    const auto budget = [&] { return std::array{0.05, 0.2, 0.4, 0.7, 1.0}[random() % 5]; };
    Pruning pruning{budget()};
    if (random() % 2 == 0)
        pruning = {random() % 8 == 0 ? 0 : budget(), budget(), budget()};
    pruning.threadSetUp = random() % 2 == 0;
    pruning.idleCalls = random() % 2 == 0;
    pruning.callFloor = random() % 2 == 0 ? 4 : 0;
    return pruning;
}

std::string textOf(const ListingLine& line)
{
    std::string text;
    for (const auto& piece : line.text)
        text += piece.second;
    return text;
}

/// The self and inclusive cost of the first line that has `text` and samples.
std::pair<double, double> costAt(const ListingPane& pane, const std::string& text)
{
    for (const ListingLine& line : pane.lines) {
        if (line.row && textOf(line).find(text) != std::string::npos)
            return {pane.table.value(line.row, 0).value(), pane.table.value(line.row, 0, Cost::Inclusive).value()};
    }
    return {-1, -1};
}

/// pages.c, compiled from a copy that a test may move or change, and recorded.
struct Pages {
    Pages()
    {
        QFile original(PCLENS_SOURCE_DIR "/tests/programs/pages.c");
        if (!original.open(QFile::ReadOnly))
            throw std::runtime_error("pages.c is missing");
        const QByteArray text = original.readAll();
        source = shop.write("src/pages.c", text.toStdString());
        shop.run({"gcc", "-O2", "-g", "-o", "pages", QString::fromStdString(source)});
        const std::string data = shop.record("-e page-faults:u -c 1 --call-graph dwarf,1024", {"./pages"});
        dataset = Input(data, {}, progress).resolve({}, progress);
    }

    Listing list(const std::string& function, const SourceFinder& finder = {}, const Pruning& pruning = {})
    {
        Query query{rawMetrics(*dataset.profile)};
        query.pivot = parsePcFilter("function=" + function + " and module=pages");
        query.pruning = pruning;
        return makeListing(dataset, query, 0, finder, progress);
    }

    Workshop shop;
    Progress progress;
    std::string source;
    Dataset dataset;
};

} // namespace

class StacksTest : public QObject {
    Q_OBJECT

private slots:
    void everyShapeAgreesWithBruteForce()
    {
        for (unsigned seed = 0; seed < 310; ++seed) {
            std::mt19937 random(seed);
            const Dataset dataset = randomStacks(random);
            const Query query = randomQuery(dataset, random, seed);
            const std::string fault = faultInRows(run(dataset, query), countedBy(dataset, query));
            QVERIFY2(fault.empty(), ("seed " + std::to_string(seed) + ": " + fault).c_str());
        }
    }

    void cachedTreesAgreeWithBruteForce()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            std::mt19937 random(seed);
            const Dataset dataset = randomStacks(random);
            ScanCache cache;
            Progress progress;
            Query query;
            for (unsigned turn = 0; turn < 12; ++turn) {
                // Each query differs from the last in one thing, which the cache may or may not ignore.
                const Query other = randomQuery(dataset, random, turn % 2);
                query = turn == 0 ? other : query;
                query.shape = other.shape;
                if (turn % 4 == 0)
                    query.scope.where = other.scope.where;
                else if (turn % 4 == 1)
                    query.scope.inlines = !query.scope.inlines;
                else if (turn % 4 == 2)
                    query.scope.deskid = !query.scope.deskid;
                else
                    query.scope.edits = other.scope.edits;
                const std::string fault =
                    faultInRows(runQuery(dataset, query, progress, &cache), countedBy(dataset, query));
                QVERIFY2(fault.empty(), ("seed " + std::to_string(seed) + ": " + fault).c_str());
            }
        }
    }

    void queriesThatShareACacheAgreeWithBruteForce()
    {
        for (unsigned seed = 0; seed < 6; ++seed) {
            std::mt19937 random(seed);
            const Dataset dataset = randomStacks(random);
            ScanCache cache;
            Progress progress;
            for (unsigned turn = 0; turn < 80; ++turn) {
                Query query = randomQuery(dataset, random, turn % 2 == 0 ? 2 + turn / 2 % 4 : turn / 2);
                query.scope.edits.resize(std::min<size_t>(query.scope.edits.size(), seed % 3));
                const std::vector<Counted> samples = countedBy(dataset, query);
                const std::string fault = faultInRows(runQuery(dataset, query, progress, &cache), samples);
                QVERIFY2(fault.empty(), ("seed " + std::to_string(seed) + ": " + fault).c_str());
                const Table total = runQuery(dataset, {query.metrics, query.scope}, progress, &cache);
                QVERIFY(hasSums(total, totalRow, Cost::Self, sumsIn({""}, samples, Cost::Self)));
            }
        }
    }

    void theLatestAnswersAreKept()
    {
        const auto first = std::make_shared<const CodeMap>();
        const auto second = std::make_shared<const CodeMap>();
        ScanCache cache;
        int builds = 0;
        const auto answerTo = [&](const std::shared_ptr<const CodeMap>& code, const std::string& recipe) {
            return *cache.kept(std::pair(SameObject{code}, recipe), 2, [&] { return ++builds; });
        };
        QCOMPARE(answerTo(first, "a"), 1);
        QCOMPARE(answerTo(first, "b"), 2);
        QCOMPARE(answerTo(first, "a"), 1);
        QCOMPARE(answerTo(second, "a"), 3);
        QCOMPARE(answerTo(first, "a"), 1);
        QCOMPARE(answerTo(first, "b"), 4);
        QCOMPARE(first.use_count(), 1);
    }

    void aPartOfATreeIsAsInTheWhole()
    {
        size_t partial = 0;
        for (unsigned seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            const Dataset dataset = randomStacks(random);
            Query query = randomQuery(dataset, random, seed % 2);
            std::ranges::shuffle(query.metrics, random);
            const Table whole = run(dataset, query);
            const auto someRow = [&] { return RowId(random() % whole.rows.size()); };
            query.detail = {.open = {{pathOfTotal, 0.3}}, .listsSiblings = random() % 2 == 0, .wholeUpTo = 0};
            const RowId opened = someRow();
            openRow(query.detail, whole, opened, 0.4);
            const RowId sought = someRow();
            if (sought != totalRow && random() % 2 == 0)
                query.detail.sought = functionFilterOf(whole, sought);
            const Table part = run(dataset, query);
            partial += part.query.detail.isWhole() ? 0 : 1;
            const std::string fault = faultInPart(part, whole, query.detail, opened);
            QVERIFY2(fault.empty(), ("seed " + std::to_string(seed) + ": " + fault).c_str());
        }
        QVERIFY(partial > 100);
    }

    void aFlameGraphOfAPartLooksLikeTheWhole()
    {
        const Dataset dataset = bushyStacks(1);
        constexpr int pixels = 100;
        const auto boxesOf = [](const FlameGraph& flame, Interval x) {
            Names boxes;
            for (const FlameBox& box : flame.boxesIn(x, 0.7 / pixels))
                boxes.push_back(fmt::format("{} {:.9f} {:.9f}", pathOf(flame.table(), box.row), box.x.low, box.x.high));
            return boxes;
        };
        for (const bool isInverted : {false, true}) {
            Query query = flameQuery(*dataset.profile, rawMetrics(*dataset.profile).front(), {}, {}, isInverted, {});
            const auto flameOf = [&] { return FlameGraph(std::make_shared<const Table>(run(dataset, query))); };
            const FlameGraph whole = flameOf();
            query.detail = {.open = {{pathOfTotal, 0.1}}, .wholeUpTo = 0};
            FlameGraph part = flameOf();
            for (const Interval x : {Interval{0, 1}, {0.3, 0.4}, {0.9, 0.901}, {0.99999, 1}}) {
                QVERIFY(part.askForRowsIn(x, pixels, query.detail));
                part = flameOf();
                QVERIFY(!part.askForRowsIn(x, pixels, query.detail));
                QCOMPARE(boxesOf(part, x), boxesOf(whole, x));
                QVERIFY(part.table().rows.size() < whole.table().rows.size() / 2);
            }
        }
    }

    void pruningKeepsItsGuarantee()
    {
        std::map<uint32_t, int> timesUsed;
        for (unsigned seed = 0; seed < 372; ++seed) {
            std::mt19937 random(seed);
            const Dataset dataset = randomStacks(random);
            Query query = randomQuery(dataset, random, seed);
            query.pruning = randomPruning(random);
            const Table table = run(dataset, query);
            const std::vector<Counted> samples = countedBy(dataset, query);
            const auto rules = expectedRules(dataset, query);
            const std::string context = "seed " + std::to_string(seed) + ": ";

            std::string fault = faultInRows(table, samples);
            Paths folded;
            PruneOutcome outcome;
            IdVector<RowId, bool> hidden(table.rows.size());
            for (const RowId id : table.rows.ids() | std::views::drop(1)) {
                const Row& row = table.rows[id];
                hidden[id] = hidden[row.parent] || row.kind != RowKind::Plain;
                outcome.shown += hidden[id] ? 0 : 1;
                if (row.kind == RowKind::Plain) {
                    ++outcome.rows;
                    continue;
                }
                fault += faultInFold(table, id, samples, rules);
                folded.merge(gatheredBy(table, id));
                timesUsed[row.index] += row.kind == RowKind::Rule ? 1 : 0;
            }
            QVERIFY2(fault.empty(), (context + fault).c_str());
            const std::vector<double> losses = lossesWith(samples, table.mainCost(), folded);
            QVERIFY2(isWithinBudget(losses, query.pruning), context.c_str());
            QCOMPARE(table.pruned.has_value(), query.keys.back() != Key::Slice);
            if (!table.pruned)
                continue;
            QCOMPARE(table.pruned->worstLoss, std::ranges::max(losses));
            QCOMPARE(table.pruned->rows, outcome.rows);
            QCOMPARE(table.pruned->shown, outcome.shown);
            const bool flat = query.keys.size() == 1 && query.shape != Shape::TopDown && query.shape != Shape::BottomUp;
            QVERIFY2(!flat || folded == foldedByDefinition(samples, table.mainCost(), query.pruning, rules),
                     context.c_str());
        }
        for (uint32_t rule = 0; rule <= static_cast<uint32_t>(PruneRule::ShortCall); ++rule)
            QVERIFY(timesUsed[rule] >= 10);
    }

    void aLargeBottomUpTreeEndsInRowsThatKeepItsSums()
    {
        const Dataset dataset = datasetFrom("main;a;b;x 5\nmain;c;b;x 3\nmain;d;y 1");
        const Table table = run(dataset, {.metrics = rawMetrics(*dataset.profile),
                                          .keys = {Key::Function},
                                          .shape = Shape::BottomUp,
                                          .mostBottomUpRows = 4});
        const RowId rest = table.rows[rowAt(table, {"x", "b"})].children.at(0);
        QCOMPARE(table.rows[rest].kind, RowKind::Deeper);
        QCOMPARE(table.value(rest, 0), 8);
    }

    void flameBoxesLieWithinTheirParents()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            std::mt19937 random(seed);
            const Dataset dataset = randomStacks(random);
            const bool plain = seed % 4 < 2;
            const Metric width = metricOn(dataset, plain ? "cpu-clock" : "cpu-clock - 2 * io-bytes");
            const FlameGraph flame(std::make_shared<const Table>(
                run(dataset, flameQuery(*dataset.profile, width, {}, {}, seed % 2 == 0, {0.1}))));
            const Table& table = flame.table();
            std::map<RowId, FlameBox> boxes;
            std::map<uint32_t, double> filledTo;
            for (const FlameBox& box : flame.boxesIn({0, 1}, 0)) {
                boxes[box.row] = box;
                if (box.row == totalRow)
                    continue;
                const FlameBox& parent = boxes.at(table.rows[box.row].parent);
                QCOMPARE(box.depth, parent.depth + 1);
                QVERIFY(box.x.low > std::max(parent.x.low, filledTo[box.depth]) - 1e-9);
                filledTo[box.depth] = box.x.high;
                QVERIFY(box.x.high < parent.x.high + 1e-9);
                QVERIFY(std::abs(flame.stretchOf(box.row).low - box.x.low) < 1e-9);
                QVERIFY(!plain ||
                        std::abs(box.x.high - box.x.low - *table.share(box.row, 0, table.mainCost())) < 1e-12);
                QVERIFY(!heatOf(table, box.row));
            }
            QVERIFY(!plain || boxes.size() > 10);
        }
    }

    void flameZoomHeatSearchAndHotPath()
    {
        const Dataset dataset = datasetFrom("main;f;Go;Go 600 event=c\nmain;f 200 event=c\nmain;go 200 event=c\n"
                                            "main;f;Go;Go 150 event=i\nmain;go 850 event=i");
        const Table table = run(dataset, flameQuery(*dataset.profile, metricOn(dataset, "i / c"), {}, {}, false, {}));
        QCOMPARE(table.metrics().front().name, "c");
        QCOMPARE(heatOf(table, rowAt(table, {"main"})), 0);
        QCOMPARE(heatOf(table, rowAt(table, {"main", "f"})), -1);
        QCOMPARE(heatOf(table, rowAt(table, {"main", "go"})), 1);
        const FlameGraph flame(std::make_shared<const Table>(table), "gO");
        QCOMPARE(flame.foundShare(), 0.8);
        QCOMPARE(namesOf(table, hotPath(table, totalRow, 0)), (Names{"main", "f", "Go", "Go"}));
        const Interval zoom = flame.stretchOf(rowAt(table, {"main", "f"}));
        const std::vector<FlameBox> boxes = flame.boxesIn(zoom, 0.001);
        QCOMPARE(boxes.size(), 5);
        QCOMPARE(boxes[1].x.high, 0.8);
        QCOMPARE(boxes[4].x.high, 0.6);
        QCOMPARE(flame.pathTo(zoom), "a.out main\na.out f");
        QCOMPARE(flame.pathTo({0, 1}), "");
        QCOMPARE(flame.rowAt("a.out main\na.out f\na.out gone"), rowAt(table, {"main", "f"}));
    }

    void rowsAreSortedSearchedAndSummarised()
    {
        const Dataset dataset = datasetFrom("main;B 50 class=load\nmain;a;x 30\nmain;c 19\nmain;d 1");
        Query query{rawMetrics(*dataset.profile), {}, {Key::Function}, Shape::TopDown};
        query.pruning.budget = 0.05;
        const Table table = run(dataset, query);
        Progress progress;
        const auto shown = [&](bool descending, std::string_view search) {
            const TableSheet made = sheetOf(borrowed(table), rowsOf(table));
            std::vector<RowId> rows;
            for (const size_t row : arrange(made.sheet, {0, descending, std::string(search)}, progress).flattened())
                rows.push_back((*made.rows)[row]);
            return namesOf(table, rows);
        };
        QCOMPARE(shown(false, ""), (Names{"main", "a", "x", "B", "c", "[insignificant]", "[small]", "d"}));
        QCOMPARE(shown(true, ""), (Names{"main", "c", "B", "a", "x", "[insignificant]", "[small]", "d"}));
        QCOMPARE(shown(true, "X"), (Names{"main", "a", "x"}));

        const auto figures = figuresOf(dataset, {query.metrics[0], metricOn(dataset, "samples / total(samples)")}, {},
                                       parsePcFilter("under=a"), progress);
        QCOMPARE(figures[0].value, 30);
        QCOMPARE(figures[0].share, 0.3);
        QCOMPARE(figures[1].value, 0.3);
    }

    void namesAreShortenedAndReplaced()
    {
        QCOMPARE(shortName(Key::Function, "map<string, vector<int>>::operator<<(ostream&, int)", 40),
                 "map<…>::operator<<(ostream&, int)");
        QCOMPARE(shortName(Key::Function, "set<long long>::operator()(long, long)", 9), "set<…>::operator()(…)");
        QCOMPARE(shortName(Key::Line, "/src/a.c:7"), "a.c:7");
        const Dataset dataset = datasetFrom("main 1");
        QCOMPARE(withNameReplaced(*dataset.profile, "\"é\" + x{function=x} / xx + x", "x", "ipc"),
                 "\"é\" + ipc{function=x} / xx + ipc");
        QCOMPARE(withNameReplaced(*dataset.profile, "x +", "x", "ipc"), "x +");
    }

    void locatingAFileFindsItsNeighbours()
    {
        const Workshop shop;
        const std::string actual = shop.write("tree/lib/a.c", "a");
        shop.write("tree/app/b.c", "b");
        for (const std::string root : {"/gone/away/", "/", "../", ""}) {
            SourceFinder finder;
            QVERIFY(!finder.find(root + "lib/a.c"));
            finder.locate(root + "lib/a.c", actual);
            finder.locate("/gone/renamed.c", actual);
            QVERIFY(finder.find(root + "lib/a.c") && finder.find("/gone/renamed.c"));
            QVERIFY(finder.find(root + "app/b.c") && finder.find(root + "app/b.c")->text == "b");
        }
    }

    void listingsHaveTheKnownCounts()
    {
        SKIP_UNLESS_PERF_RECORDS();
        Pages pages;
        for (const auto& [function, mark, count] : {std::tuple("writer", "the writing line", 800.0),
                                                    {"reader", "the reading line", 400},
                                                    {"poke", "the inlined line", 300},
                                                    {"inliner", "the inlining line", 300}}) {
            const Listing listing = pages.list(function, {}, {1});
            QCOMPARE(listing.function, function);
            QVERIFY(listing.fileFound && !listing.fileIsNewer);
            QCOMPARE(costAt(listing.source, mark), std::pair(count, count));
            const ListingLine& line = listing.source.lines.at(listing.source.hottest.value());
            const ListingLine& instruction = listing.assembly.lines.at(listing.assembly.hottest.value());
            QVERIFY(textOf(line).ends_with(mark));
            QCOMPARE(instruction.line, line.line);
            QCOMPARE(listing.assembly.table.value(instruction.row, 0), count);
        }

        const Listing main = pages.list("main");
        QCOMPARE(costAt(main.source, "reader(400)"), std::pair(0.0, 400.0));
        QCOMPARE(costAt(main.assembly, "  reader"), std::pair(0.0, 400.0));
        QCOMPARE(costAt(main.assembly, "  inliner"), std::pair(0.0, 300.0));
        QCOMPARE(costAt(pages.list("recurse").source, "recurse(depth - 1"), std::pair(0.0, 200.0));
        for (const ListingLine& line : main.assembly.lines) {
            if (line.row)
                QCOMPARE(std::stoull(nameOf(main.assembly.table, line.row), nullptr, 16), line.address);
        }
    }

    void assemblyAgreesWithObjdump()
    {
        SKIP_UNLESS_PERF_RECORDS();
        Pages pages;
        for (const QString function : {"main", "writer", "reader"}) {
            std::vector<uint64_t> addresses;
            std::set<std::pair<uint64_t, uint64_t>> jumps;
            const QString dump =
                pages.shop.run({"objdump", "--no-show-raw-insn", "--disassemble=" + function, "pages"});
            for (const QString& line : dump.split('\n').filter(":\t")) {
                const QStringList words = line.simplified().split(' ');
                addresses.push_back(words.first().chopped(1).toULongLong(nullptr, 16));
                if (words.last().startsWith("<" + function + "+"))
                    jumps.emplace(addresses.back(), words[words.size() - 2].toULongLong(nullptr, 16));
            }
            const ListingPane pane = pages.list(function.toStdString()).assembly;
            std::vector<uint64_t> listed;
            for (const ListingLine& line : pane.lines) {
                if (line.address) // The heading of a loop has none.
                    listed.push_back(*line.address);
            }
            QCOMPARE(listed, addresses);
            QVERIFY(!jumps.empty());
            std::set<std::pair<uint64_t, uint64_t>> drawn;
            for (const Jump& jump : pane.jumps) {
                if (!jump.isLoop)
                    drawn.emplace(pane.lines[jump.from].address.value(), pane.lines[jump.to].address.value());
            }
            QCOMPARE(drawn, jumps);
        }
    }

    void sourcesMayBeMissingLocatedNewerOrKept()
    {
        SKIP_UNLESS_PERF_RECORDS();
        Pages pages;
        const Workspace workspace{{},
                                  {{StackEdit::Kind::Focus, "focus", "function=recurse"},
                                   {StackEdit::Kind::Drop, "drop", "function=reader"},
                                   {StackEdit::Kind::Merge, "merge", "function=poke"},
                                   {StackEdit::Kind::Collapse, "collapse", "function=recurse"},
                                   {std::nullopt, "stores", "store"}},
                                  {{{Key::Line, "pages.c:24", "pages", "line=24", "function=writer"}, "Écrit\ntwice"},
                                   {{Key::Slice, "0..1", "", "time=0..1"}}}};
        const std::string saved = pages.shop.path("saved.pclens");
        saveSession({pages.dataset, workspace, hotSources(pages.dataset, {}, pages.progress)}, saved, pages.progress);

        const std::string moved = pages.shop.write("moved/pages.c", pages.shop.read("src/pages.c"));
        QVERIFY(QFile::remove(QString::fromStdString(pages.source)));
        const Listing missing = pages.list("reader");
        QVERIFY(!missing.fileFound);
        QCOMPARE(missing.file, pages.source);
        QCOMPARE(missing.source.table.value(missing.source.lines.at(missing.source.hottest.value()).row, 0), 400);

        QFile file(QString::fromStdString(moved));
        QVERIFY(file.open(QFile::ReadWrite));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(60), QFile::FileModificationTime));
        SourceFinder finder;
        finder.locate(missing.file, moved);
        const Listing located = pages.list("reader", finder);
        QVERIFY(located.fileFound && located.fileIsNewer);
        QCOMPARE(costAt(located.source, "the reading line").first, 400);

        QVERIFY(QFile::remove(QString::fromStdString(pages.shop.path("pages"))));
        const Input session(saved, {}, pages.progress);
        QVERIFY(session.workspace() == workspace);
        pages.dataset = session.resolve({}, pages.progress);
        const Listing kept = pages.list("main", {session.sources()});
        QVERIFY(kept.fileFound && !kept.fileIsNewer);
        QCOMPARE(costAt(kept.source, "reader(400)").second, 400);
        QCOMPARE(costAt(kept.assembly, "  reader").second, 400);
    }
};

QTEST_GUILESS_MAIN(StacksTest)
#include "stacks_test.moc"
