#include "core/pmu/event_description.h"
#include "core/pmu/event_list.h"
#include "core/pmu/event_name.h"
#include "core/pmu/libpfm.h"
#include "core/pmu/native_names.h"
#include "core/pmu/packing.h"
#include "core/support/text.h"

#include <QTest>

#include <random>
#include <set>

using namespace pclens;

namespace {

/// Tries every way to give the events from `next` on a counter.
bool seats(const pmu::PackingProblem& problem, const pmu::EventSet& events, size_t next = 0, uint64_t taken = 0)
{
    for (uint64_t counter = 1; counter < 64 && next < events.size(); counter *= 2) {
        if ((problem.counters[events[next]] & counter & ~taken) != 0 &&
            seats(problem, events, next + 1, taken | counter))
            return true;
    }
    return next == events.size() && events.size() <= problem.maxEvents;
}

/// Tries every partition of the needs.
size_t fewestGroups(const pmu::PackingProblem& problem)
{
    const size_t all = size_t{1} << problem.needs.size();
    std::vector<bool> fits(all);
    std::vector<size_t> fewest(all, all);
    fewest[0] = 0;
    for (size_t subset = 1; subset < all; ++subset) {
        std::set<size_t> events;
        for (size_t i = 0; i < problem.needs.size(); ++i) {
            if (((subset >> i) & 1U) != 0)
                events.insert(problem.needs[i].begin(), problem.needs[i].end());
        }
        fits[subset] = seats(problem, {events.begin(), events.end()});
        for (size_t part = subset; part != 0; part = (part - 1) & subset) {
            if (fits[part])
                fewest[subset] = std::min(fewest[subset], fewest[subset ^ part] + 1);
        }
    }
    return fewest.back();
}

pmu::PackingProblem randomProblem(std::mt19937& random)
{
    pmu::PackingProblem problem;
    problem.maxEvents = 2 + random() % 5;
    const bool limited = random() % 2 == 0;
    for (size_t count = 4 + random() % 12; count > 0; --count)
        problem.counters.push_back(limited && random() % 2 == 0 ? 1 + random() % 31 : 15);
    while (problem.needs.size() < 8) {
        // Like real ratios, many share one of a few denominators.
        std::set<size_t> need{random() % (random() % 3 == 0 ? problem.counters.size() : 2)};
        for (size_t more = random() % 3; more > 0; --more)
            need.insert(random() % problem.counters.size());
        if (const pmu::EventSet events(need.begin(), need.end()); seats(problem, events))
            problem.needs.push_back(events);
    }
    return problem;
}

std::string namesOn(const std::string& cpuId, std::initializer_list<const char*> events)
{
    Profile profile;
    profile.info.cpuId = cpuId;
    for (const char* name : events)
        profile.events.add({name});
    pmu::addNativeNames(profile);
    std::vector<std::string> names;
    for (const Event& event : profile.events)
        names.push_back(event.genericName.empty() ? "-" : event.genericName);
    return join(names, " ");
}

} // namespace

class PmuTest : public QObject {
    Q_OBJECT

private slots:
    void baseNames()
    {
        for (const auto& [name, base] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"cycles", "cycles"},
                 {"cycles:ppH", "cycles"},
                 {"cycles:HG", "cycles"},
                 {"cpu_core/cycles:Pu/", "cycles"},
                 {"cpu_atom/cycles/u", "cycles"},
                 {"armv8_pmuv3_0/cpu_cycles/", "cpu_cycles"},
                 {"cpu/mem-loads,ldlat=30/P", "mem-loads"},
                 {"cpu/period=9,cycles/", "cycles"},
                 {"cpu-clock/period=100000/u", "cpu-clock"},
                 {"page-faults/no-inherit/", "page-faults"},
                 {"cpu/event=0x3c,name=ticks/", "ticks"},
                 {"cpu/event=0x3c,umask=0/u", "event=0x3c,umask=0"},
                 {"ibs_op//", "ibs_op"},
                 {"r01c2:u", "r01c2"},
                 {"sched:sched_switch", "sched:sched_switch"},
                 {"sched:sched_switch/period=1/", "sched:sched_switch"},
                 {"MEM_TRANS_RETIRED.LOAD_LATENCY:ldlat=64:precise=2:mh:mg:pinned", "MEM_TRANS_RETIRED.LOAD_LATENCY"},
                 {"", ""},
             })
            QCOMPARE(pmu::baseEventName(name), base);
    }

    void aliases()
    {
        QCOMPARE(join(pmu::namesOf({"cpu-cycles:u"}), " "), "cpu-cycles:u cpu-cycles cycles");
        QCOMPARE(join(pmu::namesOf({"branch-instructions:pp"}), " "),
                 "branch-instructions:pp branch-instructions branches");
        QCOMPARE(join(pmu::namesOf({"mine", "", "page-faults"}), " "), "mine page-faults faults");
    }

    void descriptionsComeFromLibpfmForAnyCpu()
    {
        const auto describe = [](const char* name) { return lowerCase(pmu::describe({name}).text()); };
        QVERIFY(describe("cpu_core/cpu-cycles/u").starts_with("processor cycles"));
        QVERIFY(describe("D1mw").starts_with("writes that missed the simulated first-level"));
#ifdef __x86_64__
        QVERIFY(describe("br_misp_retired.all_branches:pp").find("mispredicted") != std::string::npos);
#endif
        QVERIFY(describe("L1-dcache-load-misses").find("l1") != std::string::npos);
        for (const char* unknown : {"no-such-event", "br_misp_retired.nonsense", "a,b", "", "::", "."})
            QCOMPARE(describe(unknown), "");
    }

    void spellingsOfOneCodeAreEqual()
    {
        for (const char* text : {"r400019c", "r0x400019C:u", "cpu/event=0x9c,umask=1,cmask=4,inv=0,period=9/k",
                                 "cmask=4,event=156,umask=0x01", "cpu/config=0x400019c,name=x/", "cpu/r400019c/"})
            QVERIFY2(pmu::parseEncoding(text, false) == (pmu::Encoding{"", 0x400019c}), text);
        QCOMPARE(pmu::parseEncoding("cpu/event=0x1a0,umask=0x1e/", false)->config, 0x100001ea0U);
        QCOMPARE(pmu::termsOf({"", 0x100001ea0}, false), "event=0x1a0,umask=0x1e");
        QCOMPARE(pmu::parseEncoding("armv8_pmuv3_0/event=0x11c/", false)->config, 0x11cU);
        QCOMPARE(pmu::parseEncoding("arm_cmn/type=5,eventid=13/", true)->terms, "eventid=0xd,type=0x5");
        for (const char* text : {"cycles", "ref-cycles", "r", "cpu/cycles/", "cpu/event=x/", "msr/tsc/", "", "//"})
            QVERIFY2(!pmu::parseEncoding(text, false), text);
    }

    void tablesAgreeWithLibpfm()
    {
#ifndef __x86_64__
        QSKIP("libpfm4 has x86 events only on x86");
#endif
        for (const char* name : {"skylake", "icelake", "sapphire-rapids", "zen3", "zen4"}) {
            const pmu::Cpu& cpu = pmu::cpuNamed(name);
            const std::vector<pmu::NativeEvent> native = pmu::libpfmPmus(cpu).front().events;
            for (const pmu::TableEvent& event : cpu.events) {
                const std::string what = cpu.name + " " + event.name;
                const uint64_t config = event.encoding.config;
                if (const auto known = pmu::libpfmEncoding(cpu, event.name)) {
                    // libpfm4 4.13 drops the event number of these, which Linux has as 0xa4.
                    const bool dropped = event.name.starts_with("topdown.") && (config & 0xffU) == 0xa4;
                    if (event.name != "topdown.bad_spec_slots")
                        QVERIFY2((known->config | (dropped ? 0xa4U : 0U)) == config, what.c_str());
                    continue;
                }
                // libpfm4 lacks the fractions of slots, and most events with a threshold or for both threads.
                const pmu::TableEvent* plain = cpu.event(pmu::Encoding{"", config & ~uint64_t{0xff20'0000}});
                if (pmu::isSlotFraction(event.encoding) || (plain != nullptr && plain != &event))
                    continue;
                // libpfm4 4.13 lacks this one too. The code is that of perf's table.
                if (event.name == "uops_retired.macro_fused") {
                    QCOMPARE(config, 0x04c2U);
                    continue;
                }
                // A sum of unit masks, where 0xff stands for all.
                uint64_t sum = (config & 0xff00U) == 0xff00 ? 0xff00 : 0;
                for (const pmu::NativeEvent& mask : native) {
                    if (mask.name.starts_with(event.name.substr(0, event.name.find('.') + 1)) && mask.encoding &&
                        (mask.encoding->config & ~config) == 0)
                        sum |= mask.encoding->config;
                }
                QVERIFY2(sum == config, what.c_str());
            }
        }
    }

    void rawCodesGetTheNamesOfTheirCpu()
    {
        QCOMPARE(namesOn("GenuineIntel,6,85,4", {"rc4", "cpu/event=0xc0/u", "cycles"}),
                 "br_inst_retired.all_branches inst_retired.any_p -");
        QCOMPARE(namesOn("GenuineIntel-6-8F-4", {"r1f25"}), "l2_lines_in.all");
        QCOMPARE(namesOn("0x00000000410fd0c1", {"r11c", "armv8_pmuv3_0/event=0x8/"}), "code_sparsity inst_retired");
        QCOMPARE(namesOn("", {"rc4"}), "-");
        // The name would select both, and add them up.
        QCOMPARE(namesOn("0x410fd0c1", {"r8", "inst_retired"}), "- -");
#ifdef __x86_64__
        QCOMPARE(namesOn("AuthenticAMD,25,1,1", {"rc4", "rfff"}), "retired_taken_branch_instructions -");
#endif
    }

    void eventsAreListedForAnyCpu()
    {
        const auto listed = [](const pmu::Cpu& cpu, std::string_view name) {
            for (const pmu::ListedPmu& pmu : pmu::listEvents(cpu)) {
                if (const auto found = std::ranges::find(pmu.events, name, &pmu::ListedEvent::name);
                    found != pmu.events.end())
                    return *found;
            }
            return pmu::ListedEvent{};
        };
        QCOMPARE(listed(pmu::cpuNamed("graviton4"), "hnf_mc_reqs").encoding, "arm_cmn/eventid=0xd,type=0x200/");
        QCOMPARE(listed(pmu::cpuNamed("icx"), "topdown.backend_bound_slots").encoding, "cpu/event=0xa4,umask=0x2/");
        QVERIFY(listed(pmu::thisCpu(), "page-faults").availability != pmu::Availability::Unchecked);
#ifdef __x86_64__
        const pmu::ListedEvent mask = listed(pmu::cpuNamed("skylake"), "mem_load_retired.l1_miss");
        QVERIFY(mask.isMask && mask.plannable && !mask.description.text().empty());
        QCOMPARE(mask.encoding, "cpu/event=0xd1,umask=0x8/");
#endif
    }

    void packingIsAsSmallAsBruteForce()
    {
        std::mt19937 random(4); // NOLINT(bugprone-random-generator-seed): the cases must repeat
        int greedyLosses = 0;
        for (int round = 0; round < 600; ++round) {
            const pmu::PackingProblem problem = randomProblem(random);
            const size_t fewest = fewestGroups(problem);
            const pmu::Packing exact = pmu::pack(problem, std::chrono::hours(1), {});
            QVERIFY(exact.proven);
            QCOMPARE(exact.groups.size(), fewest);

            const pmu::Packing hasty = pmu::pack(problem, {}, {});
            QVERIFY(!hasty.proven || hasty.groups.size() == fewest);
            greedyLosses += hasty.groups.size() > fewest ? 1 : 0;
            for (const pmu::Packing& packing : {exact, hasty}) {
                for (const pmu::EventSet& group : packing.groups)
                    QVERIFY(seats(problem, group));
                for (const pmu::EventSet& need : problem.needs)
                    QVERIFY(std::ranges::any_of(packing.groups,
                                                [&](const auto& group) { return std::ranges::includes(group, need); }));
            }
        }
        QVERIFY(greedyLosses > 10);
    }
};

QTEST_APPLESS_MAIN(PmuTest)
#include "pmu_test.moc"
