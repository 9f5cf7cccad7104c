// Stack dumps, LBR call stacks, JIT code, waits and I/O: from programs with known counts and from hand-built files.

#include "core/symbols/symbolize.h"
#include "tests/core/formats/perf_parallel.h"
#include "tests/core/formats/perf_writer.h"
#include "tests/core/symbols/binutils.h"

#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>
#include <QSysInfo>
#include <QTest>

using namespace pclens;
using namespace pclens::test;

namespace {

using Words = std::vector<uint64_t>;

constexpr uint64_t base = 0x7f00'0000'0000;
constexpr uint64_t jitBase = 0x5000'0000;
constexpr uint64_t stackStart = 0x7ffc'0000'0000;
constexpr unsigned architectureFeature = 6;
constexpr uint16_t out = PERF_RECORD_MISC_SWITCH_OUT;
constexpr auto faults = "-e page-faults:u -c 1 ";

struct Loaded {
    Profile profile;
    CodeMap code;

    /// Function names, the outermost first, each followed by a semicolon.
    [[nodiscard]] QString names(StackId stack) const
    {
        QString text;
        for (; stack; stack = profile.stacks[stack].parent) {
            const FrameId frame = code.outermost(code.locations[locationOf(profile.stacks[stack].pc)].frame);
            text.prepend(QString(code.functions[code.frames[frame].function].name.c_str()).section('.', 0, 0) + ";");
        }
        return text;
    }

    [[nodiscard]] const Event* event(const std::string& name) const
    {
        const auto found = std::ranges::find(profile.events, name, &Event::name);
        return found == profile.events.end() ? nullptr : &*found;
    }

    /// The weight of the samples whose names() contain a regular expression.
    [[nodiscard]] double cost(const QString& pattern, const std::string& name = "page-faults:u") const
    {
        const QRegularExpression expression(pattern);
        const Event* found = event(name);
        double total = found ? 0 : -1;
        for (size_t index = 0; found && index < found->samples.size(); ++index)
            total += names(found->samples.stack[index]).contains(expression) ? found->samples.weight[index] : 0;
        return total;
    }

    /// The first event's stacks as addresses, the leaf first; "r" marks a return address.
    [[nodiscard]] QStringList addresses() const
    {
        QStringList stacks;
        const Samples& samples = profile.events[EventId(0)].samples;
        for (size_t index = 0; index < samples.size(); ++index) {
            QStringList frames;
            for (StackId stack = samples.stack[index]; stack; stack = profile.stacks[stack].parent) {
                const Pc& pc = profile.pcs[profile.stacks[stack].pc];
                frames << QString::number(pc.address, 16) + (pc.returnAddress ? "r" : "");
            }
            stacks << frames.join(' ');
        }
        return stacks;
    }

    /// "tid@time+weight:leaf" for each wait.
    [[nodiscard]] QString waits() const
    {
        QStringList texts;
        const Event* found = event("off-cpu");
        for (size_t index = 0; found && index < found->samples.size(); ++index) {
            const Samples& samples = found->samples;
            texts << QString("%1@%2+%3:%4")
                         .arg(profile.threads[samples.thread[index]].tid)
                         .arg(samples.time[index])
                         .arg(samples.weight[index])
                         .arg(profile.pcs[profile.stacks[samples.stack[index]].pc].address, 0, 16);
        }
        return found ? texts.join(' ') : "none";
    }

    [[nodiscard]] int count(const char* id) const
    {
        const Diagnostic* found = profile.diagnostics.find(id);
        found = found ? found : code.diagnostics.find(id);
        return found ? static_cast<int>(found->count) : 0;
    }
};

Loaded load(const std::string& path, const SymbolOptions& options = {}, SymbolDetail detail = {false, false})
{
    Progress progress;
    Loaded loaded{test::readInEveryWay(path, {256}, options), {}};
    loaded.code = symbolize(loaded.profile, options, detail, progress);
    if (const std::string fault = findFault(loaded.profile) + findFault(loaded.code, loaded.profile); !fault.empty())
        throw std::logic_error(fault);
    return loaded;
}

std::string bytesOf(const Words& words)
{
    return {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(uint64_t)};
}

/// Starts a recording of stack dumps, with `binary` at `base` and memory without a file at `jitBase`.
PerfWriter dumpWriter(const std::string& binary, bool arm, const std::string& buildId = "")
{
    PerfEvent event{.name = "cycles", .userRegisters = arm ? 0x1'FFFF'FFFFU : 0x1FFU};
    event.fields |= PERF_SAMPLE_REGS_USER | PERF_SAMPLE_STACK_USER;
    PerfWriter writer({}, {event});
    writer.feature(architectureFeature, writer.text(arm ? "aarch64" : "x86_64"));
    writer.map({.path = binary, .start = base, .length = 0x100000, .buildId = buildId});
    writer.map({.path = "//anon", .start = jitBase});
    return writer;
}

/// `registers` are in perf's order, which ends with the PC.
PerfSample dumpSample(const Words& registers, const Words& stack)
{
    const uint64_t size = stack.size() * sizeof(uint64_t);
    return {.ip = registers.back(),
            .tail = bytesOf({PERF_SAMPLE_REGS_ABI_64}) + bytesOf(registers) + bytesOf({size}) + bytesOf(stack) +
                    bytesOf({size})};
}

Words armRegisters(uint64_t framePointer, uint64_t link, uint64_t pc)
{
    Words registers(29);
    registers.insert(registers.end(), {framePointer, link, stackStart, pc});
    return registers;
}

/// Tracing data for one tracepoint with the id 7, whose fields are 8 bytes each.
std::string tracingData(const PerfWriter& writer, const std::string& system, const std::string& name,
                        const QStringList& fields)
{
    QString format = "name: " + QString::fromStdString(name) +
                     "\nID: 7\nformat:\n\tfield:unsigned short common_type;\toffset:0;\tsize:2;\tsigned:0;\n\n";
    for (int index = 0; index < fields.size(); ++index)
        format += QString("\tfield:long %1;\toffset:%2;\tsize:8;\tsigned:1;\n").arg(fields[index]).arg(4 + 8 * index);
    format += "\nprint fmt: \"%d\", REC->(\n";
    using namespace std::string_literals;
    return "\027\010\104tracing0.6\0\0\x08"s + writer.number(4096, 4) + "header_page\0"s + writer.number(0) +
           "header_event\0"s + writer.number(0) + writer.number(0, 4) + writer.number(1, 4) + system + '\0' +
           writer.number(1, 4) + writer.number(static_cast<uint64_t>(format.size())) + format.toStdString();
}

PerfWriter tracepointWriter(const std::string& system, const std::string& name, const QStringList& fields)
{
    PerfEvent event{.name = name, .type = PERF_TYPE_TRACEPOINT, .config = 7};
    event.fields |= PERF_SAMPLE_RAW;
    PerfWriter writer({}, {event});
    writer.feature(1, tracingData(writer, system, name, fields));
    return writer;
}

std::string rawData(const Words& fields)
{
    return bytesOf({4 + fields.size() * sizeof(uint64_t)}) + bytesOf(fields);
}

constexpr auto armSource = R"(
    .cfi_sections .debug_frame
    .macro function name
    .type \name, %function
    \name:
    .endm
function start
    .cfi_startproc
    .cfi_undefined x30
    bl outer
    .cfi_endproc
function outer
    .cfi_startproc
    hint #25
    .cfi_negate_ra_state
    stp x29, x30, [sp, #-48]!
    .cfi_def_cfa_offset 48
    .cfi_offset x29, -48
    .cfi_offset x30, -40
    mov x29, sp
    bl leaf
    .cfi_endproc
function leaf
    .cfi_startproc
    ret
    .cfi_endproc
    nop
function sigreturn
    mov x8, #139
    svc #0
)";

} // namespace

class PerfStacksTest : public QObject {
    Q_OBJECT

    Workshop shop_;

    [[nodiscard]] Loaded loadWritten(const PerfWriter& writer, const SymbolOptions& options = {}) const
    {
        return load(shop_.write("written.data", writer.bytes()), options);
    }

private slots:
    void initTestCase()
    {
        qputenv("HOME", shop_.path("home").c_str());
        qunsetenv("PERF_BUILDID_DIR");
        qunsetenv("DEBUGINFOD_URLS");
    }

    void unwindsAwkwardFrames_data()
    {
        QTest::addColumn<QString>("compiler");
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("gcc") << "gcc" << QStringList();
        QTest::newRow("clang and lld") << "clang" << QStringList{"-fuse-ld=lld"};
        QTest::newRow("separate .debug_frame")
            << "gcc" << QStringList{"-fno-asynchronous-unwind-tables", "-fno-unwind-tables"};
    }

    void unwindsAwkwardFrames()
    {
        QFETCH(const QString, compiler);
        QFETCH(const QStringList, flags);
        SKIP_UNLESS_PERF_RECORDS();
        const std::string program = shop_.compile("frames.c", "frames", flags, compiler);
        shop_.run({"objcopy", "--only-keep-debug", "frames", "frames.debug"});
        shop_.run({"objcopy", "--strip-debug", "--add-gnu-debuglink=frames.debug", "frames"});
        const Loaded loaded = load(shop_.record(faults + QString("--call-graph dwarf,24576"), {program.c_str()}));
        QCOMPARE(loaded.cost("^_start;.*;main;realigned;touch;$"), 11);
        QCOMPARE(loaded.cost("^_start;.*;main;trap;[^;]+;handler;touch;$"), 12);
        // Its first call also faults on the code itself.
        QVERIFY(loaded.cost("^_start;.*;main;inVdso;[^;]*clock_gettime;.") >= 13);
        QCOMPARE(loaded.cost("^large;touch;$"), 14);
        QCOMPARE(loaded.cost("^_start;.*;main;lastCall;leave;touch;$"), 15);
        QVERIFY(loaded.count("stack-dump-too-small") >= 14);
        QCOMPARE(loaded.count("stack-without-binary"), 0);
    }

    /// GNU ld describes its PLT with a DWARF expression, and lld not at all.
    void unwindsEachInstructionOfThePlt()
    {
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("the stacks are those of x86-64");
        for (const char* linker : {"-fuse-ld=bfd", "-fuse-ld=lld"}) {
            const std::string program = shop_.compile("waits.c", "waits", {linker, "-Wl,-z,lazy"});
            PerfWriter writer = dumpWriter(program, false);
            QStringList expected;
            size_t pushed = 1; // A stub has pushed its number before it jumps to the header.
            for (const Disassembled& instruction : objdump(shop_, program, {"-j", ".plt"})) {
                pushed = instruction.offset % 16 == 0 && !expected.empty() ? 0 : pushed;
                Words stack(4);
                stack[pushed] = jitBase + 5;
                writer.sample(dumpSample({0, 0, 0, 0, 0, 0, 0, stackStart, base + instruction.offset}, stack));
                expected << QString::number(instruction.offset, 16) + " 50000005r";
                pushed += instruction.text.startsWith("push") ? 1 : 0;
            }
            QVERIFY(expected.size() > 10);
            QCOMPARE(loadWritten(writer).addresses(), expected);
        }
    }

    void unwindsAArch64()
    {
        shop_.run({"aarch64-linux-gnu-as", shop_.write("arm.s", armSource).c_str(), "-o", "arm.o"});
        shop_.run({"aarch64-linux-gnu-ld", "--build-id", "-shared", "arm.o", "-o", "arm.so"});
        const uint64_t start = base + objdump(shop_, shop_.path("arm.so"), {}, "aarch64-linux-gnu-objdump")[0].offset;
        const uint64_t afterStart = (start + 4) | 0x002A'0000'0000'0000; // with a signature
        const uint64_t leaf = start + 20;
        const Words outerFrame{0, afterStart, 0, 0, 0, 0};

        PerfWriter writer = dumpWriter(shop_.path("arm.so"), true);
        writer.sample(dumpSample(armRegisters(stackStart, leaf, leaf), outerFrame));
        // JIT code, whose frame record is not at the top of its frame.
        writer.sample(dumpSample(armRegisters(stackStart, 0, jitBase), {stackStart + 32, leaf, 9, 9, 0, afterStart}));
        // A signal handler that has interrupted the leaf: x29, x30, sp and pc end the kernel's struct sigcontext.
        Words signal(312 / 8 + 29);
        signal.insert(signal.end(), {0, leaf, stackStart + 312 + 8 * uint64_t{33}, leaf, 0, afterStart});
        writer.sample(dumpSample(armRegisters(0, leaf + 8, leaf), signal));
        writer.sample(dumpSample(armRegisters(stackStart, leaf, leaf), {0}));
        PerfSample inKernel = dumpSample(armRegisters(stackStart, leaf, leaf), outerFrame);
        inKernel.mode = PERF_RECORD_MISC_KERNEL;
        inKernel.ip = 0xffff'8000'0000'1000;
        inKernel.chain = {PERF_CONTEXT_KERNEL, inKernel.ip, inKernel.ip + 8};
        writer.sample(inKernel);

        const Loaded loaded = loadWritten(writer);
        QStringList stacks;
        for (size_t index = 0; index < 5; ++index)
            stacks << loaded.names(loaded.profile.events[EventId(0)].samples.stack[index]);
        QCOMPARE(stacks, QStringList({"start;outer;leaf;", "start;outer;[unknown];", "start;outer;leaf;sigreturn;leaf;",
                                      "outer;leaf;", "start;outer;leaf;[unknown];[unknown];"}));
        QCOMPARE(loaded.count("stack-dump-too-small"), 1);
        QCOMPARE(loaded.profile.diagnostics.all().size(), 1U);

        PerfWriter otherBuild = dumpWriter(shop_.path("arm.so"), true, "another build's id");
        otherBuild.sample(dumpSample(armRegisters(stackStart, leaf, leaf), outerFrame));
        const Loaded refused = loadWritten(otherBuild);
        QCOMPARE(refused.addresses(), QStringList(QString::number(leaf - base, 16)));
        QCOMPARE(refused.count("stack-without-binary"), 1);

        // Frames that lead to themselves, and any others, must end.
        QRandomGenerator random(1);
        const auto word = [&] { return (random.bounded(2) == 0 ? start : stackStart) + 4ULL * random.bounded(12); };
        PerfWriter noise = dumpWriter(shop_.path("arm.so"), true);
        for (int sample = 0; sample < 300; ++sample) {
            Words stack(100);
            std::ranges::generate(stack, word);
            noise.sample(dumpSample(armRegisters(word(), word(), word()), stack));
        }
        QCOMPARE(loadWritten(noise).profile.sampleCount(), 300U);
    }

    /// Whatever is put between a leaf and the next frame must be what unwinding a stack dump finds there.
    void findsTheCallerOfALeafWithoutAFrame_data()
    {
        QTest::addColumn<QString>("compiler");
        QTest::newRow("gcc") << "gcc";
        QTest::newRow("clang") << "clang";
    }

    void findsTheCallerOfALeafWithoutAFrame()
    {
        QFETCH(const QString, compiler);
        SKIP_UNLESS_PERF_RECORDS();
        const QStringList flags{"-fno-omit-frame-pointer", "-momit-leaf-frame-pointer"};
        shop_.compile("leaves.c", "libleaves.so", flags + QStringList{"-DLIBRARY", "-shared", "-fPIC"}, compiler);
        const std::string program = shop_.compile(
            "leaves.c", "leaves", flags + QStringList{"-Wl,--no-as-needed,-z,now", shop_.path("libleaves.so").c_str()},
            compiler);
        const Loaded chains = load(shop_.record(faults + QString("-g"), {program.c_str()}));
        const Loaded dumps = load(shop_.record(faults + QString("--call-graph dwarf,2048"), {program.c_str()}));
        const std::map<QString, int> proven{{"direct;touch", 11},  {"twice;touch", 12}, {"indirect;touch", 13},
                                            {"direct2;touch", 14}, {"touch", 15},       {"exported;hidden", 16},
                                            {"framed", 17}};
        for (const auto& [frames, count] : proven) {
            QCOMPARE(dumps.cost(";outer;" + frames + ";$"), count);
            QCOMPARE(chains.cost(";outer;" + frames + ";$"), count);
        }
        // Only AArch64's link register tells which function was called through a pointer.
        QCOMPARE(dumps.cost(";unproven;direct;touch;$"), 18);
        QCOMPARE(chains.cost(";unproven;(direct;)?touch;$"), 18);
        QCOMPARE(dumps.cost(";forks;direct;touch;$"), 19);
        QCOMPARE(chains.cost(";forks;(direct;)?touch;$"), 19);
    }

    void takesTheCallerFromTheLinkRegister()
    {
        shop_.run({"aarch64-linux-gnu-as", shop_.write("arm.s", armSource).c_str(), "-o", "arm.o"});
        shop_.run({"aarch64-linux-gnu-ld", "--build-id", "-shared", "arm.o", "-o", "arm.so"});
        const uint64_t start = base + objdump(shop_, shop_.path("arm.so"), {}, "aarch64-linux-gnu-objdump")[0].offset;
        const uint64_t outer = start + 4;
        const uint64_t leaf = start + 20;
        for (const bool hasLink : {true, false}) {
            PerfEvent event{.name = "cycles", .userRegisters = hasLink ? 1U << 30U : 0};
            event.fields |= hasLink ? PERF_SAMPLE_REGS_USER : 0;
            PerfWriter writer({}, {event});
            writer.feature(architectureFeature, writer.text("aarch64"));
            writer.map({.path = shop_.path("arm.so"), .start = base, .length = 0x100000});
            const auto add = [&](uint64_t pc, uint64_t link) {
                writer.sample({.ip = pc,
                               .chain = {PERF_CONTEXT_USER, pc, outer},
                               .tail = hasLink ? bytesOf({PERF_SAMPLE_REGS_ABI_64, link}) : ""});
            };
            add(leaf, leaf | 0x002A'0000'0000'0000);
            add(outer + 12, outer); // It has its frame, and has called nothing yet.
            add(outer + 12, leaf);  // The register is left over from a call of its own.
            const Loaded loaded = loadWritten(writer);
            QCOMPARE(loaded.cost("^start;outer;leaf;$", "cycles"), 1);
            QCOMPARE(loaded.cost("^start;outer;$", "cycles"), 2);
        }
    }

    void aReplacedBinaryLendsNoNames_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("named");
        QTest::newRow("left alone") << "./bench" << 11;
        QTest::newRow("both ran") << "./bench; mv new bench; ./bench" << 11;
        QTest::newRow("only the old one ran") << "./bench; mv new bench" << 0;
    }

    void aReplacedBinaryLendsNoNames()
    {
        QFETCH(const QString, script);
        QFETCH(const int, named);
        SKIP_UNLESS_PERF_RECORDS();
        const Workshop shop;
        shop.compile("frames.c", "bench");
        shop.compile("frames.c", "new", {"-Drealigned=other"});
        const std::string path = shop.record(faults + QString("--call-graph dwarf,2048"), {"sh", "-c", script});
        const QFileInfo file(path.c_str());
        if (named == 0 && !file.birthTime().isValid())
            QSKIP("this file system does not tell when a recording began");
        const Loaded loaded = load(path);
        QCOMPARE(loaded.cost(";(realigned|other);touch;$"), named);
        QCOMPARE(loaded.count("replaced-binaries") > 0, script.contains("mv"));
    }

    void takesCallersFromBranches()
    {
        PerfEvent event{.branchType = PERF_SAMPLE_BRANCH_CALL_STACK | PERF_SAMPLE_BRANCH_HW_INDEX};
        event.fields |= PERF_SAMPLE_BRANCH_STACK;
        PerfWriter writer({}, {event});
        const std::string calls = bytesOf({2, 31, 0x210, 0x300, 0, 0x110, 0x200, 0});
        writer.sample({.ip = 0x333, .chain = {PERF_CONTEXT_USER, 0x333, 0xbad}, .tail = calls});
        writer.sample({.ip = 0xf1,
                       .mode = PERF_RECORD_MISC_KERNEL,
                       .chain = {PERF_CONTEXT_KERNEL, 0xf1, 0xf2, PERF_CONTEXT_USER, 0x344, 0xbad},
                       .tail = calls});
        writer.sample({.ip = 0x1, .tail = bytesOf({8, 0}) + bytesOf(Words(24, 2))});
        writer.sample({.ip = 0x1, .tail = bytesOf({9, 0})});
        const Loaded loaded = loadWritten(writer);
        QCOMPARE(loaded.addresses(), QStringList({"333 210 110", "f1 f2r 344 210 110", "1 2 2 2 2 2 2 2 2"}));
        QCOMPARE(loaded.count("lbr-limit"), 1);
        QCOMPARE(loaded.count("damaged-records"), 1);
    }

    void countsChainsAtTheLimit()
    {
        PerfWriter writer({}, {{.maxStack = 3}});
        writer.sample({.ip = 1, .chain = {PERF_CONTEXT_USER, 1, 2}});
        writer.sample({.ip = 1, .chain = {PERF_CONTEXT_USER, 1, 2, 3}});
        QCOMPARE(loadWritten(writer).count("call-chain-limit"), 1);
        const auto isMinor = [&] {
            return loadWritten(writer).profile.diagnostics.find("call-chain-limit")->isMinor();
        };
        QVERIFY(!isMinor());
        for (int more = 0; more < 999; ++more)
            writer.sample({.ip = 1, .chain = {PERF_CONTEXT_USER, 1}});
        QVERIFY(isMinor());
    }

    void followsJitCodeThroughTime()
    {
        SKIP_UNLESS_PERF_RECORDS();
        const QString program = shop_.compile("jit.c", "jit").c_str();
        const std::string path = shop_.record(faults + QString("-k mono --call-graph dwarf,2048"), {program});
        const Loaded loaded = load(path, {}, {});
        QCOMPARE(loaded.cost(";main;run;first;$"), 30);
        QCOMPARE(loaded.cost(";main;run;second;$"), 30);
        QCOMPARE(loaded.count("jitdump-clock") + loaded.count("anonymous-code"), 0);
        QStringList places;
        for (const PcId pc : loaded.profile.pcs.ids()) {
            const Location& location = loaded.code.locations[locationOf(pc)];
            if (loaded.profile.modules[loaded.profile.pcs[pc].module].kind != ModuleKind::Anonymous)
                continue;
            const Frame& frame = loaded.code.frames[location.frame];
            places << QString("%1:%2").arg(loaded.code.files[frame.file].c_str()).arg(frame.line);
            QVERIFY(location.classes.has(InstructionClass::Store));
        }
        places.sort();
        QCOMPARE(places, QStringList({"toy.js:7", "toy.js:9"}));

        const std::string name = QDir(shop_.path("").c_str()).entryList({"jit-*.dump"}).first().toStdString();
        const std::string dump = shop_.read(name);
        shop_.write(name, dump.substr(0, dump.size() - 1));
        QCOMPARE(load(path).cost(";second;$"), 20);
        QCOMPARE(load(path).count("damaged-jitdump"), 1);
        QFile::remove(shop_.path(name).c_str());
        QCOMPARE(load(path).count("missing-jitdump"), 1);
        QCOMPARE(load(path).count("anonymous-code"), 60);

        const Loaded untimed = load(shop_.record(faults, {program}));
        QCOMPARE(untimed.cost("^second;$"), 60);
        QCOMPARE(untimed.count("jitdump-clock"), 1);
    }

    void readsPerfMaps()
    {
        SKIP_UNLESS_PERF_RECORDS();
        shop_.write("tmp/empty", "");
        const std::string path = shop_.record(faults, {shop_.compile("jit.c", "jit").c_str(), "map"});
        const SymbolOptions options{.sysroot = shop_.path("")};
        const Loaded loaded = load(path, options);
        QCOMPARE(loaded.cost("^second;$"), 60);
        QCOMPARE(loaded.count("ambiguous-perf-map"), 60);
        QCOMPARE(loaded.count("stale-perf-map"), 0);

        QFile map(QDir(shop_.path("tmp").c_str()).entryInfoList({"perf-*.map"}).first().filePath());
        QVERIFY(map.open(QIODevice::ReadWrite));
        QVERIFY(map.setFileTime(QDateTime::currentDateTime().addDays(-1), QFileDevice::FileModificationTime));
        QCOMPARE(load(path, options).count("stale-perf-map"), 60);
    }

    void measuresWaitsAndIo_data()
    {
        QTest::addColumn<QString>("events");
        QTest::newRow("by name") << "syscalls:sys_exit_read,syscalls:sys_exit_writev";
        QTest::newRow("by number") << "raw_syscalls:sys_exit";
        QTest::newRow("both") << "raw_syscalls:sys_exit,syscalls:sys_exit_read";
    }

    void measuresWaitsAndIo()
    {
        QFETCH(const QString, events);
        SKIP_UNLESS_PERF_RECORDS("-e sched:sched_switch,syscalls:sys_exit_read");
        const QString program = shop_.compile("waits.c", "waits").c_str();
        const Loaded loaded =
            load(shop_.record("--call-graph dwarf,2048 --switch-events -e sched:sched_switch," + events,
                              {"sh", "-c", "exec \"$0\" >elapsed", program}));
        QCOMPARE(loaded.cost(";main;reads;", "io-calls"), 20);
        QCOMPARE(loaded.cost(";main;reads;", "io-bytes"), 20'000);
        QCOMPARE(loaded.cost(";main;writes;", "io-calls"), 10);
        QCOMPARE(loaded.cost(";main;writes;", "io-bytes"), 70);
        QCOMPARE(loaded.cost(";main;fails;", "io-calls"), 5);
        QCOMPARE(loaded.cost(";main;fails;", "io-bytes"), 0);
        QCOMPARE(loaded.cost(";main;naps;", "io-calls"), 0);
        const double away = loaded.cost(";main;naps;", "off-cpu");
        QVERIFY2(away > 30e6 && away <= std::stod(shop_.read("elapsed")) * 1.01, qPrintable(QString::number(away)));

        QStringList computed;
        for (const Event& event : loaded.profile.events)
            computed << (event.computed && !event.sampled ? (event.name + "/" + event.unit).c_str() : "recorded");
        QCOMPARE(computed.mid(computed.size() - 4),
                 QStringList({"recorded", "off-cpu/ns", "io-calls/", "io-bytes/bytes"}));
    }

    void scalesSampledCalls()
    {
        PerfWriter writer = tracepointWriter("syscalls", "sys_exit_pread64", {"other", "ret"});
        writer.sample({.period = 10, .tail = rawData({99, 512})});
        writer.sample({.period = 10, .tail = rawData({99, ~uint64_t{0}})});
        const Loaded loaded = loadWritten(writer);
        QCOMPARE(loaded.cost("", "io-calls"), 20);
        QCOMPARE(loaded.cost("", "io-bytes"), 5120);
        QVERIFY(loaded.event("io-bytes")->sampled);
        QCOMPARE(loaded.waits(), "none");
    }

    /// Number 3 is read on i386 and close on x86-64, and number 1 is exit and write.
    void numbersTheCallsOf32BitPrograms()
    {
        PerfWriter writer = tracepointWriter("raw_syscalls", "sys_exit", {"id", "ret"});
        writer.feature(architectureFeature, writer.text("x86_64"));
        writer.map({.path = "[vdso]", .start = base, .task = {64}});
        writer.map({.path = "[vdso]", .start = 0xf7f0'0000, .task = {32}});
        writer.sample({.task = {32}, .tail = rawData({3, 1})});
        writer.sample({.task = {32}, .tail = rawData({1, 20})});
        writer.sample({.task = {32}, .tail = rawData({102, 20})});
        writer.sample({.task = {64}, .tail = rawData({3, 300})});
        writer.sample({.task = {64}, .tail = rawData({1, 4000})});
        const Loaded loaded = loadWritten(writer);
        QCOMPARE(loaded.cost("", "io-bytes"), 4001);
        QCOMPARE(loaded.count("io-through-socketcall"), 1);
    }

    void pairsSwitchRecords()
    {
        for (const uint32_t type : {PERF_RECORD_SWITCH, PERF_RECORD_SWITCH_CPU_WIDE}) {
            PerfWriter writer({}, {{.type = PERF_TYPE_SOFTWARE, .config = PERF_COUNT_SW_CONTEXT_SWITCHES}, {}});
            const auto change = [&](uint64_t time, uint32_t tid, uint16_t misc) {
                writer.words(type, time, Words(type == PERF_RECORD_SWITCH ? 0 : 1), {tid}, misc);
            };
            writer.comm(0, {10}, "app");
            change(150, 10, 0); // File order is not time order.
            writer.sample({.time = 99, .ip = 0xa});
            change(100, 10, out);
            change(101, 0, out); // idle
            change(149, 0, 0);
            writer.sample({.time = 199, .ip = 0xb, .event = 1}); // It has nothing to do with the switch.
            change(200, 10, out);
            writer.comm(210, {10}, "renamed");
            change(230, 10, 0);
            change(300, 10, out); // It ran again while records were lost.
            writer.words(PERF_RECORD_LOST, 400, {100, 2});
            change(500, 10, 0);
            change(600, 10, out); // It ends, and another process gets its id.
            writer.fork(700, {10}, {1});
            change(800, 10, 0);
            change(900, 10, out);
            const Loaded loaded = loadWritten(writer);
            QCOMPARE(loaded.waits(), "10@100+50:a 10@200+30:0");
            QCOMPARE(loaded.count("waits-without-stacks"), 1);
            QCOMPARE(loaded.profile.diagnostics.find("waits-without-stacks")->share, 30.0 / 80);
            QCOMPARE(loaded.count("waits-near-losses"), 1);
            QCOMPARE(loaded.count("unfinished-waits"), 1);
        }
    }

    void pairsTracepointsWithoutSwitchRecords()
    {
        PerfWriter writer = tracepointWriter("sched", "sched_switch", {"next_pid", "prev_pid"});
        const auto change = [&](uint64_t time, uint32_t from, uint32_t to, uint64_t period = 1) {
            writer.sample({.time = time, .ip = from, .period = period, .task = {from}, .tail = rawData({to, from})});
        };
        change(100, 1, 2);
        change(130, 2, 0);
        change(170, 0, 1);
        change(200, 1, 0);
        change(300, 2, 0); // Its return was not seen.
        const Loaded loaded = loadWritten(writer);
        QCOMPARE(loaded.waits(), "1@100+70:1");
        QCOMPARE(loaded.count("waits-without-end"), 1);

        PerfWriter filtered = writer;
        filtered.feature(11, writer.number(2, 4) + writer.text("perf") + writer.text("--filter"));
        QCOMPARE(loadWritten(filtered).waits(), "none");

        change(400, 0, 1, 5);
        QCOMPARE(loadWritten(writer).waits(), "none");
        QCOMPARE(loadWritten(writer).count("no-off-cpu"), 1);
    }
};

QTEST_APPLESS_MAIN(PerfStacksTest)
#include "perf_stacks_test.moc"
