#include "core/code/classify.h"
#include "core/code/decoded_routine.h"
#include "core/model/code_map_builder.h"
#include "core/model/profile_builder.h"
#include "tests/core/isa/listing.h"
#include "tests/core/isa/text_rules.h"
#include "tests/support/workshop.h"

#include "core/code/operation.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

#include <random>

using namespace pclens;
using namespace pclens::test;

namespace {

QString tool(Architecture architecture, const QString& name)
{
    return (architecture == Architecture::AArch64 ? "aarch64-linux-gnu-" : "x86_64-linux-gnu-") + name;
}

std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.data(), static_cast<size_t>(bytes.size())};
}

std::vector<uint8_t> assemble(Architecture architecture, const std::string& source)
{
    const Workshop workshop;
    workshop.write("code.s", source + "\n");
    const char* wide = architecture == Architecture::X64 ? "--64" : "--32";
    const char* flag = architecture == Architecture::AArch64 ? "-march=armv9.3-a+sme+memtag+crypto" : wide;
    workshop.run({tool(architecture, "as"), flag, "code.s", "-o", "code.o"});
    workshop.run({tool(architecture, "objcopy"), "-O", "binary", "-j", ".text", "code.o", "code"});
    const std::string bytes = workshop.read("code");
    return {bytes.begin(), bytes.end()};
}

std::vector<isa::Instruction> decodeAll(Architecture architecture, std::span<const uint8_t> bytes, uint64_t address)
{
    return isa::DecodedRoutine(architecture, bytes, address).instructions();
}

/// How `line` differs from what pclens makes of its bytes, or "".
std::string disagreement(Architecture architecture, const ListingLine& line)
{
    const Reading expected = readText(architecture, line.text);
    // objdump prints fwait as part of the x87 instruction after it.
    const bool waits = architecture != Architecture::AArch64 && line.bytes.size() > 1 && line.bytes.front() == 0x9b;
    const auto bytes = std::span(line.bytes).subspan(waits ? 1 : 0);
    const isa::Instruction actual = isa::decode(architecture, bytes, line.address);
    if (actual.classes != expected.classes)
        return "is " + actual.classes.text() + ", not " + expected.classes.text();
    if (actual.length != bytes.size())
        return "has another length";
    return actual.target == expected.target ? "" : "has another target";
}

constexpr uint64_t start = 0x1000;

/// A profile whose PCs lie in routines of one module. Each byte of a routine has its address as its line.
struct Scene {
    Profile profile;
    CodeMap code;

    Scene(std::vector<Pc> pcs, std::vector<Routine> routines)
    {
        ProfileBuilder profileBuilder;
        const ModuleId module = profileBuilder.module({"a.out"});
        for (Pc& pc : pcs) {
            pc.module = module;
            profileBuilder.pc(pc);
        }
        profile = std::move(profileBuilder).finish();
        CodeMapBuilder builder(profile);
        const FunctionId function = builder.function({"f", module});
        for (Routine& routine : routines) {
            routine.module = module;
            for (uint32_t offset = 0; offset < routine.bytes.size(); ++offset) {
                const auto line = static_cast<uint32_t>(routine.address + offset);
                routine.lines.push_back({offset, builder.frame({function, {}, line})});
            }
        }
        builder.code().routines = std::move(routines);
        code = std::move(builder).finish();
        classify();
    }

    void classify()
    {
        Progress progress;
        isa::classifyLocations(profile, code, progress);
    }

    [[nodiscard]] const Location& at(size_t pc) const { return code.locations[LocationId(pc)]; }
};

} // namespace

class IsaTest : public QObject {
    Q_OBJECT

private slots:
    void chosenInstructionsHaveTheirClasses_data();
    void chosenInstructionsHaveTheirClasses();
    void librariesAgreeWithObjdump_data();
    void librariesAgreeWithObjdump();
    void operationsOnAArch64HaveTheRegistersOfTheText();
    void textOnAArch64IsThatOfObjdump();
    void textIsAsWritten_data();
    void textIsAsWritten();
    void undecodableBytesAreUnknown();
    void anyBytesDecodeWithinTheirBounds();
    void skidMovesOnlyWhereThePredecessorIsCertain_data();
    void skidMovesOnlyWhereThePredecessorIsCertain();
    void locationsGetClassesAndPredecessors();
    void aJumpFromAnotherRoutineStopsTheMove();
    void blocksEndAtJumpsAndTheirTargets();
    void decodingStartsAfreshAtKnownInstructions();
    void aRoutineKeepsItsDecodingButACopyDoesNot();
};

#define SKIP_WITHOUT_BINUTILS(architecture)                                                                            \
    if (!hasProgram(tool(architecture, "objdump")))                                                                    \
    QSKIP("binutils for this architecture are missing")

void IsaTest::chosenInstructionsHaveTheirClasses_data()
{
    QTest::addColumn<Architecture>("architecture");
    QTest::newRow("x86_64.s") << Architecture::X64;
    QTest::newRow("x86_32.s") << Architecture::X86;
    QTest::newRow("aarch64.s") << Architecture::AArch64;
}

/// Each line of these files is one instruction, with its classes as the comment.
void IsaTest::chosenInstructionsHaveTheirClasses()
{
    QFETCH(const Architecture, architecture);
    SKIP_WITHOUT_BINUTILS(architecture);
    QFile file(QString(PCLENS_SOURCE_DIR "/tests/core/isa/") + QTest::currentDataTag());
    QVERIFY(file.open(QIODevice::ReadOnly));
    const QString source = file.readAll().trimmed();
    const QStringList lines = source.split('\n');
    const auto instructions = decodeAll(architecture, assemble(architecture, source.toStdString()), start);
    QCOMPARE(std::ssize(instructions), lines.size());
    QStringList wrong;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString classes = QString::fromStdString(instructions[static_cast<size_t>(index)].classes.text());
        if (lines[index].section(architecture == Architecture::AArch64 ? "// " : "# ", -1) != classes)
            wrong << lines[index].simplified() + ", but is " + classes;
    }
    QVERIFY2(wrong.empty(), qPrintable(wrong.join('\n')));
}

void IsaTest::librariesAgreeWithObjdump_data()
{
    QTest::addColumn<Architecture>("architecture");
    QTest::addColumn<QString>("path");
    for (const char* name : {"libc.so.6", "libm.so.6", "libmvec.so.1", "libstdc++.so.6"})
        QTest::addRow("x86-64 %s", name) << Architecture::X64 << QString("/usr/lib/x86_64-linux-gnu/") + name;
    QTest::newRow("x86 libm.so.6") << Architecture::X86 << "/usr/lib32/libm.so.6";
    for (const char* name : {"libc.so.6", "libm.so.6", "libstdc++.so.6"})
        QTest::addRow("AArch64 %s", name) << Architecture::AArch64 << QString("/usr/aarch64-linux-gnu/lib/") + name;
}

void IsaTest::librariesAgreeWithObjdump()
{
    QFETCH(const Architecture, architecture);
    QFETCH(const QString, path);
    SKIP_WITHOUT_BINUTILS(architecture);
    if (!QFile::exists(path))
        QSKIP("the library is missing");
    const QByteArray listing = Workshop().run({tool(architecture, "objdump"), "-d", "-w", "-j", ".text", path});
    const std::vector<ListingLine> lines = distinctInstructions(viewOf(listing));
    QVERIFY(lines.size() > 1000);
    size_t wrong = 0;
    for (const ListingLine& line : lines) {
        const std::string difference = disagreement(architecture, line);
        if (!difference.empty() && ++wrong <= 20)
            qWarning("%s %s", std::string(line.text).c_str(), difference.c_str());
    }
    qInfo("%zu distinct encodings", lines.size());
    QCOMPARE(wrong, size_t{0});
}

void IsaTest::operationsOnAArch64HaveTheRegistersOfTheText()
{
    SKIP_WITHOUT_BINUTILS(Architecture::AArch64);
    const QString path = "/usr/aarch64-linux-gnu/lib/libm.so.6";
    if (!QFile::exists(path))
        QSKIP("the library is missing");
    const QByteArray listing =
        Workshop().run({tool(Architecture::AArch64, "objdump"), "-d", "-w", "-j", ".text", path});
    const QRegularExpression name(R"([\s\[{](?:[wx](\d+)|[bhsdqv](\d{1,2}))(?=[,.\]]|$))");
    size_t wrong = 0;
    for (const ListingLine& line : distinctInstructions(viewOf(listing))) {
        const isa::Operation operation = isa::operationOf(Architecture::AArch64, line.bytes, line.address);
        const QString text = QString::fromStdString(std::string(line.text)).section("//", 0, 0).trimmed();
        // A call changes more than it names, and what is written to the system's registers is of no use.
        if (text.contains(QRegularExpression("^(bl|ret|msr|svc|prfm)")))
            continue;
        isa::RegisterSet named;
        for (const QRegularExpressionMatch& match : name.globalMatch(text))
            named.set(match.hasCaptured(1) ? match.captured(1).toUInt()
                                           : isa::reg::firstVector + match.captured(2).toUInt());
        const isa::Linear address = operation.address.value_or(isa::Linear());
        isa::RegisterSet used = (operation.reads | operation.writes).set(address.first).set(address.second);
        for (const isa::Register unnamed : {isa::reg::stackPointer, isa::reg::flags, isa::reg::memory, isa::reg::none})
            used.reset(unnamed);
        if (used != named && ++wrong <= 20)
            qWarning("%s", qPrintable(text));
    }
    QCOMPARE(wrong, size_t{0});
}

void IsaTest::textOnAArch64IsThatOfObjdump()
{
    SKIP_WITHOUT_BINUTILS(Architecture::AArch64);
    const Workshop shop;
    shop.write("code.s", R"(1: ldaddal w0, w1, [x2]; casal x3, x4, [sp]; swpb w5, w6, [x7]; stadd x8, [x9]
        caspa x0, x1, x2, x3, [x4]; ldapr x1, [x2]; ptrue p1.s; whilelo p0.d, x1, x2; cntw x3; incd x4
        ld1w {z1.s}, p2/z, [x3, x4, lsl #2]; ld1d {z0.d}, p0/z, [x0, z31.d, lsl #3]; st1b {z2.b}, p1, [x0, #-3, mul vl]
        fmla z0.s, p1/m, z2.s, z3.s; faddv d0, p0, z1.d; movprfx z0, z1; sdiv z0.s, p0/m, z0.s, z2.s
        match p0.b, p1/z, z2.b, z3.b; eor3 z0.d, z0.d, z1.d, z2.d; udot v11.4s, v11.16b, v20.4b[3]
        fmopa za0.s, p0/m, p1/m, z0.s, z1.s; bti c; paciasp
        b 1b; bl 2f; b.ne 1b; cbz x1, 2f; tbnz w2, #3, 1b; adr x0, 1b + 1; ldr q1, 2f; prfm pldl1keep, 2f
        .inst 0xb0000041; .inst 0xf0ffffe1; 2: ret
        )");
    shop.run({tool(Architecture::AArch64, "as"), "-march=armv9.3-a+sme", "code.s", "-o", "code.o"});
    const QByteArray listing = shop.run({tool(Architecture::AArch64, "objdump"), "-dw", "code.o"});
    const std::vector<ListingLine> lines = distinctInstructions(viewOf(listing));
    QCOMPARE(lines.size(), 34U);
    const QRegularExpression ornaments(R"(\s|<.*|//.*|0x)");
    for (const ListingLine& line : lines)
        QCOMPARE(QString(isa::disassemble(Architecture::AArch64, line.bytes, line.address).c_str()).remove(ornaments),
                 QString::fromStdString(std::string(line.text)).remove(ornaments));
}

void IsaTest::textIsAsWritten_data()
{
    QTest::addColumn<Architecture>("architecture");
    QTest::addColumn<QStringList>("lines");
    QTest::newRow("x86-64") << Architecture::X64
                            << QStringList{"mov 0x8(%rdi,%rsi,4), %eax",
                                           "lea 0x10(%rip), %rax",
                                           "movzbl (%rdi), %eax",
                                           "movslq %eax, %rdx",
                                           "incq (%rdi)",
                                           "shll %cl, (%rdi)",
                                           "cmovae %eax, %ebx",
                                           "lock cmpxchg %rcx, (%rdi)",
                                           "call *0x8(%rax)",
                                           "notrack jmp *%rax",
                                           "cltq",
                                           "rep stosl",
                                           "nopl (%rax)",
                                           "fldt (%rdi)",
                                           "fildll (%rdi)",
                                           "cvtsi2sdq (%rdi), %xmm0",
                                           "vmovups %zmm0, (%rdi) {%k1}"};
    QTest::newRow("AArch64") << Architecture::AArch64
                             << QStringList{"ldr x0, [x1, #8]", "fadd v0.4s, v1.4s, v2.4s", "ret", ".inst 0x00010203"};
}

void IsaTest::textIsAsWritten()
{
    QFETCH(const Architecture, architecture);
    QFETCH(const QStringList, lines);
    SKIP_WITHOUT_BINUTILS(architecture);
    const std::vector<uint8_t> bytes = assemble(architecture, lines.join('\n').toStdString());
    QStringList texts;
    for (const isa::Instruction& instruction : decodeAll(architecture, bytes, 0))
        texts << isa::disassemble(architecture, std::span(bytes).subspan(instruction.address), start).c_str();
    QCOMPARE(texts, lines);
    QCOMPARE(isa::disassemble(Architecture::X64, std::vector<uint8_t>{0x75, 0xf0}, start), "jne 0xff2");
}

void IsaTest::undecodableBytesAreUnknown()
{
    const ClassSet unknown{InstructionClass::Unknown};
    const std::vector<uint8_t> pushEs{0x06};
    const std::vector<uint8_t> cutShort{0x48, 0x8b};
    QCOMPARE(isa::decode(Architecture::X86, pushEs, 0).classes.text(), "store");
    QCOMPARE(isa::decode(Architecture::X64, pushEs, 0).classes, unknown);
    QCOMPARE(isa::disassemble(Architecture::X64, pushEs, 0), ".byte 0x06");
    QCOMPARE(isa::decode(Architecture::AArch64, std::vector<uint8_t>(4, 0x02), 0).classes, unknown);
    for (const auto architecture : {Architecture::X64, Architecture::AArch64, Architecture::Other}) {
        QCOMPARE(isa::decode(architecture, cutShort, 0).classes, unknown);
        QCOMPARE(isa::decode(architecture, {}, 0).classes, unknown);
        QCOMPARE(isa::disassemble(architecture, {}, 0), "");
    }
}

void IsaTest::anyBytesDecodeWithinTheirBounds()
{
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): a failure must repeat.
    std::vector<uint8_t> bytes(100'001);
    for (uint8_t& byte : bytes)
        byte = static_cast<uint8_t>(random());
    for (const auto architecture : {Architecture::X86, Architecture::X64, Architecture::AArch64}) {
        uint64_t next = 0;
        for (const isa::Instruction& instruction : decodeAll(architecture, bytes, 0)) {
            QCOMPARE(instruction.address, next);
            QVERIFY(!instruction.classes.empty());
            QVERIFY(!isa::disassemble(architecture, std::span(bytes).subspan(next), next).empty());
            next += instruction.length;
        }
        QCOMPARE(next, bytes.size());
    }
}

void IsaTest::skidMovesOnlyWhereThePredecessorIsCertain_data()
{
    QTest::addColumn<Architecture>("architecture");
    QTest::addColumn<QString>("source");
    QTest::addColumn<QString>("moves"); // For each instruction, "<" if its samples move and "." if they stay.
    const auto x64 = [](const char* name, const char* source, const char* moves) {
        QTest::newRow(name) << Architecture::X64 << source << moves;
    };
    x64("straight", "mov (%rdi),%eax; inc %eax; ret", ".<<");
    x64("loop", "xor %eax,%eax; 1: inc %eax; jne 1b; ret", "..<<");
    x64("after a call", "call *%rax; inc %eax; ret", "..<");
    x64("after a jump, return or trap", "jmp *%rax; inc %eax; ret; inc %eax; ud2; inc %eax", "..<.<.");
    x64("dead padding", "ret; nop; nopl (%rax); inc %eax; ret", "....<");
    x64("live padding", "inc %eax; nop; inc %eax; ret", ".<<<");
    x64("aligned case", "jmp *%rax; inc %eax; nop; inc %eax; ret", "..<.<");
    x64("landing pad", "inc %eax; endbr64; ret", "..<");
    x64("string loop", "inc %ecx; rep movsb; ret", "..<");
    x64("after bad bytes", "inc %eax; .byte 6; ret", ".<.");
    QTest::newRow("32-bit padding") << Architecture::X86 << "ret; lea (%esi),%esi; inc %eax; ret" << "...<";
    QTest::newRow("AArch64") << Architecture::AArch64
                             << "ldr x0,[x1]; 1: cmp x0,1; b.ne 1b; blr x2; neg x0,x0; bti j; ret; nop; neg x0,x0; ret"
                             << "..<<..<..<";
}

void IsaTest::skidMovesOnlyWhereThePredecessorIsCertain()
{
    QFETCH(const Architecture, architecture);
    QFETCH(const QString, source);
    QFETCH(const QString, moves);
    SKIP_WITHOUT_BINUTILS(architecture);
    const std::vector<uint8_t> bytes = assemble(architecture, source.toStdString());
    std::vector<Pc> pcs;
    for (const isa::Instruction& instruction : decodeAll(architecture, bytes, start))
        pcs.push_back({instruction.address});
    const Scene scene(pcs, {{{}, start, architecture, true, bytes}});
    QString actual;
    for (size_t index = 0; index < pcs.size(); ++index) {
        const LocationId previous = scene.at(index).previous;
        actual += previous ? '<' : '.';
        QVERIFY(!previous || (index > 0 && scene.code.locations[previous].address == pcs[index - 1].address));
    }
    QCOMPARE(actual, moves);
}

void IsaTest::locationsGetClassesAndPredecessors()
{
    // mov (%rdi),%rax; inc %eax; ret
    const std::vector<uint8_t> bytes{0x48, 0x8b, 0x07, 0xff, 0xc0, 0xc3};
    enum Index : uint8_t { User, Kernel, ReturnAddress, MidInstruction, Outside, Fragment, Count };
    Scene scene({{start + 3}, {start + 3, {}, true}, {start + 3, {}, false, true}, {start + 1}, {start + 6}, {0x2003}},
                {{{}, start, Architecture::X64, true, bytes}, {{}, 0x2000, Architecture::X64, false, bytes}});
    for (int run = 0; run < 2; ++run, scene.classify()) {
        QCOMPARE(findFault(scene.code, scene.profile), "");
        QCOMPARE(scene.code.locations.size(), size_t{Count} + 2);
        for (const Index index : {User, Kernel, ReturnAddress, Fragment})
            QCOMPARE(scene.at(index).classes.text(), "integer");
        QCOMPARE(scene.at(MidInstruction).classes.text(), "load");
        QCOMPARE(scene.at(Outside).classes.text(), "unknown");
        for (const Index index : {ReturnAddress, MidInstruction, Outside, Fragment})
            QVERIFY(!scene.at(index).previous);
        for (const Index index : {User, Kernel}) {
            const Location& previous = scene.code.locations[scene.at(index).previous];
            QCOMPARE(previous.address, start);
            QCOMPARE(previous.classes.text(), "load");
            QCOMPARE(uint64_t{scene.code.frames[previous.frame].line}, start);
            QCOMPARE(scene.profile.pcs[previous.pc].kernel, index == Kernel);
            QVERIFY(!previous.previous);
        }
    }
}

void IsaTest::aJumpFromAnotherRoutineStopsTheMove()
{
    const Routine hot{{}, start, Architecture::X64, true, {0xff, 0xc0, 0xff, 0xc0, 0xc3}}; // inc %eax; inc %eax; ret
    const Routine cold{{}, start + 16, Architecture::X64, true, {0xeb, 0xf0}};             // jmp start + 2
    const Scene scene({{start + 2}, {start + 4}, {start + 16}}, {hot, cold});
    QVERIFY(!scene.at(0).previous);
    QVERIFY(scene.at(1).previous);
}

void IsaTest::blocksEndAtJumpsAndTheirTargets()
{
    SKIP_WITHOUT_BINUTILS(Architecture::X64);
    const std::vector<uint8_t> bytes = assemble(Architecture::X64, "xor %eax,%eax; jmp 2f\n"
                                                                   "1: inc %eax; call *%rbx\n"
                                                                   "dec %edx\n"
                                                                   "2: cmp %eax,%edx; jne 1b\n"
                                                                   "ret");
    const isa::ControlFlow flow(isa::DecodedRoutine(Architecture::X64, bytes, start));
    QString blocks;
    for (const auto& [first, end, isEntry, isFallenInto] : flow.blocks())
        blocks += QString("%1%2[%3,%4) ").arg(isFallenInto ? "~" : "", isEntry ? "*" : "").arg(first).arg(end);
    QCOMPARE(blocks, "*[0,2) [2,4) ~*[4,5) ~[5,7) ~[7,8) ");
    QString jumps;
    for (const auto& [from, to] : flow.jumps())
        jumps += QString("%1>%2 ").arg(from).arg(to);
    QCOMPARE(jumps, "3>1 0>3 ");
}

void IsaTest::decodingStartsAfreshAtKnownInstructions()
{
    const std::vector<uint8_t> bytes{0xf0, 0xff, 0x07, 0xc3}; // lock incl (%rdi); ret
    const isa::DecodedRoutine straight(Architecture::X64, bytes, start);
    QVERIFY(!straight.indexAt(start + 1));
    QCOMPARE(straight.indexAt(start + 3), 1U);
    QCOMPARE(straight.before(start + 3)->address, start);
    QVERIFY(!straight.before(start));

    const isa::DecodedRoutine guided(Architecture::X64, bytes, start, std::vector{start + 1});
    QCOMPARE(guided.indexAt(start + 1), 1U);
    QCOMPARE(guided.indexAt(start + 3), 2U);
}

void IsaTest::aRoutineKeepsItsDecodingButACopyDoesNot()
{
    const Routine routine{{}, start, Architecture::X64, true, {0xc3}};
    const isa::DecodedRoutine* first = &isa::decoded(routine);
    QCOMPARE(&isa::decoded(routine), first);
    Routine copy = routine;
    copy.address = 0x2000;
    QCOMPARE(isa::decoded(copy).instructions().at(0).address, 0x2000U);
}

QTEST_GUILESS_MAIN(IsaTest)
#include "isa_test.moc"
