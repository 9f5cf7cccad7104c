#include "core/metrics/catalog.h"
#include "core/present/subtitles.h"
#include "core/record/perf_program.h"
#include "core/record/recording.h"
#include "core/session/open.h"
#include "core/support/text.h"
#include "tests/support/workshop.h"

#include <QDir>
#include <QTest>

#include <csignal>

using namespace pclens;

namespace {

using Words = std::vector<std::string>;

std::vector<Ratio> ratiosOf(const std::string& set, const pmu::Cpu& cpu)
{
    Diagnostics problems;
    const std::vector<RatioSet> sets = setsFor(ratioSets(problems), cpu);
    return std::ranges::find(sets, set, &RatioSet::name)->ratios;
}

Plan planFor(const pmu::Cpu& cpu, const Words& formulas, bool watchdog = false)
{
    PlanRequest request{{}, &cpu, 0, watchdog};
    for (const std::string& formula : formulas)
        request.ratios.push_back({"m" + std::to_string(request.ratios.size()), formula});
    return makePlan(request, {});
}

template <class Work>
QString refusal(Work work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "no refusal";
}

/// Its formula on a profile with these events, or "".
std::string offered(const std::string& name, const std::string& cpuId, const Words& events)
{
    Profile profile;
    profile.info.cpuId = cpuId;
    for (const std::string& event : events)
        profile.events.add({event});
    const std::vector<Builtin> builtins = builtinsFor(profile);
    const auto found = std::ranges::find(builtins, name, &Builtin::name);
    return found != builtins.end() && found->available ? found->expression : "";
}

Machine goodMachine()
{
    return {
        "/usr/bin/perf", &pmu::thisCpu(), 0, pmu::Reach::WholeSystem, true, [](const PlannedEvent&) { return true; }};
}

} // namespace

class RecordTest : public QObject {
    Q_OBJECT

    test::Workshop shop_;

    [[nodiscard]] RecordRequest launching(const Words& command, const std::string& output) const
    {
        return {.command = command, .output = shop_.path(output)};
    }

    /// With `limit`, perf's writes fail after so many blocks of 512 bytes, as on a full disk.
    std::string run(const RecordRequest& request, int limit = 0)
    {
        Recording recording(request, thisMachine());
        QStringList command;
        if (limit > 0)
            command = {"sh", "-c", QString("trap '' XFSZ; ulimit -f %1; exec \"$@\"").arg(limit), "sh"};
        for (const std::string& word : recording.command())
            command += word.c_str();
        return recording.finish({shop_.attempt(command).status});
    }

    /// What is said when perf stat leaves `counts` and ends with `exit`.
    QString afterCounting(const std::string& counts, const PerfExit& exit)
    {
        RecordRequest request = launching({"true"}, "counted/old.csv");
        request.mode = RecordMode::Count;
        request.overwrite = true;
        shop_.write("counted/old.csv", "old");
        Recording recording(request, goodMachine());
        QFile file(std::ranges::find(recording.command(), "-o")[1].c_str());
        if (!file.open(QFile::WriteOnly | QFile::Unbuffered) || file.write(counts.c_str()) < 0)
            return file.errorString();
        return refusal([&] { recording.finish(exit); });
    }

    static double total(const std::string& path, const std::string& event)
    {
        Progress progress;
        const Input input(path, {}, progress);
        double sum = 0;
        for (const EventId id : select(input.profile(), event)) {
            const Samples& samples = input.profile().events[id].samples;
            for (size_t i = 0; i < samples.size(); ++i)
                sum += samples.weight[i];
        }
        return sum;
    }

private slots:
    void initTestCase() { qputenv("XDG_CONFIG_HOME", shop_.path("config").c_str()); }

    /// The numbers of groups are known minima for the Graviton runbook's ratios.
    void builtinSetsTakeTheFewestGroups()
    {
        for (const auto& [name, set, counters, fewest] :
             std::initializer_list<std::tuple<const char*, const char*, unsigned, size_t>>{
                 {"graviton2", "neoverse", 6, 4},
                 {"graviton3", "neoverse", 6, 5},
                 {"graviton4", "neoverse", 6, 5},
                 {"graviton5", "neoverse", 6, 4},
                 {"skylake", "intel", 4, 8},
                 {"icelake", "intel", 6, 5},
                 {"sapphire-rapids", "intel", 6, 5},
                 {"zen3", "amd", 6, 3},
                 {"zen4", "amd", 5, 4},
                 {"graviton2", "cmn", 2, 6},
                 {"graviton3", "cmn", 2, 8},
                 {"graviton4", "cmn", 2, 8}}) {
            const Plan plan = makePlan({ratiosOf(set, pmu::cpuNamed(name)), nullptr, counters}, {});
            QVERIFY2(plan.optimal && plan.groups.size() == fewest, name);
        }
    }

    /// What a plan records has the names by which its ratios are offered, though perf stat names no CPU.
    void plannedRatiosAreOfferedForTheResult()
    {
        for (const pmu::Cpu& cpu : pmu::knownCpus()) {
            Diagnostics problems;
            const std::vector<Ratio> ratios = defaultRatios(setsFor(ratioSets(problems), cpu));
            const Plan plan = makePlan({ratios, &cpu, 0, true, {}, std::chrono::hours(1)}, {});
            Profile profile;
            profile.events.add({"duration_time"});
            for (const PlannedGroup& group : plan.groups) {
                for (const PlannedEvent& event : group.events)
                    profile.events.add({event.name});
            }
            const std::vector<Builtin> builtins = builtinsFor(profile);
            for (const Ratio& ratio : ratios) {
                QVERIFY(!ratio.unit.empty() && !ratio.meaning.empty());
                QVERIFY2(std::ranges::any_of(builtins,
                                             [&](const Builtin& builtin) {
                                                 return builtin.available && builtin.expression == ratio.formula &&
                                                        builtin.unit == ratio.unit &&
                                                        builtin.warningLevel == ratio.warningLevel;
                                             }),
                         (cpu.name + " " + ratio.name).c_str());
            }
        }
    }

    void ratiosAreOfferedByCodeOnlyForTheirCpu()
    {
        const std::string skylake = "GenuineIntel,6,85,4";
        QCOMPARE(offered("l2_mpki", skylake, {"r1ff1:u", "cpu/event=0xc0/u"}), R"(1000 * r1ff1 / "event=0xc0")");
        QCOMPARE(offered("l2_mpki", "GenuineIntel,6,143,4", {"r1ff1", "instructions"}), "");
        QCOMPARE(offered("l2_mpki", "", {"r1ff1", "instructions"}), "");
        QCOMPARE(offered("l3_mpki", skylake, {"cache-misses", "instructions"}), "1000 * cache-misses / instructions");
        QCOMPARE(offered("l3_mpki", "", {"cache-misses", "instructions"}), "");
        QCOMPARE(offered("l2_mpki", "", {"l2_refills", "instructions"}), "1000 * l2_refills / instructions");
        // Its scale depends on the vectors' width.
        const Words sve{"fp_scale_ops_spec", "cycles"};
        QCOMPARE(offered("flop_sve_pkc", "", sve), "");
        QCOMPARE(offered("flop_sve_pkc_graviton3", "", sve), "2000 * fp_scale_ops_spec / cycles");
        QCOMPARE(offered("flop_sve_pkc", "0x410fd4f0", sve), "1000 * fp_scale_ops_spec / cycles");
    }

    void fixedCountersWatchdogAndLimits()
    {
        const pmu::Cpu& skylake = pmu::cpuNamed("skylake");
        const Words six{"instructions / cycles", "r151 + r108", "r149 + r185"};
        QCOMPARE(planFor(skylake, six).groups.size(), 1U);
        QCOMPARE(planFor(skylake, six, true).groups.size(), 2U);
        QCOMPARE(planFor(skylake, six, true).groups.front().share, 0.5);
        const Words amd{"r1 + r2 + r4", "r5 + r6 + r7 + page-faults"};
        QCOMPARE(planFor(pmu::cpuNamed("zen3"), amd).groups.size(), 1U);
        QCOMPARE(planFor(pmu::cpuNamed("zen3"), amd, true).groups.size(), 2U);

        // Ice Lake's TLB and cache events have only four of its counters.
        const pmu::Cpu& icelake = pmu::cpuNamed("icelake");
        QCOMPARE(planFor(icelake, {"r151 + r108 + r149 + r185", "rc5 + r1c7"}).groups.size(), 1U);
        QCOMPARE(planFor(icelake, {"r151 + r108 + r149 + r185", "r1ff1"}).groups.size(), 2U);
    }

    /// From the constraints in Linux's arch/x86/events and drivers/perf: how many of the events run at once.
    void groupsHoldWhatTheKernelSchedules_data()
    {
        QTest::addColumn<QString>("cpus");
        QTest::addColumn<QString>("events");
        QTest::addColumn<int>("most");
        const auto row = [](const char* name, const char* cpus, const char* events, int most) {
            QTest::newRow(name) << cpus << events << most;
        };
        const char* rapids = "sapphire-rapids granite-rapids";
        const char* plain = "r1c7 r2c7 r4c7 r8c7 r10c7 r20c7 r40c7 r80c7 r3c7";
        row("eight", "icelake icelake-client sapphire-rapids granite-rapids", plain, 8);
        row("six", "zen1 zen2 zen3 zen4 graviton2 graviton3 graviton4 graviton5", plain, 6);
        row("four", "sandy-bridge ivy-bridge haswell broadwell skylake skylake-client", plain, 4);
        row("stalls", rapids, "r1a3 r2a3 r5a3 r6a3 rca3", 4);
        row("free stalls", "icelake", "r1a3 r2a3 r5a3 r6a3 r4a3 r10a3 r14a3 rca3", 7);
        row("loads", rapids, "r1d1 r2d1 r4d1 r8d1 r81d0", 4);
        row("counter 0", rapids, "r4a4 r2cd", 1);
        row("most precise", rapids, "rc4:ppp rc5:ppp", 1);
        row("top-down", rapids, "r400 r8000 r8100 r8200 r8300 r8400 r124 r224 r424 r824 r1024", 10);
        row("counter 2", "ivy-bridge ivy-bridge-ep haswell haswell-ep broadwell broadwell-ep", "r148 r8a3", 1);
        row("counter 2 early", "sandy-bridge sandy-bridge-ep", "r148 r2a3", 1);
        row("sibling threads", "sandy-bridge ivy-bridge haswell", "r1d1 r151 r108", 2);
        row("off-core", "broadwell skylake icelake sapphire-rapids", "LLC-loads LLC-load-misses LLC-stores", 2);
        row("generic", "icelake", "L1-dcache-loads dTLB-loads dTLB-stores dTLB-load-misses branch-loads r151", 5);
        row("paired", "zen1 zen2 zen3 zen4", "r103 r203 rc0 rc2 rc3", 4);
    }

    void groupsHoldWhatTheKernelSchedules()
    {
        QFETCH(const QString, cpus);
        QFETCH(const QString, events);
        QFETCH(const int, most);
        const QStringList all = events.split(' ');
        for (const QString& cpu : cpus.split(' ')) {
            const auto outcome = [&](int count) {
                const QString sum = '"' + all.first(count).join(R"(" + ")") + '"';
                return refusal([&] { planFor(pmu::cpuNamed(cpu.toStdString()), {sum.toStdString()}); });
            };
            QVERIFY2(outcome(most) == "no refusal", qPrintable(cpu + ": " + outcome(most)));
            QVERIFY2(outcome(most + 1).contains("cannot fit"), qPrintable(cpu + ": " + outcome(most + 1)));
        }
    }

    void eventsAreTheSameWhenTheirEncodingsAre()
    {
        const Plan plan = planFor(pmu::cpuNamed("skylake"),
                                  {"l1d.replacement / instructions", R"(r151 / "cpu/umask=0,event=0xC0/")", "m0 * 2"});
        QCOMPARE(commandFor(plan, RecordMode::Count),
                 "perf stat -I 1000 -x ';' -o perf-stat.csv "
                 "-e '{cpu/event=0x51,umask=0x1,name=l1d.replacement/,instructions}' -- COMMAND");
        QVERIFY(plan.diagnostics.find("same-event") != nullptr);
        QCOMPARE(planFor(pmu::cpuNamed("skylake"), {R"("cycles:u" / "cycles:k")"}).groups.front().events.size(), 2U);
    }

    void whatCannotFitIsRefusedByName()
    {
        const auto refused = [](const char* cpu, const char* formula) {
            return refusal([&] { planFor(pmu::cpuNamed(cpu), {"cycles", formula}); });
        };
        QVERIFY(refused("skylake", "r1 + r2 + r3 + r4 + r5").startsWith("m1 cannot fit: its 5 events"));
        QVERIFY(refused("spr", "r4a4 / r8a4").startsWith("m1 cannot fit: its events (r4a4, r8a4) need the same"));
        QVERIFY(refused("graviton3", "hnf_mc_reqs / cycles").contains("two PMUs"));
        QVERIFY(refused("zen3", "l1d.replacement").startsWith("m1: 'l1d.replacement' is no event"));
        QVERIFY(refused("zen3", "m1 + 1").startsWith("m1: 'm1' is no event"));
        QVERIFY(refused("zen3", "cycles +").startsWith("m1: column"));
        QVERIFY(refused("zen3", "2").startsWith("m1 has no event"));
    }

    void ownSetsAreImportedAndOffered()
    {
        const std::vector<Ratio> ratios{{"taken", "rc4 / instructions", "%", "Taken branches", true, 0.5, {"zen3"}}};
        exportRatioSet(ratios, shop_.path("my set.json"));
        const RatioSet set = importRatioSet(shop_.path("my set.json"));
        QVERIFY(ratiosOf("my_set", pmu::cpuNamed("zen3")) == ratios);
        std::string utf16 = "\xFF\xFE";
        for (const char letter : shop_.read("my set.json"))
            utf16 += {letter, '\0'};
        QVERIFY(importRatioSet(shop_.write("wide.json", utf16)).ratios == set.ratios);
        QCOMPARE(offered("taken", "AuthenticAMD,25,1,1", {"cpu/event=0xc4/", "instructions"}),
                 R"("event=0xc4" / instructions)");
        QCOMPARE(offered("taken", "GenuineIntel,6,85,4", {"rc4", "instructions"}), "");

        for (const auto& [text, cause] : std::initializer_list<std::pair<std::string, const char*>>{
                 {"{", "line 1"},
                 {std::string(9999, '['), "nested"},
                 {R"({"name": "../x", "ratios": []})", "name"},
                 {R"({"name": "x", "ratios": [{"name": "a"}]})", "ratio 1: key 'formula'"},
                 {R"({"name": "x", "ratios": [{"name": "a", "formula": "b /"}]})", "ratio 1: column"},
                 {R"({"name": "x", "cpus": ["z80"], "ratios": [{"name": "a", "formula": "b"}]})", "z80"}}) {
            const QString message = refusal([&, &text = text] { importRatioSet(shop_.write("bad.json", text)); });
            QVERIFY2(message.contains("bad.json") && message.contains(cause), qPrintable(message));
        }
        shop_.write("config/pclens/ratio-sets/my_set.json", "damaged");
        Diagnostics problems;
        QVERIFY(std::ranges::count(ratioSets(problems), "my_set", &RatioSet::name) == 0 && problems.all().size() == 1);
        QVERIFY(QFile::remove(set.path.c_str()));
    }

    void aPictureNamesTheProgramAndNotPerf()
    {
        Profile profile;
        profile.info.source = "perf.data";
        profile.info.command = "/usr/bin/perf record -F 999 -o .pclens-1 -- ./solve -n 5";
        QCOMPARE(runSubtitle(profile).text(), "perf.data · ./solve -n 5");
        profile.info.command = "perf record -a";
        QCOMPARE(runSubtitle(profile).text(), "perf.data · perf record -a");
    }

    void namesEachDistributionsPackage()
    {
        const auto advice = [&](const std::string& release) {
            shop_.write("system/etc/os-release", "NAME=Some\nVERSION_ID=\"9\"\n" + release);
            return QString(howToInstallPerf(shop_.path("system")).text().c_str());
        };
        for (const auto& [release, command] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"ID=debian\n", "apt install linux-perf"},
                 {"ID_LIKE=debian\nID=ubuntu\n", "apt install linux-tools-generic"},
                 {"ID=linuxmint\nID_LIKE=\"ubuntu debian\"\n", "apt install linux-tools-generic"},
                 {"ID=fedora\n", "dnf install perf"},
                 {"ID=\"rocky\"\nID_LIKE=\"rhel centos fedora\"\n", "dnf install perf"},
                 {"ID=\"sles\"\nID_LIKE=\"suse\"\n", "zypper install perf"},
                 {"ID=nixos\n", "your distribution's package perf"}}) {
            QVERIFY2(advice(release).contains(command), release);
            QVERIFY2(advice(release).contains("conda-forge linux-perf"), release);
        }
        shop_.write("system/proc/version_signature", "Ubuntu 6.8.0-45.45-generic 6.8.12\n");
        QVERIFY(advice("ID=ubuntu\n").contains("apt install linux-tools-$(uname -r)"));
    }

    void looksBehindUbuntusScript()
    {
        const std::string root = shop_.path("ubuntu");
        const auto install = [&](const std::string& kernel) {
            std::string path = shop_.write("ubuntu/usr/lib/linux-tools/" + kernel + "/perf", "");
            QFile::setPermissions(path.c_str(), QFile::ReadOwner | QFile::ExeOwner);
            return path;
        };
        shop_.write("ubuntu/proc/sys/kernel/osrelease", "5.15.0-9-generic\n");
        const std::string script = shop_.write("ubuntu/perf", "#!/bin/bash\nexec /usr/lib/linux-tools/$version/perf\n");
        QCOMPARE(perfBehind(script, root), "");
        install("6.8.0-99-generic");
        const std::string newest = install("6.8.0-100-generic");
        QCOMPARE(perfBehind(script, root), newest);
        const std::string matching = install("5.15.0-9-generic");
        QCOMPARE(perfBehind(script, root), matching);
        const std::string own = shop_.write("own/perf", "#!/bin/sh\nexec /usr/lib/linux-tools/6.1/perf\n");
        QCOMPARE(perfBehind(own, root), own);
        QCOMPARE(perfBehind("", root), "");
    }

    void tellsAPerfWithCapabilities()
    {
        const std::string perf = shop_.write("capable/perf", "");
        QVERIFY(!isPrivilegedPerf(perf));
        if (shop_.attempt({"setcap", "cap_net_raw=ep", perf.c_str()}).status != 0)
            QSKIP("Capabilities cannot be given here");
        QVERIFY(!isPrivilegedPerf(perf));
        shop_.run({"setcap", "cap_perfmon,cap_sys_ptrace,cap_syslog=ep", perf.c_str()});
        QVERIFY(isPrivilegedPerf(perf));
    }

    void eachObstacleHasItsRemedy()
    {
        RecordRequest request = launching({"true"}, "never.data");
        Machine machine = goodMachine();
        const auto refused = [&] { return refusal([&] { const Recording recording(request, machine); }); };
        machine.perf = "";
        const QString missing = QString("perf is not installed. ") + howToInstallPerf().text().c_str();
        QCOMPARE(refused(), missing);
        machine.reach.reset();
        machine.paranoid = 3;
        QVERIFY(refused().startsWith(missing + " Also, perf_event_paranoid is 3"));
        machine = goodMachine();
        machine.reach.reset();
        QVERIFY(refused().contains("--cap-add PERFMON"));
        machine.paranoid = 4;
        QVERIFY(refused().contains("is 4, which forbids recording. Run 'sudo sysctl kernel.perf_event_paranoid=1'"));
        machine.paranoid = 2;
        machine.reach = pmu::Reach::UserMode;
        QVERIFY(Recording(request, machine).diagnostics().find("user-mode-only") != nullptr);
        QVERIFY(std::ranges::count(Recording(request, machine).command(), "--user-callchains") == 1);
        request.wholeSystem = true;
        QVERIFY(refused().contains("kernel.perf_event_paranoid=0"));

        machine = goodMachine();
        machine.cpu = &pmu::cpuNamed("skylake");
        request.plan = planFor(pmu::cpuNamed("zen3"), {"rc4"});
        QVERIFY(refused().contains("the plan is for AMD Zen 3"));
        request.plan = planFor(*machine.cpu, {"page-faults / instructions"});
        machine.hasPmu = false;
        const Recording fallback(request, machine);
        QVERIFY(fallback.diagnostics().find("no-pmu") != nullptr);
        QVERIFY(QString(fallback.commandLine().c_str()).contains("-e cpu-clock -e page-faults --call-graph"));
        QVERIFY(QString(fallback.commandLine().c_str()).contains(" --buildid-all "));
        request.command = {"no-such-program"};
        QVERIFY(refused().startsWith("no-such-program: "));
    }

    void waitsAreRecordedAsFullyAsAllowed()
    {
        RecordRequest request = launching({"true"}, "allowed.data");
        request.offCpu = true;
        request.plan = planFor(pmu::thisCpu(), {R"("page-faults:u")"});
        Machine machine = goodMachine();
        const Recording plain(request, machine);
        QVERIFY(QString(plain.commandLine().c_str()).contains("context-switches/period=1/"));
        QVERIFY(plain.diagnostics().find("no-wake-ups") != nullptr);

        machine.hasTracepoints = true;
        const std::vector<std::string> words = Recording(request, machine).command();
        for (const char* word : {"sched:sched_switch,sched:sched_waking", "page-faults/freq=999,name='page-faults:u'/u",
                                 "cpu-clock/freq=999,name='cpu-clock'/"})
            QVERIFY2(std::ranges::count(words, word) == 1, word);
        QCOMPARE(std::ranges::count(words, "-F"), 0);

        request = launching({"true"}, "allowed.data");
        request.forFindings = true;
        QVERIFY(QString(Recording(request, machine).commandLine().c_str()).contains(" --switch-events --sample-cpu "));
    }

    void nothingIsOverwrittenUnasked()
    {
        RecordRequest request = launching({"true"}, "kept/old.data");
        shop_.write("kept/old.data", "old");
        QVERIFY(refusal([&] { const Recording recording(request, goodMachine()); }).contains("exists already"));
        request.overwrite = true;
        QVERIFY(refusal([&] { Recording(request, goodMachine()).finish({1}); }).contains("recorded nothing"));
        QCOMPARE(shop_.read("kept/old.data"), "old");
        QCOMPARE(QDir(shop_.path("kept").c_str()).entryList(QDir::Files | QDir::Hidden), QStringList{"old.data"});

        SKIP_UNLESS_PERF_RECORDS();
        const std::string late = shop_.path("late.data");
        const std::string result = run(launching({"cp", shop_.path("kept/old.data"), late}, "late.data"));
        QVERIFY(result != late && shop_.read("late.data") == "old" && QFile::exists(result.c_str()));
    }

    void aRecordingThatIsCutShortReplacesNothing()
    {
        SKIP_UNLESS_PERF_RECORDS();
        RecordRequest request = launching({"dd", "if=/dev/zero", "of=/dev/null", "bs=1M", "count=1"}, "full/old.data");
        request.plan = planFor(pmu::thisCpu(), {R"("page-faults/period=1/")"});
        request.stacks = Stacks::None;
        request.overwrite = true;
        shop_.write("full/old.data", "older");
        run(request);
        const std::string old = shop_.read("full/old.data");
        QVERIFY(total(request.output, "page-faults*") > 10);

        // The disk fills among the first records, and among the last sections of the header.
        for (const int blocks : {3, static_cast<int>(old.size() / 512) - 2}) {
            const QString message = refusal([&] { run(request, blocks); });
            QVERIFY2(message.contains("old.data is as it was."), qPrintable(message));
            QVERIFY(shop_.read("full/old.data") == old);
        }
        QVERIFY(total(request.output + ".partial", "page-faults*") > 0);
    }

    void countsThatAreCutShortReplaceNothing()
    {
        const std::string line = "     1.001000000;77;;page-faults;1000;100.00;;\n";
        const std::string cut = line.substr(0, 20);
        for (const auto& [counts, exit] : std::initializer_list<std::pair<std::string, PerfExit>>{
                 {line + cut, {}}, {cut + line, {}}, {line, {.signal = SIGKILL}}}) {
            const QString message = afterCounting(counts, exit);
            QVERIFY2(message.contains("old.csv is as it was. What was recorded is in"), qPrintable(message));
            QCOMPARE(shop_.read("counted/old.csv"), "old");
        }
        QCOMPARE(shop_.read("counted/old.csv.partial3"), line);
        QVERIFY(afterCounting("# started on Monday\n\n", {}).contains("recorded nothing"));
        QCOMPARE(afterCounting(line + line, {.code = 1}), "no refusal");
        QCOMPARE(shop_.read("counted/old.csv"), line + line);
    }

    void realPerfSamplesAndCounts()
    {
        SKIP_UNLESS_PERF_RECORDS();
        RecordRequest waiting = launching({"sh", "-c", "sleep 0.2; touch \"$0\"", "a b;$c"}, "waits.data");
        waiting.offCpu = true;
        QVERIFY(total(run(waiting), "off-cpu") > 0.19e9);
        QVERIFY(QFile::exists(shop_.path("a b;$c").c_str()));

        // Filling a buffer of 4096 pages takes at least one fault for each 2 MiB, and at most one for each page.
        RecordRequest counting = launching({"dd", "if=/dev/zero", "of=/dev/null", "bs=16M", "count=1"}, "counts.csv");
        counting.mode = RecordMode::Count;
        counting.plan = planFor(pmu::thisCpu(), {"page-faults / task-clock"});
        run(counting);
        double faults = 0;
        for (const QString& line : QString(shop_.read("counts.csv").c_str()).split('\n'))
            faults += line.section(';', 3, 3).startsWith("page-faults") ? line.section(';', 1, 1).toDouble() : 0;
        QVERIFY2(faults >= 8 && faults < 5000, std::to_string(faults).c_str());
    }
};

QTEST_GUILESS_MAIN(RecordTest)
#include "record_test.moc"
