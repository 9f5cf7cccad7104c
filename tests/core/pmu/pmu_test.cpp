#include "core/pmu/event_description.h"
#include "core/pmu/event_name.h"
#include "core/support/text.h"

#include <QTest>

using namespace pclens;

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
#ifdef __x86_64__
        QVERIFY(describe("br_misp_retired.all_branches:pp").find("mispredicted") != std::string::npos);
#endif
        QVERIFY(describe("L1-dcache-load-misses").find("l1") != std::string::npos);
        for (const char* unknown : {"no-such-event", "br_misp_retired.nonsense", "a,b", "", "::", "."})
            QCOMPARE(describe(unknown), "");
    }
};

QTEST_APPLESS_MAIN(PmuTest)
#include "pmu_test.moc"
