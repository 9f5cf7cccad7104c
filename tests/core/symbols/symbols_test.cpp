#include "core/code/decoded_routine.h"
#include "core/model/profile_builder.h"
#include "core/support/text.h"
#include "core/symbols/demangle.h"
#include "core/symbols/range_map.h"
#include "core/symbols/symbolize.h"
#include "core/symbols/this_machine.h"
#include "tests/core/symbols/binutils.h"

#include <QRandomGenerator>
#include <QSysInfo>
#include <QTest>

#include <elfutils/version.h>
#include <sys/stat.h>

using namespace pclens;
using namespace pclens::test;

namespace {

using Instructions = std::vector<Disassembled>;

constexpr uint64_t kernelText = 0xffffffff81000000;
constexpr uint64_t moduleText = 0xffffffffc0000000;

/// One sample at each address.
void addSamples(ProfileBuilder& builder, const Module& module, const std::vector<uint64_t>& addresses,
                bool returnAddress = false)
{
    Profile& profile = builder.profile();
    if (profile.events.empty()) {
        profile.events.add({"cycles"});
        profile.threads.add({1, "main", profile.processes.add({1, "main"})});
    }
    const ModuleId id = builder.module(module);
    for (const uint64_t address : addresses) {
        const PcId pc = builder.pc({address, id, module.kind == ModuleKind::Kernel, returnAddress});
        profile.events[EventId(0)].samples.add({1, builder.stack({}, pc), noTime, ThreadId(0)});
    }
}

Profile profileAt(const Module& module, const std::vector<uint64_t>& addresses, bool returnAddress = false)
{
    ProfileBuilder builder;
    addSamples(builder, module, addresses, returnAddress);
    return std::move(builder).finish();
}

Profile profileOf(const std::string& path, const std::string& buildId, const Instructions& instructions)
{
    std::vector<uint64_t> offsets;
    for (const Disassembled& instruction : instructions)
        offsets.push_back(instruction.offset);
    return profileAt({std::string(baseName(path)), ModuleKind::File, path, buildId}, offsets);
}

CodeMap resolve(const Profile& profile, const SymbolOptions& options = {}, SymbolDetail detail = {})
{
    Progress progress;
    CodeMap code = symbolize(profile, options, detail, progress);
    if (const std::string fault = findFault(code, profile); !fault.empty())
        throw std::logic_error(fault);
    return code;
}

FrameId frameOf(const CodeMap& code, size_t pc)
{
    return code.locations[LocationId(pc)].frame;
}

QString symbolOf(const CodeMap& code, size_t pc)
{
    return code.functions[code.frames[code.outermost(frameOf(code, pc))].function].name.c_str();
}

QStringList symbolsOf(const Profile& profile, const SymbolOptions& options = {})
{
    const CodeMap code = resolve(profile, options);
    QStringList names;
    for (size_t pc = 0; pc < profile.pcs.size(); ++pc)
        names << symbolOf(code, pc);
    return names;
}

/// In the form of test::addr2line.
QStringList linesOf(const CodeMap& code, size_t count)
{
    QStringList chains;
    for (size_t pc = 0; pc < count; ++pc) {
        QStringList places;
        for (FrameId id = frameOf(code, pc); id; id = code.frames[id].inlinedInto) {
            const Frame& frame = code.frames[id];
            places << (frame.line == 0 ? "?" : QString("%1:%2").arg(code.files[frame.file].c_str()).arg(frame.line));
        }
        chains << places.join(' ');
    }
    return chains;
}

QString diagnosticsOf(const CodeMap& code)
{
    QStringList ids;
    for (const Diagnostic& diagnostic : code.diagnostics.all())
        ids << diagnostic.id.c_str();
    return ids.join(' ');
}

/// Those in the named functions or their clones.
Instructions only(Instructions instructions, const QStringList& labels)
{
    std::erase_if(instructions,
                  [&](const Disassembled& one) { return !labels.contains(one.label.section('.', 0, 0)); });
    if (instructions.empty())
        throw std::logic_error("no instruction has such a label");
    return instructions;
}

std::string stemOf(const std::string& buildId)
{
    return ".build-id/" + buildId.substr(0, 2) + "/" + buildId.substr(2);
}

} // namespace

class SymbolsTest : public QObject {
    Q_OBJECT

    Workshop shop_;
    std::string pages_; ///< With its debug information; "stripped" and "pages.debug" are its halves.
    std::string id_;
    Instructions own_; ///< Those of pages.c's functions.
    QStringList lines_;

    void copy(const std::string& from, const std::string& to) { shop_.write(to, shop_.read(from)); }

    /// Links AArch64 assembly, which the cross tools do on every host.
    std::string assemble(const std::string& name, const std::string& source, const QStringList& flags = {"-shared"})
    {
        shop_.run({"aarch64-linux-gnu-as", shop_.write(name + ".s", source).c_str(), "-o", "unit.o"});
        shop_.run(QStringList{"aarch64-linux-gnu-ld", "--build-id", "unit.o", "-o", name.c_str()} + flags);
        return shop_.path(name);
    }

    /// Makes unit.ko, and returns the instructions that stay after loading. A linker puts them in the kernel's order.
    Instructions buildModule(const QString& target, bool canUnload, const QStringList& flags = {})
    {
        const QString unload = canUnload ? "-DUNLOAD=\"mod_unload\"" : "-DUNLOAD=";
        shop_.compile("module.c", "unit.o", QStringList{"-c", "-fno-pic", "--target=" + target, unload} + flags,
                      "clang");
        shop_.run({"ld.lld", "-r", "--build-id=sha1", "unit.o", "-o", "unit.ko"});
        shop_.write("script", std::string("report = 0x10000; SECTIONS { .text 0 : { *(.text) ") +
                                  (canUnload ? "*(.exit.text)" : "") +
                                  " *(.text.unlikely) } .rest : { *(.modinfo .eh_frame) } }");
        shop_.run({"ld.lld", "-T", "script", "-e0", "unit.o", "-o", "loaded"});
        return objdump(shop_, shop_.path("loaded"), {"-j", ".text"}, target + "-objdump");
    }

    /// Samples at `instructions` of a module that was loaded at `moduleText` and whose code starts `offset` into it.
    Profile moduleProfile(const std::string& name, const std::string& buildId, const Instructions& instructions,
                          uint64_t offset = 0)
    {
        std::vector<uint64_t> addresses;
        for (const Disassembled& instruction : instructions)
            addresses.push_back(moduleText + offset + instruction.address);
        return profileAt({"[unit]", ModuleKind::KernelModule, shop_.path(name), buildId, "", moduleText}, addresses);
    }

private slots:
    void initTestCase()
    {
        qputenv("HOME", shop_.path("home").c_str());
        qunsetenv("PERF_BUILDID_DIR");
        pages_ = shop_.compile("pages.c", "pages", {"-Wl,--build-id=md5"});
        id_ = buildIdOf(shop_, pages_);
        own_ = only(objdump(shop_, pages_), {"writer", "reader", "inliner", "main"});
        lines_ = addr2line(shop_, pages_, own_);
        shop_.run({"objcopy", "--only-keep-debug", "pages", "pages.debug"});
        shop_.run({"objcopy", "--strip-all", "pages", "stripped"});
    }

    void agreesWithBinutils_data()
    {
        QTest::addColumn<QString>("compiler");
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QString>("debugFlags"); // They change no code, but addr2line does not cope with them.
        QTest::newRow("gcc") << "gcc" << "-pie" << "";
        QTest::newRow("fixed address, DWARF 4") << "gcc" << "-no-pie -gdwarf-4" << "";
        QTest::newRow("compressed") << "gcc" << "-gz" << "";
        QTest::newRow("compressed the old way") << "gcc" << "-pie" << "-gz=zlib-gnu";
        QTest::newRow("compressed with zstd") << "gcc" << "-pie" << "-Wl,--compress-debug-sections=zstd";
        QTest::newRow("LTO") << "gcc" << "-flto -gdwarf-4" << "";
        QTest::newRow("split") << "gcc" << "-pie" << "-gsplit-dwarf";
        QTest::newRow("split, DWARF 4") << "gcc" << "-gdwarf-4" << "-gsplit-dwarf";
        QTest::newRow("clang and lld") << "clang" << "-fuse-ld=lld -gdwarf-4" << "";
        QTest::newRow("clang and lld, DWARF 5") << "clang" << "-fuse-ld=lld -gdwarf-4" << "-gdwarf-5";
        if (QSysInfo::currentCpuArchitecture() == "x86_64")
            QTest::newRow(".plt.sec") << "gcc" << "-fcf-protection -Wl,-z,ibtplt" << "";
    }

    void agreesWithBinutils()
    {
        QFETCH(const QString, compiler);
        QFETCH(const QString, flags);
        QFETCH(const QString, debugFlags);
        const std::string reference = shop_.compile("pages.c", "reference", flags.split(' '), compiler);
        const std::string binary = debugFlags.isEmpty()
                                       ? reference
                                       : shop_.compile("pages.c", "variant", flags.split(' ') << debugFlags, compiler);
        const Instructions instructions =
            only(objdump(shop_, reference),
                 {"untouched", "writer", "reader", "inliner", "main", "mmap@plt", "fork@plt", "__cxa_finalize@plt"});
        const Profile profile = profileOf(binary, buildIdOf(shop_, binary), instructions);
        const CodeMap code = resolve(profile);
        const CodeMap names = resolve(profile, {}, {false, false});
        QCOMPARE(diagnosticsOf(code), "");
        QCOMPARE(code.binaries[ModuleId(0)].path, binary);
        QCOMPARE(linesOf(code, instructions.size()), addr2line(shop_, reference, instructions));
        QVERIFY(std::ranges::count(code.functions, "poke", &Function::name) == 1);
        QVERIFY(names.files.empty() && names.routines.empty());
        for (size_t pc = 0; pc < instructions.size(); ++pc) {
            const Disassembled& expected = instructions[pc];
            QCOMPARE(code.locations[LocationId(pc)].address, expected.address);
            QCOMPARE(symbolOf(code, pc), expected.label);
            QCOMPARE(symbolOf(names, pc), expected.label);
            const Routine* routine = code.routineAt(ModuleId(0), expected.address);
            QVERIFY(routine && routine->whole);
            QCOMPARE(routine->frameAt(expected.address), frameOf(code, pc));
            QVERIFY(!code.locations[LocationId(pc)].classes.has(InstructionClass::Unknown));
            if (routine->architecture == Architecture::X64) {
                const QByteArray bytes = QByteArrayView(routine->bytes).toByteArray();
                QVERIFY(
                    bytes.mid(static_cast<qsizetype>(expected.address - routine->address)).startsWith(expected.bytes));
            }
        }
    }

    void namesInlinedFunctionsLikeTheirSymbols()
    {
        for (const QString compiler : {"g++", "clang++"}) {
            const std::string binary =
                shop_.compile("inlines.cpp", "inlines", {"-O1", "-ffunction-sections", "-Wl,--gc-sections"}, compiler);
            const QString local = "shapes::(anonymous namespace)::";
            const Instructions instructions =
                only(objdump(shop_, binary), {"paint(int)", "shapes::drawBoth(int)", local + "alsoOutOfLine(int)"});
            const CodeMap code = resolve(profileOf(binary, buildIdOf(shop_, binary), instructions));
            QStringList names;
            for (const Function& function : code.functions)
                names << function.name.c_str();
            names.sort();
            // GCC gives no linkage name to a local function.
            QCOMPARE(names, QStringList({"paint(int)", local + "alsoOutOfLine(int)",
                                         local + (compiler == "g++" ? "hidden" : "hidden(int)"),
                                         "shapes::Box<int>::draw(int) const", "shapes::drawBoth(int)"}));

            // The discarded function's rows, most of which name line 1000, must not show through.
            const QStringList source =
                QString(shop_.run({"cat", PCLENS_SOURCE_DIR "/tests/programs/inlines.cpp"})).split('\n');
            for (size_t pc = 0; pc < instructions.size(); ++pc) {
                QCOMPARE(symbolOf(code, pc), instructions[pc].label);
                const Frame& frame = code.frames[frameOf(code, pc)];
                const QString line = source.value(qsizetype{frame.line} - 1);
                QCOMPARE_NE(frame.line, 1000U);
                QCOMPARE(line.contains("+ 11"),
                         code.functions[frame.function].name.find("hidden") != std::string::npos);
            }
        }
    }

    void findsSeparateFiles_data()
    {
        QTest::addColumn<QString>("binaryAt");
        QTest::addColumn<QString>("debugAt"); // In both, @ stands for the build id's place.
        QTest::newRow("sysroot") << "root/opt/app" << "root/usr/lib/debug/@.debug";
        QTest::newRow("debug path by id") << "extra/@" << "extra/@.debug";
        QTest::newRow("debug path by path") << "extra/opt/app" << "extra/opt/app.debug";
        QTest::newRow("debug path by name") << "extra/app" << "extra/app.debug";
        QTest::newRow("cache") << "cache/@/elf" << "cache/@/debug";
        QTest::newRow("old cache") << "cache/@" << "extra/app.debug";
        QTest::newRow("debug file alone") << "elsewhere" << "extra/app.debug";
    }

    void findsSeparateFiles()
    {
        QFETCH(QString, binaryAt);
        QFETCH(QString, debugAt);
        const Workshop place;
        place.run({"mkdir", "root", "extra"});
        place.write(binaryAt.replace("@", stemOf(id_).c_str()).toStdString(), shop_.read("stripped"));
        place.write(debugAt.replace("@", stemOf(id_).c_str()).toStdString(), shop_.read("pages.debug"));
        qputenv("PERF_BUILDID_DIR", place.path("cache").c_str());
        const CodeMap code =
            resolve(profileOf("/opt/app", id_ + "00000000", own_), {place.path("root"), {place.path("extra")}});
        qunsetenv("PERF_BUILDID_DIR");
        QCOMPARE(linesOf(code, own_.size()), lines_);
        QCOMPARE(symbolOf(code, 0), own_[0].label);
        QCOMPARE(code.routines.empty(), binaryAt == "elsewhere");
        QCOMPARE(diagnosticsOf(code), binaryAt == "elsewhere" ? "no-instruction-bytes" : "");
    }

    void debugFileAloneIsRightOrRefused()
    {
        for (const bool gap : {false, true}) {
            const QString layout = gap ? "-Wl,-Ttext=0x50000" : "-pie";
            const std::string binary = shop_.compile("pages.c", "linked", {"-fuse-ld=lld", layout}, "clang");
            shop_.run({"objcopy", "--only-keep-debug", "linked", "gone.debug"});
            const Instructions writer = only(objdump(shop_, binary), {"writer"});
            const CodeMap code =
                resolve(profileOf("/opt/gone", buildIdOf(shop_, binary), writer), {"", {shop_.path("")}});
            QCOMPARE(symbolOf(code, 0), gap ? "[unknown]" : "writer");
            QCOMPARE(code.locations[LocationId(0)].address, gap ? writer[0].offset : writer[0].address);
            QCOMPARE(code.diagnostics.find("only-debug-file") != nullptr, gap);
        }
    }

    void debugLinkIsCheckedByCrc()
    {
        shop_.run({"objcopy", "-R", ".note.gnu.build-id", "pages.debug", "linked.dbg"});
        shop_.run({"objcopy", "--add-gnu-debuglink=linked.dbg", "stripped", "linking"});
        const Profile profile = profileOf(shop_.path("linking"), id_, own_);
        QCOMPARE(linesOf(resolve(profile), own_.size()), lines_);
        shop_.write("linked.dbg", shop_.read("linked.dbg") + "changed");
        QCOMPARE(symbolsOf(profile).first(), "[unknown]");
    }

    void readsMiniDebugInfo()
    {
        shop_.run({"objcopy", "--strip-debug", "pages.debug", "mini"});
        shop_.run({"xz", "mini"});
        shop_.run({"objcopy", "--add-section", ".gnu_debugdata=mini.xz", "stripped", "packed"});
        QCOMPARE(symbolsOf(profileOf(shop_.path("packed"), id_, own_)), symbolsOf(profileOf(pages_, id_, own_)));
    }

    void otherBuildsLendNothing()
    {
        const std::string rebuilt = shop_.compile("pages.c", "rebuilt", {"-O1"});
        const Profile profile = profileOf(rebuilt, id_, own_);
        const CodeMap code = resolve(profile);
        QCOMPARE(code.functions.size(), 1U);
        QCOMPARE(symbolOf(code, 0), "[unknown]");
        QCOMPARE(diagnosticsOf(code), "changed-binaries no-instruction-bytes");
        QCOMPARE(code.diagnostics.all()[0].arguments[0], "rebuilt");
        QCOMPARE(code.diagnostics.all()[0].count, own_.size());

        copy("pages", "home/.debug/" + stemOf(id_) + "/elf");
        QCOMPARE(linesOf(resolve(profile), own_.size()), lines_);
        QVERIFY(QFile::remove(shop_.path("home/.debug/" + stemOf(id_) + "/elf").c_str()));
    }

    void withoutABuildId()
    {
        Profile profile = profileOf(pages_, "", own_);
        QCOMPARE(linesOf(resolve(profile), own_.size()), lines_);
        QCOMPARE(diagnosticsOf(resolve(profile)), "unverified-binaries");
        // Under a sysroot only a build id can vouch for the host's file.
        QCOMPARE(symbolsOf(profile, {shop_.path("")}).first(), "[unknown]");
        QCOMPARE(symbolsOf(profileOf(pages_, id_, own_), {shop_.path("")}).first(), own_[0].label);
        profile.info.architecture = "riscv64";
        QCOMPARE(symbolsOf(profile).first(), "[unknown]");
    }

    void missingBinariesShareOneWarning()
    {
        QCOMPARE(mkfifo(shop_.path("fifo").c_str(), 0600), 0);
        ProfileBuilder builder;
        addSamples(builder, {"fifo", ModuleKind::File, shop_.path("fifo")}, {1});
        addSamples(builder, {"text", ModuleKind::File, shop_.write("text", "no ELF")}, {1, 2, 3});
        addSamples(builder, {"idle", ModuleKind::File, shop_.path("idle")}, {});
        const CodeMap code = resolve(std::move(builder).finish(), {}, {true, false});
        QCOMPARE(diagnosticsOf(code), "missing-binaries");
        QCOMPARE(code.diagnostics.all()[0].arguments[0], "text (3), fifo (1)");
        QCOMPARE(code.diagnostics.all()[0].count, 4U);
    }

    void warningsHaveTheirShareOfTheCost()
    {
        ProfileBuilder builder;
        addSamples(builder, {"pages", ModuleKind::File, pages_, id_}, {own_[0].offset});
        addSamples(builder, {"gone", ModuleKind::File, shop_.path("gone")}, {1, 2, 3});
        Profile& profile = builder.profile();
        Samples& cycles = profile.events[EventId(0)].samples;
        const StackId named = cycles.stack[0];
        const StackId unnamed = cycles.stack[1];
        cycles.add({996, named, noTime, ThreadId(0)});
        const auto warning = [&] {
            return resolve(ProfileBuilder(builder).finish(), {}, {true, false}).diagnostics.all().at(0);
        };
        QCOMPARE(warning().share, 0.003);
        QVERIFY(warning().isMinor());
        QVERIFY(!QString(warning().text().c_str()).contains("debuginfod"));

        // The event that is touched most counts.
        profile.events[profile.events.add({"faults"})].samples.add({5, unnamed, noTime, ThreadId(0)});
        QCOMPARE(warning().share, 1.0);
    }

    void startUpFramesNeedNoWarning()
    {
        for (const std::string name : {"libc.so.6", "libstdc++.so.6", "libwork.so"}) {
            ProfileBuilder builder;
            addSamples(builder, {"pages", ModuleKind::File, pages_, id_}, {});
            const ModuleId library = builder.module({name, ModuleKind::File, shop_.path("stripped")});
            const StackId caller = builder.stack({}, builder.pc({own_[1].offset, library, false, true}));
            const StackId leaf = builder.stack(caller, builder.pc({own_[0].offset, ModuleId(0)}));
            builder.profile().events[EventId(0)].samples.add({1, leaf, noTime, ThreadId(0)});
            QCOMPARE(diagnosticsOf(resolve(std::move(builder).finish())),
                     name != "libwork.so" ? "" : "unverified-binaries stripped-binaries no-line-information");
        }
    }

    void unreadSplitDwarfHasItsCause()
    {
        const Workshop place;
        const std::string binary = place.compile("pages.c", "split", {"-gdwarf-4", "-gsplit-dwarf"});
        const Profile profile = profileOf(binary, buildIdOf(place, binary), only(objdump(place, binary), {"inliner"}));
        const auto causeOrSuccess = [&] {
            const CodeMap code = resolve(profile);
            return std::ranges::count(code.functions, "poke", &Function::name) == 1 ? "read" : diagnosticsOf(code);
        };
        QCOMPARE(causeOrSuccess(), "read");
        place.run({"dwp", "-e", "split"});
        place.write("split-pages.dwo", "of another build");
        QVERIFY(QFile::rename(place.path("split.dwp").c_str(), place.path("aside").c_str()));
        QCOMPARE(causeOrSuccess(), "unreadable-split-dwarf");
        QVERIFY(QFile::remove(place.path("split-pages.dwo").c_str()));
        QCOMPARE(causeOrSuccess(), "missing-split-dwarf");
        QVERIFY(QFile::rename(place.path("aside").c_str(), place.path("split.dwp").c_str()));
        QCOMPARE(causeOrSuccess(), _ELFUTILS_PREREQ(0, 191) ? "read" : "unread-dwarf-package");
    }

    void strippedCodeStillHasRoutines()
    {
        const Instructions writer = only(own_, {"writer"});
        const CodeMap code = resolve(profileOf(shop_.path("stripped"), id_, {writer[2]}));
        QCOMPARE(diagnosticsOf(code), "stripped-binaries no-line-information");
        QCOMPARE(symbolOf(code, 0), "[unknown]");
        QVERIFY(code.routines.at(0).whole);
        QCOMPARE(code.routines[0].address, writer[0].address);
        QCOMPARE(code.routines[0].bytes, resolve(profileOf(pages_, id_, writer)).routines.at(0).bytes);
    }

    void symbolBounds()
    {
        const std::string binary = assemble("bounds", R"(
            .macro function name, size; .type \name, %function; .size \name, \size; \name: ; .endm
            .weak a_weak_alias; .globl __underscored, chosen
            function a_weak_alias, 8; function __underscored, 8; function a_local_alias, 8; function chosen, 8
                ret; label: ret
                ret
            function outer, 12; ret; function inner, 4; ret; ret
            sizeless: ret; .word 1; ret
            .section .other, "ax"; ret)");
        const uint64_t start = objdump(shop_, binary, {}, "aarch64-linux-gnu-objdump").at(0).offset;
        std::vector<uint64_t> offsets;
        offsets.reserve(10);
        for (uint64_t word = 0; word < 10; ++word)
            offsets.push_back(start + 4 * word);
        const Module module{"bounds", ModuleKind::File, binary};
        const Profile profile = profileAt(module, offsets);
        QCOMPARE(symbolsOf(profile).join(' '),
                 "chosen chosen [unknown] outer inner outer sizeless sizeless sizeless [unknown]");
        QCOMPARE(symbolsOf(profileAt(module, {start + 8, start + 12}, true)).join(' '), "chosen [unknown]");
        const CodeMap code = resolve(profile);
        for (size_t pc = 0; pc < offsets.size(); ++pc) {
            const Routine* routine = code.routineAt(ModuleId(0), code.locations[LocationId(pc)].address);
            QVERIFY(routine && routine->architecture == Architecture::AArch64);
            QCOMPARE(routine->whole, symbolOf(code, pc) != "[unknown]");
            QVERIFY(routine->whole || routine->bytes.size() == 4);
        }
    }

    void staticNamesakesStayApart()
    {
        const std::string helper = "__attribute__((used)) static int helper(int x) { return x + %; }";
        shop_.write("one.c", QString(helper.c_str()).replace('%', '1').toStdString());
        shop_.write("two.c", QString(helper.c_str()).replace('%', '2').toStdString());
        shop_.run({"gcc", "-shared", "one.c", "two.c", "-o", "twins"});
        const Instructions both = only(objdump(shop_, shop_.path("twins")), {"helper"});
        const CodeMap code = resolve(profileOf(shop_.path("twins"), "", both));
        QCOMPARE(code.functions.size(), 2U);
        QCOMPARE(code.functions[FunctionId(0)].start, both.front().address);
        QCOMPARE(code.functions[FunctionId(1)].end,
                 both.back().address + static_cast<uint64_t>(both.back().bytes.size()));
    }

    void longFunctionsKeepTheirPreviousInstructions()
    {
        const std::string binary = assemble(
            "long", ".type f, %function; f: .rept 400000; ldr x0, [x1]; add x0, x0, 1; .endr; ret; .size f, . - f");
        const uint64_t start =
            QString(shop_.run({"nm", "long"})).section(" t f", 0, 0).right(16).toULongLong(nullptr, 16);
        // In a library that GNU ld has linked, code has its address as its offset.
        const CodeMap code =
            resolve(profileAt({"long", ModuleKind::File, binary}, {start + 4, start + 8 * 399'000 + 4}));
        for (const LocationId id : {LocationId(0), LocationId(1)}) {
            QVERIFY(code.locations[id].previous);
            QCOMPARE(code.locations[code.locations[id].previous].address, code.locations[id].address - 4);
            QCOMPARE(code.locations[code.locations[id].previous].classes.text(), "load");
        }
    }

    void aarch64Library()
    {
        const std::string library = "/usr/aarch64-linux-gnu/lib/libgcc_s.so.1";
        const Instructions instructions =
            only(objdump(shop_, library, {}, "aarch64-linux-gnu-objdump"), {"memcpy@plt", "abort@plt", "malloc@plt"});
        const QStringList names = symbolsOf(profileOf(library, buildIdOf(shop_, library), instructions));
        for (size_t pc = 0; pc < instructions.size(); ++pc)
            QCOMPARE(names[static_cast<qsizetype>(pc)], instructions[pc].label);
    }

    void thumbBitIsNoAddress()
    {
        shop_.write("thumb.c", "void first(void) {} void second(void) {}");
        shop_.run({"clang", "--target=armv7-linux-gnueabi", "-mthumb", "-O2", "-shared", "-nostdlib", "-fuse-ld=lld",
                   "thumb.c", "-o", "thumb"});
        const QString text = QString(shop_.run({"readelf", "-SW", "thumb"})).section(" .text ", 1).simplified();
        const uint64_t start = text.section(' ', 2, 2).toULongLong(nullptr, 16);
        const Profile profile = profileAt({"thumb", ModuleKind::File, shop_.path("thumb")}, {start, start + 2});
        QCOMPARE(symbolsOf(profile).join(' '), "first second");
    }

    void ownVdsoServesOnlyItsBuild()
    {
        if (symbols::ownVdso().empty())
            QSKIP("this process has no vDSO");
        const std::string image = shop_.write("vdso", std::string(symbols::ownVdso()));
        const QStringList exported = QString(shop_.run({"nm", "-D", "vdso"})).split('\n').filter("clock_getres");
        const uint64_t offset = exported.value(0).section(' ', 0, 0).toULongLong(nullptr, 16);
        const auto nameIn = [&](const std::string& buildId) {
            return symbolsOf(profileAt({"[vdso]", ModuleKind::Vdso, "[vdso]", buildId}, {offset})).first();
        };
        QVERIFY(nameIn(buildIdOf(shop_, image)).endsWith("clock_getres"));
        QCOMPARE(nameIn("0123456789abcdef"), "[unknown]");
        QCOMPARE(nameIn(""), "[unknown]");
    }

    void demangles()
    {
        using symbols::demangle;
        QCOMPARE(demangle("_ZNK2ns3Box4drawEi"), "ns::Box::draw(int) const");
        QCOMPARE(demangle("_Znwm@plt"), "operator new(unsigned long)@plt");
        QCOMPARE(demangle("_ZN4core3fmt5write17h0123456789abcdefE"), "core::fmt::write");
        QCOMPARE(demangle("_RNvNtCs1234_7mycrate3foo3bar"), "mycrate::foo::bar");
        QCOMPARE(demangle("_Zebra"), "_Zebra");
        QCOMPARE(demangle("i"), "i");
    }

    void kallsyms()
    {
        const std::string list = shop_.write("kallsyms", "0000000000000000 A per_cpu\n"
                                                         "ffffffff81000000 T _text\n"
                                                         "ffffffff81000100 t schedule\n"
                                                         "ffffffff81000200 T _etext\n"
                                                         "ffffffffc0000000 t probe\t[snd_hda]\n"
                                                         "ffffffffc0000040 d table\t[snd_hda]\n");
        const auto recording = [](uint64_t shift, uint64_t moduleAt) {
            const uint64_t text = kernelText + shift;
            ProfileBuilder builder;
            addSamples(builder, {"[kernel.kallsyms]", ModuleKind::Kernel, "", "abcdef01", "_text", text},
                       {text + 0xff, text + 0x100, text + 0x200});
            addSamples(builder, {"[snd-hda]", ModuleKind::KernelModule, "", "", "", moduleAt}, {moduleText + 8});
            addSamples(builder, {"bpf_prog_1", ModuleKind::KernelSymbol}, {moduleText + 0x9000});
            return std::move(builder).finish();
        };
        const QString kernel = "_text schedule [unknown] ";
        QCOMPARE(symbolsOf(recording(0, moduleText), {"", {}, list}).join(' '), kernel + "probe bpf_prog_1");
        QCOMPARE(symbolsOf(recording(0, moduleText - 0x2000), {"", {}, list}).join(' '),
                 kernel + "[unknown] bpf_prog_1");
        const Profile moved = recording(0x2e00000, moduleText);
        QCOMPARE(symbolsOf(moved, {"", {}, list}).join(' '), kernel + "[unknown] bpf_prog_1");

        QVERIFY(resolve(moved).diagnostics.find("missing-kernel-symbols"));
        copy("kallsyms", "home/.debug/" + stemOf("abcdef01") + "/kallsyms");
        QCOMPARE(symbolsOf(moved)[1], "schedule");

        ProfileBuilder two;
        addSamples(two, moved.modules[ModuleId(0)], {kernelText + 0x2e00100, kernelText + 0x2e00101});
        addSamples(two, {"[kernel.kallsyms]", ModuleKind::Kernel, "", "abcdef01", "_text", kernelText}, {kernelText});
        addSamples(two, {"[kernel.kallsyms]", ModuleKind::Kernel, "", "12345678", "_text", kernelText}, {kernelText});
        QCOMPARE(symbolsOf(std::move(two).finish()).join(' '), "schedule schedule _text [unknown]");

        const std::string zeros = shop_.write("zeros", "0000000000000000 T _text\n");
        QVERIFY(resolve(moved, {"", {}, zeros}).diagnostics.find("hidden-kernel-symbols"));
        QVERIFY_THROWS_EXCEPTION(Error, resolve(moved, {"", {}, shop_.path("absent")}));
        QVERIFY_THROWS_EXCEPTION(Error, resolve(moved, {"", {}, pages_}));
        QVERIFY_THROWS_EXCEPTION(Error, resolve(moved, {shop_.path("absent")}));
    }

    void vmlinuxGivesBytes()
    {
        const std::string image = assemble("vmlinux", "_text: ret; schedule: ldr x0, [x1]; ret", {"-e0"});
        const Profile profile =
            profileAt({"[kernel.kallsyms]", ModuleKind::Kernel, "", buildIdOf(shop_, image), "_text", kernelText},
                      {kernelText + 4});
        const CodeMap code = resolve(profile, {"", {shop_.path("")}});
        QCOMPARE(symbolOf(code, 0), "schedule");
        QCOMPARE(code.locations[LocationId(0)].classes.text(), "load");
    }

    void kernelModule_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<bool>("canUnload");
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<QString>("packer");
        QTest::newRow("x86-64") << "x86_64-linux-gnu" << true << QStringList() << "";
        QTest::newRow("AArch64, xz") << "aarch64-linux-gnu" << true << QStringList{"-gdwarf-4"} << "xz";
        QTest::newRow("no unloading, gzip") << "x86_64-linux-gnu" << false << QStringList() << "gzip";
        QTest::newRow("DWARF 4, zstd") << "x86_64-linux-gnu" << true << QStringList{"-gdwarf-4"} << "zstd";
    }

    void kernelModule()
    {
        QFETCH(const QString, target);
        QFETCH(const bool, canUnload);
        QFETCH(const QStringList, flags);
        QFETCH(const QString, packer);
        if (!packer.isEmpty() && !hasProgram(packer))
            QSKIP("the packer is missing");
        const Instructions instructions = buildModule(target, canUnload, flags);
        shop_.write("packed.ko",
                    packer.isEmpty() ? shop_.read("unit.ko") : shop_.run({packer, "-c", "unit.ko"}).toStdString());
        const CodeMap code = resolve(moduleProfile("packed.ko", buildIdOf(shop_, "unit.ko"), instructions));
        QCOMPARE(diagnosticsOf(code), "");
        QCOMPARE(linesOf(code, instructions.size()), addr2line(shop_, shop_.path("loaded"), instructions));
        for (size_t pc = 0; pc < instructions.size(); ++pc) {
            QCOMPARE(symbolOf(code, pc), instructions[pc].label);
            const uint64_t address = code.locations[LocationId(pc)].address;
            const Routine* routine = code.routineAt(ModuleId(0), address);
            QVERIFY(routine);
            const QString text = isa::disassemble(*routine, address).c_str();
            QCOMPARE(text.endsWith(" 0xfffffffffffff000"), instructions[pc].text.contains("<report>"));
        }
        QCOMPARE(code.loops.size(), 1U);
    }

    void kernelModuleHasItsLinesElsewhere()
    {
        const Instructions instructions = buildModule("x86_64-linux-gnu", true);
        shop_.write("modules/unit.ko.debug", "");
        shop_.run({"objcopy", "--only-keep-debug", "--compress-debug-sections", "unit.ko", "modules/unit.ko.debug"});
        shop_.run({"objcopy", "--strip-debug", "unit.ko"});
        const Profile profile = moduleProfile("unit.ko.xz", buildIdOf(shop_, "unit.ko"), instructions);
        shop_.run({"xz", "-f", "unit.ko"});
        QCOMPARE(linesOf(resolve(profile, {"", {shop_.path("modules")}}), instructions.size()),
                 addr2line(shop_, shop_.path("loaded"), instructions));
    }

    void kernelModuleGetsNoWrongName()
    {
        const Instructions all = buildModule("x86_64-linux-gnu", true);
        const Instructions starts{only(all, {"sum"}).front(), only(all, {"probe"}).front(),
                                  only(all, {"fail"}).front()};
        const std::string id = buildIdOf(shop_, "unit.ko");
        const QString nameless = "[unknown] [unknown] [unknown]";
        QCOMPARE(symbolsOf(moduleProfile("unit.ko", "0123456789abcdef", starts)).join(' '), nameless);
        // Beyond its code lies its data, and not the code that started it.
        QCOMPARE(symbolsOf(moduleProfile("unit.ko", id, {all.back()}, 16)).join(' '), "[unknown]");

        Profile unverified = moduleProfile("unit.ko", "", starts);
        QCOMPARE(symbolsOf(unverified).join(' '), nameless);
        unverified.info.kernelRelease = "6.1.0-test";
        QCOMPARE(symbolsOf(unverified).join(' '), "sum probe fail");

        const auto listing = [&](uint64_t offset, uint64_t ofProbe) {
            return SymbolOptions{
                .kallsyms = shop_.write("kallsyms", fmt::format("{:x} t sum\t[unit]\n{:x} t probe\t[unit]\n",
                                                                moduleText + offset, moduleText + offset + ofProbe))};
        };
        // The kernel put something in front, so the rule does not hold for the other sections either.
        QCOMPARE(symbolsOf(moduleProfile("unit.ko", id, starts, 0x100), listing(0x100, starts[1].address)).join(' '),
                 "sum probe [unknown]");
        // The list is of another build. Only a build id says that the file is the right one.
        QCOMPARE(symbolsOf(moduleProfile("unit.ko", id, starts), listing(0, 1)).join(' '), "sum probe fail");
        QCOMPARE(symbolsOf(unverified, listing(0, 1)).join(' '), "sum probe probe");

        shop_.run({"objcopy", "--rename-section", ".exit.text=.plt", "unit.ko"});
        QCOMPARE(symbolsOf(moduleProfile("unit.ko", id, starts)).join(' '), "sum probe [unknown]");
    }

    void anEntryThatIsItsOwnChildsSiblingIsWalkedOnce()
    {
        // A unit, a function, and 64 nested blocks, each of which names its first child as its sibling.
        const std::string binary = assemble("nested", R"(f: ret
            .section .debug_abbrev; .byte 1, 0x11, 1, 0x11, 1, 0x12, 0xb, 0, 0, 2, 0x2e, 1, 0x11, 1, 0x12, 0xb, 0, 0
            .byte 3, 0xb, 1, 1, 0x13, 0, 0, 0
            .section .debug_info; unit: .long 2f - . - 4; .short 4; .long 0; .byte 8
            .byte 1; .quad f; .byte 4, 2; .quad f; .byte 4
            .rept 64; .byte 3; .long . + 4 - unit; .endr; .fill 66; 2:
            )");
        const Instructions code = objdump(shop_, binary, {}, "aarch64-linux-gnu-objdump");
        QCOMPARE(symbolsOf(profileOf(binary, buildIdOf(shop_, binary), code)).join(' '), "f");
    }

    void damagedFilesDoNoHarm()
    {
        const std::string good = shop_.read("pages");
        QRandomGenerator random(1);
        for (int round = 0; round < 200; ++round) {
            std::string bytes = good;
            for (int change = 0; change < 60; ++change)
                bytes[random.generate() % bytes.size()] = static_cast<char>(random.generate());
            if (round % 10 == 0)
                bytes.resize(random.generate() % bytes.size());
            QVERIFY(resolve(profileOf(shop_.write("damaged", bytes), "", own_)).locations.size() >= own_.size());
        }
    }

    void cancels()
    {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, (void)symbolize(profileOf(pages_, id_, own_), {}, {}, progress));
    }

    void rangeMapAgreesWithBruteForce()
    {
        using symbols::RangeMap;
        QRandomGenerator random(2);
        for (int round = 0; round < 200; ++round) {
            std::vector<RangeMap::Entry> entries;
            std::vector<uint32_t> expected(60, RangeMap::none);
            for (uint32_t value = 0; value < 8; ++value) {
                const uint64_t start = random.generate() % 40;
                entries.push_back({{start, start + random.generate() % 15}, value});
                for (uint64_t address = start; address < entries.back().range.end; ++address)
                    expected[address] = value;
            }
            const RangeMap map(entries);
            for (uint64_t address = 0; address < expected.size(); ++address) {
                const RangeMap::Entry found = map.at(address);
                QVERIFY(found.range.contains(address));
                for (uint64_t other = found.range.start; other < found.range.within({0, expected.size()}).end; ++other)
                    QCOMPARE(found.value, expected[other]);
            }
        }
    }
};

QTEST_GUILESS_MAIN(SymbolsTest)
#include "symbols_test.moc"
