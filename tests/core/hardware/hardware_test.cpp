// Top-down, branch stacks and memory samples, on hand-built recordings and on counts that perf printed on real CPUs.

#include "core/analysis/findings/explain.h"
#include "core/analysis/series/value_series.h"
#include "core/analysis/sharing.h"
#include "core/metrics/top_down.h"
#include "core/pmu/event_name.h"
#include "core/present/charts/chart_plot.h"
#include "core/present/listing.h"
#include "core/present/subtitles.h"
#include "core/query/row_label.h"
#include "core/query/run_query.h"
#include "core/record/perf_command.h"
#include "core/session/open.h"
#include "tests/core/formats/perf_parallel.h"
#include "tests/core/formats/perf_writer.h"
#include "tests/core/symbols/binutils.h"

#include <QSysInfo>
#include <QTest>

#include <fmt/core.h>

#include <random>

using namespace pclens;
using namespace pclens::test;

namespace {

using Costs = std::map<std::string, double>;

constexpr uint64_t base = 0x5500'0000'0000;
constexpr uint64_t usualFields = PERF_SAMPLE_IDENTIFIER | PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME;

Dataset opened(const std::string& path, const std::string& cpu = "")
{
    Progress progress;
    return Input(path, {.cpu = cpu}, progress).resolve({}, progress);
}

Table tableOf(const Dataset& dataset, const std::string& name, std::vector<Key> keys = {},
              const std::string& where = "")
{
    Progress progress;
    const Catalog catalog(*dataset.profile);
    const MetricDefinition* builtin = catalog.find(name);
    return runQuery(dataset,
                    {{catalog.metric(builtin != nullptr ? *builtin : MetricDefinition{"test", name})},
                     {where.empty() ? PcFilter() : parsePcFilter(where)},
                     std::move(keys)},
                    progress);
}

std::optional<double> total(const Dataset& dataset, const std::string& metric, const std::string& where = "")
{
    return tableOf(dataset, metric, {}, where).value(totalRow, 0);
}

Costs costs(const Dataset& dataset, const std::string& metric, Key key)
{
    const Table table = tableOf(dataset, metric, {key});
    Costs rows;
    for (const RowId row : table.topRows())
        rows[nameOf(table, row)] = table.value(row, 0).value_or(-1);
    return rows;
}

Dataset throughSession(const Dataset& dataset, const Workshop& shop)
{
    Progress progress;
    saveSession({dataset}, shop.path("saved.pclens"), progress);
    return opened(shop.path("saved.pclens"));
}

/// As perf stat -x prints them.
std::string counts(const std::vector<std::pair<std::string, double>>& events)
{
    std::string text;
    for (const auto& [name, count] : events)
        text += fmt::format("{:.0f};;{};1000000;100.00;;\n", count, name);
    return text;
}

/// The parts that are not within the rounding of these percentages.
QString misses(const Dataset& dataset, const Costs& percentages)
{
    std::string text;
    for (const auto& [name, percent] : percentages) {
        if (const double value = 100 * total(dataset, name).value_or(-1); std::abs(value - percent) > 0.06)
            text += fmt::format("{} is {}, not {}. ", name, value, percent);
    }
    return QString::fromStdString(text);
}

/// Like "false-sharing measured", for each finding.
QStringList findingsIn(const Dataset& dataset)
{
    Progress progress;
    QStringList kinds;
    for (const Finding& finding : explain(dataset, {}, progress).findings)
        kinds << QString::fromStdString(fmt::format("{} {}", finding.kind, wordOf(finding.confidence)));
    return kinds;
}

Plan topDownPlan(const pmu::Cpu& cpu)
{
    return makePlan({topDownRatios(cpu), &cpu, 0, true}, {});
}

struct Branch {
    uint64_t from = 0;
    uint64_t to = 0;
    bool mispredicted = false;
    uint64_t cycles = 0;
};

/// `branches` are in the order in which they were taken.
std::string branchStack(const PerfWriter& writer, const std::vector<Branch>& branches, bool bigEndian = false)
{
    std::string bytes = writer.number(branches.size());
    for (const Branch& branch : std::views::reverse(branches)) {
        const uint64_t flags = bigEndian ? uint64_t{1} << (branch.mispredicted ? 63U : 62U) | branch.cycles << 44U
                                         : (branch.mispredicted ? 1U : 2U) | branch.cycles << 4U;
        bytes += writer.number(branch.from) + writer.number(branch.to) + writer.number(flags);
    }
    return bytes;
}

PerfEvent branchEvent(uint64_t kinds = PERF_SAMPLE_BRANCH_ANY)
{
    return {.name = "cycles", .fields = usualFields | PERF_SAMPLE_BRANCH_STACK, .branchType = kinds};
}

constexpr uint64_t load = PERF_MEM_S(OP, LOAD);
constexpr uint64_t hit = PERF_MEM_S(LVL, HIT);
constexpr uint64_t storeInL1 = PERF_MEM_S(OP, STORE) | hit | PERF_MEM_S(LVL, L1);
constexpr uint64_t contendedLoad = load | hit | PERF_MEM_S(LVL, L3) | PERF_MEM_S(SNOOP, HITM);

struct Access {
    uint64_t address = 0;
    uint64_t source = 0;
    uint64_t latency = 0;
    uint32_t tid = 10;
    uint32_t pid = 10;
};

} // namespace

class HardwareTest : public QObject {
    Q_OBJECT

    Workshop shop_;
    std::string program_;
    std::map<std::string, uint64_t> symbols_;

    [[nodiscard]] uint64_t at(const std::string& symbol) const { return base + symbols_.at(symbol); }

    /// Only the code is mapped, as in a recording without -d.
    void mapProgram(PerfWriter& writer, PerfTask task = {}) const
    {
        const Disassembled first = objdump(shop_, program_).front();
        writer.map({.path = program_,
                    .start = base + first.address / 4096 * 4096,
                    .offset = first.offset / 4096 * 4096,
                    .task = task});
    }

    [[nodiscard]] std::string memoryFile(const std::vector<Access>& accesses,
                                         uint64_t weight = PERF_SAMPLE_WEIGHT) const
    {
        PerfWriter writer({}, {{.name = "mem",
                                .type = PERF_TYPE_RAW,
                                .period = 1,
                                .fields = usualFields | PERF_SAMPLE_ADDR | weight | PERF_SAMPLE_DATA_SRC,
                                .precision = 2}});
        mapProgram(writer);
        mapProgram(writer, {20});
        constexpr uint16_t data = PERF_RECORD_MISC_USER | PERF_RECORD_MISC_MMAP_DATA;
        writer.map({.path = "[heap]", .start = base + 0x100'0000, .mode = data});
        writer.map({.path = "//anon", .start = base + 0x200'0000, .mode = data});
        for (uint64_t time = 0; const Access& access : accesses)
            writer.sample({.time = ++time,
                           .ip = at("main"),
                           .task = {access.pid, access.tid},
                           .tail = writer.number(access.latency) + writer.number(access.source),
                           .address = access.address});
        return shop_.write("memory.data", writer.bytes());
    }

    /// Of the one cache line, after each of `accesses` was made ten times.
    [[nodiscard]] Sharing sharingOf(const std::vector<Access>& accesses) const
    {
        std::vector<Access> all;
        for (int round = 0; round < 10; ++round)
            all.insert(all.end(), accesses.begin(), accesses.end());
        return sharedLinesOf(opened(memoryFile(all)), {}, {}).lines.at(0).sharing;
    }

private slots:
    void initTestCase()
    {
        if (!hasProgram("g++") || !hasProgram("objdump"))
            QSKIP("needs g++ and binutils");
        program_ = shop_.compile("variables.cpp", "variables", {"-fPIE", "-pie"}, "g++");
        for (const QByteArray& line : shop_.run({"nm", "-C", "--defined-only", program_.c_str()}).split('\n')) {
            if (const QList<QByteArray> words = line.split(' '); words.size() == 3)
                symbols_[words[2].toStdString()] = words[0].toULongLong(nullptr, 16);
        }
    }

    /// The counts and percentages are those that perf printed.
    void topDownAgreesWithPerf()
    {
        const std::string golden = shop_.write("intel", counts({{"slots", 136248990},
                                                                {"topdown-retiring", 32976450},
                                                                {"topdown-bad-spec", 4651918},
                                                                {"topdown-fe-bound", 26148695},
                                                                {"topdown-be-bound", 72515776},
                                                                {"topdown-heavy-ops", 6008540},
                                                                {"topdown-br-mispredict", 3934049},
                                                                {"topdown-fetch-lat", 16655439},
                                                                {"topdown-mem-bound", 41635972}}));
        for (const char* cpu : {"", "sapphire-rapids"}) {
            QCOMPARE(misses(opened(golden, cpu), {{"retiring", 24.2},
                                                  {"bad_speculation", 3.4},
                                                  {"frontend_bound", 19.2},
                                                  {"backend_bound", 53.2},
                                                  {"heavy_operations", 4.4},
                                                  {"light_operations", 19.8},
                                                  {"branch_mispredicts", 2.9},
                                                  {"machine_clears", 0.5},
                                                  {"fetch_latency", 12.2},
                                                  {"fetch_bandwidth", 7.0},
                                                  {"memory_bound", 30.5},
                                                  {"core_bound", 22.7}}),
                     "");
        }

        const Dataset zen = opened(
            shop_.write("zen", counts({{"ex_ret_brn_misp", 21958894},
                                       {"de_src_op_disp.all", 20284275971},
                                       {"resyncs_or_nc_redirects", 51318},
                                       {"ls_not_halted_cyc", 4895089444},
                                       {"ex_ret_ops", 18657737631},
                                       {"ex_no_retire.load_not_complete", 681847357},
                                       {"de_no_dispatch_per_slot.backend_stalls", 3602363546},
                                       {"ex_no_retire.not_complete", 1068036530},
                                       {"ex_ret_ucode_ops", 8854312},
                                       {"de_no_dispatch_per_slot.no_ops_from_frontend", 5460578458},
                                       {"cpu/de_no_dispatch_per_slot.no_ops_from_frontend,cmask=0x6/", 563718873},
                                       {"de_no_dispatch_per_slot.smt_contention", 79739703}})),
            "zen4");
        QCOMPARE(misses(zen, {{"retiring", 63.5},
                              {"bad_speculation", 5.5},
                              {"frontend_bound", 18.6},
                              {"backend_bound", 12.3},
                              {"smt_contention", 0.3},
                              {"branch_mispredicts", 5.5},
                              {"machine_clears", 0},
                              {"fetch_latency", 11.5},
                              {"fetch_bandwidth", 7.1},
                              {"memory_bound", 7.8},
                              {"core_bound", 4.4},
                              {"heavy_operations", 0}}),
                 "");
        QVERIFY(topDownCaveats(*zen.profile).all().empty());

        // Three groups took turns, and each part divides by the cycles of its own.
        const Dataset arm = opened(shop_.write("arm", "3408960257;;cpu_cycles;6679;66.79;;\n"
                                                      "19576079610;;stall_slot;6679;66.79;;\n"
                                                      "877673452;;op_spec;6679;66.79;;\n"
                                                      "876324270;;op_retired;6679;66.79;;\n"
                                                      "3406548064;;cpu_cycles;6708;67.08;;\n"
                                                      "7961814801;;stall_slot_frontend;6708;67.08;;\n"
                                                      "3415528440;;cpu_cycles;6643;66.43;;\n"
                                                      "11746647747;;stall_slot_backend;6643;66.43;;\n"),
                                   "neoverse-n2-early");
        QCOMPARE(
            misses(arm, {{"retiring", 5.1}, {"bad_speculation", 0}, {"frontend_bound", 26.7}, {"backend_bound", 68.8}}),
            "");
    }

    void armChargesMispredictionsAsItsOwnToolDoes()
    {
        const std::string path = shop_.write("arm", counts({{"cycles", 1000},
                                                            {"STALL_SLOT", 4000},
                                                            {"STALL_SLOT_FRONTEND", 1600},
                                                            {"STALL_SLOT_BACKEND", 2400},
                                                            {"OP_SPEC", 4000},
                                                            {"OP_RETIRED", 3600},
                                                            {"BR_MIS_PRED", 10}}));
        QCOMPARE(misses(opened(path, "neoverse-v1"),
                        {{"retiring", 45}, {"bad_speculation", 9}, {"frontend_bound", 16}, {"backend_bound", 30}}),
                 "");
        QCOMPARE(misses(opened(path, "graviton4"),
                        {{"retiring", 45}, {"bad_speculation", 9}, {"frontend_bound", 19}, {"backend_bound", 27}}),
                 "");

        const Table unknown = tableOf(opened(path), "retiring");
        QVERIFY(!unknown.value(totalRow, 0));
        QVERIFY(unknown.diagnostics.find("empty-set")->text().find("--cpu") != std::string::npos);
        QCOMPARE(pmu::cpuWithId("0x00000000410fd492")->name, "neoverse-n2-early");
        QCOMPARE(pmu::cpuWithId("0x00000000410fd493")->name, "neoverse-n2");
    }

    void kindsOfCoreAreWeightedByTheirSlots()
    {
        const std::string path = shop_.write("hybrid", counts({{"cpu_core/TOPDOWN.SLOTS/", 6000},
                                                               {"cpu_core/topdown-retiring/", 3000},
                                                               {"cpu_core/topdown-bad-spec/", 600},
                                                               {"cpu_core/topdown-fe-bound/", 600},
                                                               {"cpu_core/topdown-be-bound/", 1800},
                                                               {"cpu_atom/CPU_CLK_UNHALTED.CORE/", 400},
                                                               {"cpu_atom/TOPDOWN_RETIRING.ALL/", 200},
                                                               {"cpu_atom/TOPDOWN_FE_BOUND.ALL/", 200},
                                                               {"cpu_atom/TOPDOWN_BE_BOUND.ALL/", 1400}}));
        QCOMPARE(misses(opened(path, "alder-lake"), {{"retiring_core", 50},
                                                     {"retiring_atom", 10},
                                                     {"bad_speculation_atom", 10},
                                                     {"retiring", 40},
                                                     {"backend_bound", 40}}),
                 "");
        const Dataset unknown = opened(path);
        QCOMPARE(total(unknown, "retiring_core"), 0.5);
        QVERIFY(!total(unknown, "retiring"));
    }

    void aLevelThatDoesNotAddUpSaysSo()
    {
        const std::string path = shop_.write("zen", counts({{"cycles", 1000},
                                                            {"ex_ret_ops", 4000},
                                                            {"de_src_op_disp.all", 4400},
                                                            {"de_no_dispatch_per_slot.no_ops_from_frontend", 1600},
                                                            {"de_no_dispatch_per_slot.backend_stalls", 2000}}));
        QVERIFY(tableOf(opened(path, "zen5"), "retiring").diagnostics.find("top-down-sum") == nullptr);
        const Table wrong = tableOf(opened(path, "zen4"), "retiring");
        QVERIFY(wrong.diagnostics.find("top-down-sum")->text().find("133%") != std::string::npos);
        QVERIFY(!checkLevels({{"backend_bound", 0.2}, {"memory_bound", 0.4}}).all().empty());
    }

    /// Under the names that perf gives the planned events, counted or sampled.
    void whatIsPlannedGivesEveryPart()
    {
        size_t cpus = 0;
        for (const pmu::Cpu& cpu : pmu::knownCpus()) {
            const Plan plan = topDownPlan(cpu);
            cpus += plan.groups.empty() ? 0 : 1;
            for (const bool sampling : {false, true}) {
                Profile profile;
                profile.info.cpuId = cpu.name;
                for (const PlannedGroup& group : plan.groupsFor(sampling)) {
                    const bool hasFractions = std::ranges::any_of(group.events, &PlannedEvent::isSlotFraction);
                    QVERIFY(!hasFractions || !sampling);
                    QVERIFY(!hasFractions || pmu::baseEventName(group.events.front().perfEvent) == "slots");
                    for (const PlannedEvent& event : group.events) {
                        const bool isLabelled = event.perfEvent.find("name=") != std::string::npos;
                        profile.events[profile.events.add({isLabelled ? event.name : event.perfEvent})].samples.add({});
                    }
                }
                const Catalog catalog(profile);
                for (const Ratio& ratio : topDownRatios(cpu)) {
                    const MetricDefinition* found = catalog.find(ratio.name);
                    QVERIFY2(found && catalog.metric(*found).hasValue(), (cpu.name + " " + ratio.name).c_str());
                }
            }
        }
        QCOMPARE(cpus, 18U);
    }

    void fractionsOfSlotsAreReadWithCycles()
    {
        const pmu::Cpu& cpu = pmu::cpuNamed("icelake");
        const Plan plan = makePlan({{{"mine", "topdown-retiring / instructions"}}, &cpu}, {});
        QVERIFY(commandFor(plan, RecordMode::Count).find("'{slots,topdown-retiring,instructions}' ") !=
                std::string::npos);
        QVERIFY(commandFor(plan, RecordMode::Sample).find("'{slots,cycles,topdown-retiring,instructions}:S' ") !=
                std::string::npos);
    }

    void sampledTopDownIsStackedForEachModule()
    {
        std::vector<PerfEvent> events;
        for (const char* name : {"topdown.slots_p", "uops_retired.slots", "idq_uops_not_delivered.core",
                                 "topdown.backend_bound_slots", "topdown.memory_bound_slots"})
            events.push_back({.name = name, .type = PERF_TYPE_RAW, .config = events.size()});
        PerfWriter writer({}, events);
        writer.map({.path = "/a", .start = 0x1000});
        writer.map({.path = "/b", .start = 0x2000});
        for (uint64_t ip = 0x1000;
             const auto& periods : {std::array{1000, 800, 100, 50, 10}, {3000, 300, 150, 2400, 2100}}) {
            for (size_t event = 0; event < events.size(); ++event)
                writer.sample({.ip = ip, .period = static_cast<uint64_t>(periods.at(event)), .event = event});
            ip += 0x1000;
        }
        const Dataset dataset = opened(shop_.write("slots.data", writer.bytes()), "sapphire-rapids");
        QCOMPARE(costs(dataset, "backend_bound", Key::Module), (Costs{{"a", 0.05}, {"b", 0.8}}));
        QCOMPARE(total(throughSession(dataset, shop_), "core_bound"), 0.085);

        Progress progress;
        const Plot plot =
            chartPlot(dataset, {ChartKind::TopDown, topDownMetrics(Catalog(*dataset.profile)), {}, Key::Module},
                      progress)
                .plot;
        QCOMPARE(plot.panels.size(), 2U);
        for (const Panel& panel : plot.panels) {
            QCOMPARE(panel.y.categories, (std::vector<std::string>{"[total]", "b", "a"}));
            for (const Datum& lastPiece : panel.marks.back().data)
                QCOMPARE(lastPiece.x.high, 1.0);
        }
        QVERIFY(plot.notes.at(0).text().starts_with("The largest part is backend_bound"));
        QVERIFY(plot.notes.at(1).text().starts_with("Within that, memory_bound"));
    }

    void branchesAddUp()
    {
        for (const bool bigEndian : {false, true}) {
            PerfWriter writer({.bigEndian = bigEndian}, {branchEvent()});
            writer.map({.path = "/app", .start = 0x1000});
            std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the test must repeat
            std::array<Costs, 3> expected;
            double ofThread = 0;
            for (uint64_t time = 1; time < 200; ++time) {
                std::vector<Branch> branches(random() % 17);
                for (Branch& branch : branches) {
                    branch = {0x1000 + random() % 4 * 16, 0x1000 + random() % 3 * 8, random() % 5 == 0,
                              1 + random() % 999};
                    const std::string name =
                        fmt::format("app+{:#x} → app+{:#x}", branch.from - 0x1000, branch.to - 0x1000);
                    expected[0][name] += 1;
                    expected[1][name] += branch.mispredicted ? 1 : 0;
                    expected[2][name] += static_cast<double>(branch.cycles);
                }
                const auto tid = static_cast<uint32_t>(10 + time / 7 % 2);
                ofThread += tid == 11 ? static_cast<double>(branches.size()) : 0;
                writer.sample(
                    {.time = time, .ip = 0x1000, .task = {10, tid}, .tail = branchStack(writer, branches, bigEndian)});
            }
            const std::string path = shop_.write("branches.data", writer.bytes());
            static_cast<void>(readInEveryWay(path, {500, 5000}));
            for (const Dataset& dataset : {opened(path), throughSession(opened(path), shop_)}) {
                QCOMPARE(costs(dataset, "taken-branches", Key::Branch), expected[0]);
                QCOMPARE(costs(dataset, "mispredicted-branches", Key::Branch), expected[1]);
                QCOMPARE(costs(dataset, "block-cycles", Key::Branch), expected[2]);
                QCOMPARE(total(dataset, "taken-branches", "thread=\"11\""), ofThread);
                QCOMPARE(total(dataset, "taken-branches", "branch=\"app+0x10 → app+0x8\""),
                         expected[0].at("app+0x10 → app+0x8"));
                QVERIFY(!dataset.profile->hasCallers());
            }
        }
    }

    void whatIsNotRecordedHasNoValue()
    {
        PerfWriter writer({}, {branchEvent()});
        writer.sample({.tail = branchStack(writer, {{0x1000, 0x1010}})});
        const Dataset dataset = opened(shop_.write("haswell.data", writer.bytes()));
        QCOMPARE(total(dataset, "mispredicted-branches"), 0);
        QVERIFY(!total(dataset, "block-cycles"));

        PerfWriter calls({}, {branchEvent(PERF_SAMPLE_BRANCH_CALL_STACK)});
        calls.sample({.tail = branchStack(calls, {{0x1000, 0x1010}})});
        QVERIFY(!total(opened(shop_.write("calls.data", calls.bytes())), "taken-branches"));
    }

    void fieldsThatOverrunAreDamage()
    {
        PerfEvent event = branchEvent();
        event.fields |= PERF_SAMPLE_WEIGHT | PERF_SAMPLE_DATA_SRC;
        PerfWriter writer({}, {event});
        const std::string stack = branchStack(writer, {{0x1000, 0x1010}});
        const std::string access = writer.number(7) + writer.number(contendedLoad);
        for (const std::string& tail : {stack + access, writer.number(uint64_t{1} << 61U) + access,
                                        writer.number(2) + stack.substr(8) + access, stack + access.substr(0, 8)})
            writer.sample({.tail = tail});
        const Dataset dataset = opened(shop_.write("damaged.data", writer.bytes()));
        QCOMPARE(dataset.profile->diagnostics.find("damaged-records")->count, 3U);
        QCOMPARE(total(dataset, "taken-branches"), 1);
        QCOMPARE(total(dataset, "access-latency"), 7);
    }

    /// Each call of walk() makes four trips, skips the call on one of them, and calls the first target twice as often.
    void branchesShowRatesTripsAndTargets()
    {
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("walk() is written for x86-64");
        const auto call = [&](const std::string& target) {
            return std::vector<Branch>{{at("walkCall"), at(target)}, {at(target), at("walkNext")}};
        };
        const Branch again{at("walkAgain"), at("walkLoop"), false, 6};
        std::vector<Branch> branches{{at("main"), at("walk")}, {at("walkSkip"), at("walkNext"), true}};
        for (const char* target : {"first", "second", "first"}) {
            branches.push_back(again);
            std::ranges::copy(call(target), std::back_inserter(branches));
        }
        branches.push_back({at("walkEnd"), at("main")});
        PerfWriter writer({}, {branchEvent()});
        mapProgram(writer);
        for (int sample = 0; sample < 10; ++sample)
            writer.sample({.ip = at("walk"), .tail = branchStack(writer, branches)});

        const Dataset dataset = opened(shop_.write("walk.data", writer.bytes()));
        Progress progress;
        Query query{{Catalog(*dataset.profile).metric({"test", "cycles"})}};
        query.pivot = parsePcFilter("function=walk");
        const std::vector<ListingLine> lines = makeListing(dataset, query, 0, {}, progress).assembly.lines;
        const auto remark = [&](const char* label) {
            const auto line = std::ranges::find(lines, std::optional(symbols_.at(label)), &ListingLine::address);
            return QString::fromStdString(line == lines.end() ? "" : dotted(line->remarks).text());
        };
        QCOMPARE(remark("walkLoop"), "4 trips · 33% of blocks run");
        QCOMPARE(remark("walkSkip"), "taken 25% · missed 100%");
        QCOMPARE(remark("walkCall"), "25% of blocks run · → first 67% · → second 33% · missed 0%");
        QCOMPARE(remark("walkAgain"), "taken 75% · missed 0% · 6 cycles");
        QCOMPARE(costs(dataset, "taken-branches", Key::Branch).at("walk+0xa → walk+0x0"), 30);
    }

    void levelsFollowTheDataSource()
    {
        const std::vector<std::pair<uint64_t, std::string>> sources{
            {hit | PERF_MEM_S(LVL, L1), "L1"},
            {hit | PERF_MEM_S(LVL, LFB), "fill buffer"},
            {hit | PERF_MEM_S(LVLNUM, L2), "L2"},
            {hit | PERF_MEM_S(LVL, L3) | PERF_MEM_S(SNOOP, HIT), "L3"},
            {contendedLoad, "other core"},
            {hit | PERF_MEM_S(LVLNUM, L2) | PERF_MEM_S(SNOOPX, PEER), "other core"},
            {hit | PERF_MEM_S(LVL, REM_CCE1) | PERF_MEM_S(LVLNUM, ANY_CACHE) | PERF_MEM_S(HOPS, 0), "other core"},
            {hit | PERF_MEM_S(LVL, LOC_RAM), "memory"},
            {hit | PERF_MEM_S(LVLNUM, RAM) | PERF_MEM_S(REMOTE, REMOTE), "remote"},
            {hit | PERF_MEM_S(LVL, REM_CCE1) | PERF_MEM_S(SNOOP, HITM), "remote"},
            {PERF_MEM_S(LVL, MISS) | PERF_MEM_S(LVL, L1), "unknown"}};
        std::vector<Access> accesses;
        Costs expected;
        std::vector<double> latencies;
        for (const auto& [source, level] : sources) {
            const uint64_t latency = uint64_t{1} << accesses.size();
            expected[level] += latencies.emplace_back(latency);
            accesses.push_back({at("table"), load | source, latency | uint64_t{99} << 32U});
        }
        const std::string path = memoryFile(accesses, PERF_SAMPLE_WEIGHT_STRUCT);
        static_cast<void>(readInEveryWay(path, {200}));
        const Dataset dataset = throughSession(opened(path), shop_);
        QCOMPARE(costs(dataset, "access-latency", Key::Level), expected);
        QCOMPARE(costs(dataset, "mem", Key::Level).at("other core"), 3);

        Progress progress;
        const Metric latency = Catalog(*dataset.profile).metric({"latency", "access-latency"});
        QCOMPARE(valueSetOf(dataset, {{latency}}, 0, progress).series.at(0).values, latencies);
    }

    void dataHasTheNamesOfVariablesAndFields()
    {
        const std::map<uint64_t, std::string> names{{at("table") + 4000, "table"},
                                                    {at("stats::totals"), "stats::totals.hits"},
                                                    {at("stats::totals") + 8, "stats::totals.misses"},
                                                    {at("stats::totals") + 16 + 24 + 8, "stats::totals.slots[].count"},
                                                    {at("slots") + 48, "slots[].key"},
                                                    {base + 0x100'0010, "[heap]"},
                                                    {base + 0x200'0010, "[anonymous]"},
                                                    {base + 0x300'0010, "[unknown]"},
                                                    {0xffff'8880'0000'0000, "[kernel]"}};
        std::vector<Access> accesses;
        Costs expected;
        for (const auto& [address, name] : names) {
            accesses.push_back({address, storeInL1});
            expected[name] = 1;
        }
        QCOMPARE(costs(throughSession(opened(memoryFile(accesses)), shop_), "mem", Key::Data), expected);
    }

    void falseSharingIsToldFromTrue()
    {
        const uint64_t line = at("table");
        const auto twoThreads = [&](uint64_t otherOffset, bool withStores) {
            std::vector<Access> accesses{{line, contendedLoad, 100, 10}, {line + otherOffset, contendedLoad, 100, 11}};
            if (withStores)
                accesses.insert(accesses.end(), {{line, storeInL1, 0, 10}, {line + otherOffset, storeInL1, 0, 11}});
            return sharingOf(accesses);
        };
        QCOMPARE(twoThreads(4, true), Sharing::False);
        QCOMPARE(twoThreads(0, true), Sharing::True);
        QCOMPARE(twoThreads(4, false), Sharing::False);
        QCOMPARE(twoThreads(0, false), Sharing::Unclear);
        QCOMPARE(twoThreads(64, true), Sharing::Unclear);
        QCOMPARE(sharingOf({{line, storeInL1, 0, 10}, {line + 8, storeInL1, 0, 11}}), Sharing::None);
        // One thread writes beside what two others only read.
        QCOMPARE(
            sharingOf({{line, storeInL1, 0, 10}, {line + 8, contendedLoad, 9, 11}, {line + 8, contendedLoad, 9, 12}}),
            Sharing::False);

        const Dataset processes = opened(memoryFile({{line, storeInL1, 0, 10, 10}, {line + 8, storeInL1, 0, 20, 20}}));
        QCOMPARE(costs(processes, "mem", Key::CacheLine),
                 (Costs{{fmt::format("{:#x} in 10", line), 1}, {fmt::format("{:#x} in 20", line), 1}}));
    }

    void onlyFalseSharingIsAFinding()
    {
        const auto findings = [&](uint64_t otherOffset) {
            std::vector<Access> accesses;
            for (int round = 0; round < 50; ++round)
                accesses.insert(accesses.end(), {{at("table"), contendedLoad, 100, 10},
                                                 {at("table"), storeInL1, 0, 10},
                                                 {at("table") + otherOffset, contendedLoad, 100, 11},
                                                 {at("table") + otherOffset, storeInL1, 0, 11}});
            return findingsIn(opened(memoryFile(accesses)));
        };
        QCOMPARE(findings(8), QStringList{"false-sharing measured"});
        QCOMPARE(findings(0), QStringList());
    }

    void wastedSlotsAreFindings()
    {
        const auto findings = [&](double retiring, double wrong, double frontend, double backend) {
            return findingsIn(opened(shop_.write("slots", counts({{"slots", 1e9},
                                                                  {"topdown-retiring", retiring * 1e7},
                                                                  {"topdown-bad-spec", wrong * 1e7},
                                                                  {"topdown-fe-bound", frontend * 1e7},
                                                                  {"topdown-be-bound", backend * 1e7}}))));
        };
        QCOMPARE(findings(20, 5, 5, 70), QStringList{"backend-bound measured"});
        QCOMPARE(findings(25, 25, 40, 10), (QStringList{"frontend-bound measured", "bad-speculation measured"}));
        QCOMPARE(findings(75, 5, 10, 10), QStringList());
    }

    void eventsConfirmOrRefuteAFinding()
    {
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("chase() is written for x86-64");
        const auto findings = [&](const char* missesAt, int samples, uint64_t period) {
            PerfWriter writer({}, {{.name = "cycles"}, {.name = "cache-misses", .config = PERF_COUNT_HW_CACHE_MISSES}});
            mapProgram(writer);
            for (int sample = 0; sample < 1000; ++sample)
                writer.sample({.ip = at("chaseNext"), .period = 1'000'000});
            for (int sample = 0; sample < samples; ++sample)
                writer.sample({.ip = at(missesAt), .period = period, .event = 1});
            return findingsIn(opened(shop_.write("chase.data", writer.bytes())));
        };
        QCOMPARE(findings("chaseNext", 500, 10'000), QStringList{"pointer-chasing measured"});
        QCOMPARE(findings("main", 500, 10'000), QStringList());
        // So few samples of misses could have missed the loop by chance.
        QCOMPARE(findings("main", 1, 5'000'000), QStringList{"pointer-chasing likely"});
    }

    void pageFaultsNameTheirVariables()
    {
        SKIP_UNLESS_PERF_RECORDS("-d -e page-faults:u");
        const Dataset dataset = opened(shop_.record("-d -c 1 -e page-faults:u", {program_.c_str()}));
        QCOMPARE(costs(dataset, "page-faults", Key::Data).at("pages.second"), 30);
    }
};

QTEST_GUILESS_MAIN(HardwareTest)
#include "hardware_test.moc"
