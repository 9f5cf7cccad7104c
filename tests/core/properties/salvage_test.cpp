// Binaries, debug files and lists of symbols that are damaged, that change while they are read, or that are no files.

#include "core/model/profile_builder.h"
#include "core/query/sources.h"
#include "core/symbols/debug_info.h"
#include "core/symbols/symbolize.h"
#include "tests/core/properties/child.h"
#include "tests/core/symbols/binutils.h"

#include <QTest>

#include <link.h>
#include <sys/stat.h>

#include <cstring>
#include <filesystem>

using namespace pclens;
using namespace pclens::test;

namespace {

using Names = std::vector<std::string>;

struct Found {
    Names names{};
    std::string warnings{};
};

Found lookUp(const Module& module, const std::vector<uint64_t>& addresses, const SymbolOptions& options = {})
{
    ProfileBuilder builder;
    Profile& made = builder.profile();
    made.events.add({"cycles"});
    made.threads.add({1, "main", made.processes.add({1, "main"})});
    for (const uint64_t address : addresses) {
        const StackId stack = builder.stack({}, builder.pc({address, builder.module(module)}));
        made.events[EventId(0)].samples.add({1, stack, noTime, ThreadId(0)});
    }
    const Profile profile = std::move(builder).finish();
    Progress progress;
    const CodeMap code = symbolize(profile, options, {}, progress);
    if (const std::string fault = findFault(code, profile); !fault.empty())
        throw std::logic_error(fault);
    Found found;
    for (const PcId pc : profile.pcs.ids())
        found.names.push_back(
            code.functions[code.frames[code.outermost(code.locations[locationOf(pc)].frame)].function].name);
    for (const Diagnostic& diagnostic : code.diagnostics.all()) {
        if (diagnostic.severity > Severity::Note)
            found.warnings += (found.warnings.empty() ? "" : " ") + diagnostic.id;
    }
    return found;
}

/// Whether every name is the right one or none, and a warning tells of those that are missing.
bool isRightOrWarned(const Found& found, const Names& right)
{
    const auto fits = [](const std::string& name, const std::string& wanted) {
        return name == wanted || name == unknownName;
    };
    return std::ranges::equal(found.names, right, fits) && (found.names == right || !found.warnings.empty());
}

template <class Value>
Value valueAt(const std::string& bytes, size_t offset)
{
    Value value{};
    std::memcpy(&value, bytes.data() + offset, sizeof value);
    return value;
}

std::string bytesOf(const std::vector<uint64_t>& words)
{
    return {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(uint64_t)};
}

/// Two functions of 8 bytes, whose code is at 104 and 176. Each word of two halves assumes a little-endian host.
std::string jitDump()
{
    const auto load = [](const std::string& name, uint64_t address) {
        return bytesOf({uint64_t{72} << 32U, 1, 0, address, address, 8, address}) + name + '\0' +
               std::string(8, '\x90');
    };
    return bytesOf({0x1'4A695444, uint64_t{EM_X86_64} << 32U | 40U, 0, 0, 0}) + load("earlier", 0x1000) +
           load("further", 0x2000);
}

} // namespace

class SalvageTest : public QObject {
    Q_OBJECT

    Workshop shop_;
    std::string id_;
    std::vector<uint64_t> offsets_;
    Names names_;

    [[nodiscard]] Found inProgram(const SymbolOptions& options = {}) const
    {
        return lookUp({"app", ModuleKind::File, shop_.path("app"), id_}, offsets_, options);
    }
    [[nodiscard]] Found inPerfMap() const
    {
        return lookUp({.name = "jit", .kind = ModuleKind::Anonymous, .pid = 7}, {0x1004, 0x2004}, {shop_.path("")});
    }
    [[nodiscard]] Found inJitDump() const
    {
        return lookUp({"jit", ModuleKind::Anonymous, shop_.path("jit-7.dump")}, {105, 177});
    }
    [[nodiscard]] Found inKernel() const
    {
        return lookUp({"[kernel.kallsyms]", ModuleKind::Kernel}, {0x1004, 0x1104, 0x1204},
                      {.kallsyms = shop_.path("kallsyms")});
    }

    /// Puts the program at "app", with its symbols in `file`, and returns what that should hold.
    std::string place(const std::string& file)
    {
        shop_.write("app", shop_.read("linked"));
        return shop_.read(file == "app" ? "pages" : "pages.debug");
    }

private slots:
    void initTestCase()
    {
        qputenv("HOME", shop_.path("home").c_str());
        const std::string pages = shop_.compile("pages.c", "pages");
        id_ = buildIdOf(shop_, pages);
        for (const Disassembled& one : objdump(shop_, pages)) {
            if (QStringList({"writer", "reader", "inliner", "main"}).contains(one.label.section('.', 0, 0))) {
                offsets_.push_back(one.offset);
                names_.push_back(one.label.toStdString());
            }
        }
        QVERIFY(names_.size() > 20);
        shop_.run({"objcopy", "--only-keep-debug", "pages", "pages.debug"});
        shop_.run({"cp", "pages.debug", "app.debug"});
        shop_.run({"objcopy", "--strip-all", "--add-gnu-debuglink=app.debug", "pages", "linked"});
    }

    void cleanup()
    {
        for (const char* name : {"app", "app.debug", "jit-7.dump", "tmp/perf-7.map", "kallsyms"})
            std::filesystem::remove(shop_.path(name));
    }

    void aCutFileGivesNoWrongName()
    {
        for (const std::string file : {"app", "app.debug"}) {
            const std::string whole = place(file);
            for (size_t size = whole.size(); size > 97; size -= 97) {
                shop_.write(file, whole.substr(0, size));
                const Found found = inProgram();
                QVERIFY(isRightOrWarned(found, names_));
                QCOMPARE(found.warnings.empty(), size == whole.size());
            }
        }
    }

    void aCutBinaryIsCalledDamagedAndGivesWayToAWholeCopy()
    {
        const std::string whole = shop_.read("pages");
        shop_.write("app", whole.substr(0, 2000));
        QCOMPARE(inProgram().warnings, "damaged-symbols");
        shop_.write("copies/app", whole);
        const Found found = inProgram({.debugPaths = {shop_.path("copies")}});
        QCOMPARE(found.warnings, "");
        QCOMPARE(found.names, names_);
    }

    /// Segments and sections each say where the code lies, so a mistake in either can be told.
    void aWrongBitInTheHeadersGivesNoWrongName()
    {
        const std::string whole = shop_.read("pages");
        const auto header = valueAt<ElfW(Ehdr)>(whole, 0);
        std::vector<size_t> places;
        for (size_t i = 0; i < header.e_phnum; ++i) {
            const size_t at = header.e_phoff + i * header.e_phentsize;
            if (const auto segment = valueAt<ElfW(Phdr)>(whole, at); (segment.p_flags & PF_X) != 0)
                places.insert(places.end(), {at + offsetof(ElfW(Phdr), p_offset), at + offsetof(ElfW(Phdr), p_vaddr),
                                             at + offsetof(ElfW(Phdr), p_filesz)});
        }
        for (size_t i = 0; i < header.e_shnum; ++i) {
            const size_t at = header.e_shoff + i * header.e_shentsize;
            if (valueAt<ElfW(Shdr)>(whole, at).sh_type == SHT_SYMTAB)
                places.insert(places.end(), {at + offsetof(ElfW(Shdr), sh_link), at + offsetof(ElfW(Shdr), sh_offset)});
        }
        QCOMPARE(places.size(), 5U);
        for (const size_t at : places) {
            for (size_t bit = 0; bit < 32; ++bit) {
                std::string bytes = whole;
                bytes[at + bit / 8] = static_cast<char>(static_cast<uint8_t>(bytes[at + bit / 8]) ^ 1U << bit % 8);
                shop_.write("app", bytes);
                QVERIFY2(isRightOrWarned(inProgram(), names_), fmt::format("bit {} at {}", bit, at).c_str());
            }
        }
    }

    void aDamagedListGivesNoWrongNameInSilence()
    {
        shop_.write("kallsyms", "1000 T first\n1100 T second\n1200 T third\n1300 T last\n");
        QCOMPARE(inKernel().warnings, "");
        shop_.write("kallsyms", "1000 T first\n11?0 T second\n1200 T third\n1300 T last\n");
        QCOMPARE(inKernel().names, (Names{"[unknown]", "[unknown]", "third"}));
        QCOMPARE(inKernel().warnings, "damaged-symbols");
        shop_.write("kallsyms", "1000 T first\n1100 T sec");
        QCOMPARE(inKernel().warnings, "damaged-symbols");

        shop_.write("tmp/perf-7.map", "1000 10 earlier\n2000 10 further\n");
        QCOMPARE(inPerfMap().warnings, "");
        shop_.write("tmp/perf-7.map", "1000 10 earlier\n2000 10 fur");
        QCOMPARE(inPerfMap().warnings, "damaged-symbols");

        const std::string dump = jitDump();
        for (size_t size = 0; size <= dump.size(); ++size) {
            shop_.write("jit-7.dump", dump.substr(0, size));
            const Found found = inJitDump();
            QVERIFY(isRightOrWarned(found, {"earlier", "further"}));
            QCOMPARE(found.names[0] == "earlier", size >= 112);
        }
    }

    void randomDamageDoesNoHarm()
    {
        const auto survives = [&](const std::string& file, const std::string& whole,
                                  const std::function<Found()>& ask) {
            return confined([&] {
                std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the same damage in each run
                for (size_t round = 0; round < 300; ++round) {
                    std::string bytes = whole;
                    for (size_t flips = 1 + round % (whole.size() / 40); flips > 0; --flips) {
                        char& byte = bytes[random() % bytes.size()];
                        byte = static_cast<char>(static_cast<uint8_t>(byte) ^ 1U << random() % 8);
                    }
                    shop_.write(file, bytes);
                    ask();
                }
                return "survived";
            });
        };
        for (const std::string file : {"app", "app.debug"})
            QCOMPARE(survives(file, place(file), [&] { return inProgram(); }), "survived");
        shop_.write("app.debug", shop_.read("pages.debug"));
        QCOMPARE(survives("app", shop_.read("linked"), [&] { return inProgram(); }), "survived");
        std::string kernel;
        std::string map;
        for (unsigned i = 0; i < 30; ++i) {
            kernel += fmt::format("{:x} T f{}\n", 0x1000 + 0x40 * i, i);
            map += fmt::format("{:x} 100 f{}\n", 0x1000 + 0x100 * i, i);
        }
        QCOMPARE(survives("kallsyms", kernel, [&] { return inKernel(); }), "survived");
        QCOMPARE(survives("tmp/perf-7.map", map, [&] { return inPerfMap(); }), "survived");
        QCOMPARE(survives("jit-7.dump", jitDump(), [&] { return inJitDump(); }), "survived");
    }

    /// libdw maps a .dwo file, and reads an inlined function's name only when it is asked for.
    void filesMayShrinkWhileTheyAreRead()
    {
        const std::string binary = shop_.compile("pages.c", "split", {"-gsplit-dwarf"});
        const std::vector<Disassembled> code = objdump(shop_, binary);
        const uint64_t first = std::ranges::find(code, "main", &Disassembled::label)->address;
        const auto read = [&]() -> std::string {
            const auto file = symbols::ElfFile::open(binary);
            const auto info = symbols::DebugInfo::open(*file, {});
            const bool hasLine = info->at(first).line.line > 0 && !file->hasChanged();
            for (const auto& entry : std::filesystem::directory_iterator(shop_.path(""))) {
                if (entry.path().extension() == ".dwo" || entry.path() == binary)
                    std::filesystem::resize_file(entry.path(), 0);
            }
            const bool hasCall = std::ranges::any_of(code, [&](const Disassembled& one) {
                const symbols::SourcePlace place = info->at(one.address);
                return std::ranges::count(place.calls, "poke", [](const auto& call) { return call.function->name; }) >
                       0;
            });
            return fmt::format("{} {} {}", hasLine, hasCall, file->hasChanged());
        };
        QCOMPARE(confined(read), "true true true");
    }

    void whatIsNoFileIsNotRead_data()
    {
        QTest::addColumn<bool>("isDevice");
        QTest::newRow("FIFO") << false;
        QTest::newRow("device") << true;
    }

    void whatIsNoFileIsNotRead()
    {
        QFETCH(const bool, isDevice);
        const auto make = [&](const std::string& name) {
            const std::string path = shop_.write(name, "");
            std::filesystem::remove(path);
            return isDevice ? ::symlink("/dev/zero", path.c_str()) : ::mkfifo(path.c_str(), 0600);
        };
        for (const char* name : {"app", "app.debug", "jit-7.dump", "tmp/perf-7.map", "kallsyms"})
            QCOMPARE(make(name), 0);
        QCOMPARE(confined([&] { return inProgram().warnings; }), "missing-binaries");
        QCOMPARE(confined([&] { return inPerfMap().warnings; }), "anonymous-code");
        QCOMPARE(confined([&] { return inJitDump().warnings; }), "anonymous-code");
        QVERIFY(confined([&] { return inKernel().warnings; }).starts_with("Cannot read kernel symbols"));
        QCOMPARE(confined([&] { return SourceFinder().find(shop_.path("app")) ? "read" : "left"; }), "left");
        std::filesystem::remove(shop_.path("app"));
        place("app.debug");
        QCOMPARE(confined([&] { return inProgram().warnings; }), "stripped-binaries");
    }
};

QTEST_GUILESS_MAIN(SalvageTest)
#include "salvage_test.moc"
