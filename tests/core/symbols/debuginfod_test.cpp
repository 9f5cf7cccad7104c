#include "core/model/profile_builder.h"
#include "core/symbols/symbolize.h"
#include "core/symbols/unwind/unwind_rules.h"
#include "tests/core/symbols/binutils.h"
#include "tests/support/debuginfod_server.h"

#include <QSysInfo>
#include <QTest>

using namespace pclens;
using namespace pclens::test;

class DebuginfodTest : public QObject {
    Q_OBJECT

    Workshop shop_;
    Profile profile_; ///< One PC, in the function "writer" of a binary that is not at its path.

    [[nodiscard]] std::string found(const std::string& item) const { return httpResponse("200 OK", shop_.read(item)); }

    [[nodiscard]] CodeMap resolve(bool mayAsk = true) const
    {
        Progress progress;
        return symbolize(profile_, {.debuginfod = mayAsk}, {}, progress);
    }

private slots:
    void initTestCase()
    {
        qputenv("HOME", shop_.path("home").c_str());
        qunsetenv("PERF_BUILDID_DIR");
        qunsetenv("DEBUGINFOD_URLS");
        const std::string program = shop_.compile("pages.c", "pages");
        shop_.run({"objcopy", "--only-keep-debug", "pages", "debuginfo"});
        shop_.run({"objcopy", "--strip-all", "pages", "executable"});
        const std::vector<Disassembled> code = objdump(shop_, program);
        ProfileBuilder builder;
        const ModuleId module =
            builder.module({"gone", ModuleKind::File, shop_.path("gone"), buildIdOf(shop_, program)});
        builder.pc({std::ranges::find(code, "writer", &Disassembled::label)->offset, module});
        profile_ = std::move(builder).finish();
    }

    void init() { qputenv("DEBUGINFOD_CACHE_PATH", shop_.path(QTest::currentTestFunction()).c_str()); }

    void staysUnloadedUnlessAsked()
    {
        QVERIFY(resolve().diagnostics.find("missing-binaries"));
        const DebuginfodServer server([&](const std::string& item) { return found(item); });
        QVERIFY(resolve(false).diagnostics.find("missing-binaries"));
        QCOMPARE(server.requests(), 0);
        QFile maps("/proc/self/maps");
        QVERIFY(maps.open(QIODevice::ReadOnly));
        QVERIFY(!maps.readAll().contains("libdebuginfod"));
    }

    void downloadsOnce()
    {
        const DebuginfodServer server([&](const std::string& item) { return found(item); });
        for (int round = 0; round < 2; ++round) {
            const CodeMap code = resolve();
            const Frame& frame = code.frames[code.locations[LocationId(0)].frame];
            QCOMPARE(code.functions[frame.function].name, "writer");
            QVERIFY(frame.file && code.files[frame.file].ends_with("pages.c"));
            QCOMPARE(code.routines.size(), 1U);
            QVERIFY(code.diagnostics.all().empty());
            QCOMPARE(server.requests(), 2);
        }
    }

    void downloadsOnlyTheBinaryForItsRules()
    {
        const DebuginfodServer server([&](const std::string& item) { return found(item); });
        Progress progress;
        const bool arm = QSysInfo::currentCpuArchitecture() == "arm64";
        symbols::UnwindRules rules(arm ? Architecture::AArch64 : Architecture::X64, profile_.info, {.debuginfod = true},
                                   progress);
        QCOMPARE(rules.at(ModuleId(0), profile_.modules[ModuleId(0)], profile_.pcs[PcId(0)].address).kind,
                 symbols::FrameRule::Kind::Call);
        QCOMPARE(server.requests(), 1);
    }

    void reportsFailures()
    {
        const DebuginfodServer server(
            [](const std::string& item) { return item == "executable" ? httpResponse("404 Not Found") : ""; });
        const CodeMap code = resolve();
        QVERIFY(code.diagnostics.find("not-on-debuginfod"));
        QVERIFY(code.diagnostics.find("debuginfod-failed"));
        QVERIFY(code.diagnostics.find("missing-binaries"));
    }

    void refusesAnotherBuild()
    {
        shop_.compile("pages.c", "other", {"-O1"});
        const DebuginfodServer server([&](const std::string&) { return found("other"); });
        QVERIFY(resolve().diagnostics.find("missing-binaries"));
    }

    void cancelsAndTriesAgain()
    {
        Progress progress;
        std::atomic<const char*> stage = "";
        const DebuginfodServer server([&](const std::string& item) {
            if (!progress.cancelled()) {
                stage = progress.stage();
                progress.cancel();
                QTest::qSleep(1200); // The library looks up once a second.
            }
            return found(item);
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = symbolize(profile_, {.debuginfod = true}, {}, progress));
        QCOMPARE(stage.load(), "Downloading from debuginfod");
        QVERIFY(resolve().diagnostics.all().empty());
    }
};

QTEST_APPLESS_MAIN(DebuginfodTest)
#include "debuginfod_test.moc"
