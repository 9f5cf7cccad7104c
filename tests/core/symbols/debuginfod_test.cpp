#include "core/model/profile_builder.h"
#include "core/support/file_descriptor.h"
#include "core/symbols/symbolize.h"
#include "core/symbols/unwind/rule_book.h"
#include "tests/core/symbols/binutils.h"

#include <QSysInfo>
#include <QTest>

#include <netinet/in.h>
#include <sys/socket.h>

#include <thread>

using namespace pclens;
using namespace pclens::test;

namespace {

/// Answers HTTP requests on 127.0.0.1, and names itself in DEBUGINFOD_URLS while it lives.
class Server {
public:
    /// `answer` gets the last part of the path, and gives the whole response, or "" to reset the connection.
    explicit Server(std::function<std::string(const std::string&)> answer) : answer_(std::move(answer))
    {
        sockaddr_in address{.sin_family = AF_INET, .sin_port = 0, .sin_addr = {htonl(INADDR_LOOPBACK)}, .sin_zero = {}};
        auto* general = reinterpret_cast<sockaddr*>(&address);
        socklen_t size = sizeof address;
        if (bind(socket_.get(), general, size) != 0 || listen(socket_.get(), 4) != 0 ||
            getsockname(socket_.get(), general, &size) != 0)
            throw std::runtime_error("cannot listen on 127.0.0.1");
        qputenv("DEBUGINFOD_URLS", "http://127.0.0.1:" + QByteArray::number(ntohs(address.sin_port)));
        thread_ = std::thread([this] { serve(); });
    }

    ~Server()
    {
        shutdown(socket_.get(), SHUT_RDWR);
        thread_.join();
        qunsetenv("DEBUGINFOD_URLS");
    }

    [[nodiscard]] int requests() const { return requests_; }

private:
    void serve()
    {
        while (const FileDescriptor client{accept(socket_.get(), nullptr, nullptr)}) {
            QByteArray request;
            for (char byte = 0; !request.endsWith("\r\n\r\n") && recv(client.get(), &byte, 1, 0) == 1;)
                request += byte;
            ++requests_;
            const std::string response = answer_(request.split(' ').value(1).split('/').last().toStdString());
            if (const linger reset{1, 0}; response.empty())
                setsockopt(client.get(), SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
            send(client.get(), response.data(), response.size(), MSG_NOSIGNAL);
        }
    }

    std::function<std::string(const std::string&)> answer_;
    FileDescriptor socket_{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
    std::atomic<int> requests_ = 0;
    std::thread thread_;
};

std::string response(const std::string& status, const std::string& body = "")
{
    return "HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Length: " + std::to_string(body.size()) +
           "\r\n\r\n" + body;
}

} // namespace

class DebuginfodTest : public QObject {
    Q_OBJECT

    Workshop shop_;
    Profile profile_; ///< One PC, in the function "writer" of a binary that is not at its path.

    [[nodiscard]] std::string found(const std::string& item) const { return response("200 OK", shop_.read(item)); }

    [[nodiscard]] CodeMap resolve() const
    {
        Progress progress;
        return symbolize(profile_, {}, {}, progress);
    }

private slots:
    void initTestCase()
    {
        qputenv("HOME", shop_.path("home").c_str());
        qputenv("no_proxy", "*");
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
        QFile maps("/proc/self/maps");
        QVERIFY(maps.open(QIODevice::ReadOnly));
        QVERIFY(!maps.readAll().contains("libdebuginfod"));
    }

    void downloadsOnce()
    {
        const Server server([&](const std::string& item) { return found(item); });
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
        const Server server([&](const std::string& item) { return found(item); });
        Progress progress;
        const bool arm = QSysInfo::currentCpuArchitecture() == "arm64";
        symbols::RuleBook rules(arm ? Architecture::AArch64 : Architecture::X64, profile_.info, {}, progress);
        QCOMPARE(rules.at(ModuleId(0), profile_.modules[ModuleId(0)], profile_.pcs[PcId(0)].address).kind,
                 symbols::FrameRule::Kind::Call);
        QCOMPARE(server.requests(), 1);
    }

    void reportsFailures()
    {
        const Server server(
            [](const std::string& item) { return item == "executable" ? response("404 Not Found") : ""; });
        const CodeMap code = resolve();
        QVERIFY(code.diagnostics.find("not-on-debuginfod"));
        QVERIFY(code.diagnostics.find("debuginfod-failed"));
        QVERIFY(code.diagnostics.find("missing-binaries"));
    }

    void refusesAnotherBuild()
    {
        shop_.compile("pages.c", "other", {"-O1"});
        const Server server([&](const std::string&) { return found("other"); });
        QVERIFY(resolve().diagnostics.find("missing-binaries"));
    }

    void cancelsAndTriesAgain()
    {
        Progress progress;
        std::atomic<const char*> stage = "";
        const Server server([&](const std::string& item) {
            if (!progress.cancelled()) {
                stage = progress.stage();
                progress.cancel();
                QTest::qSleep(1200); // The library looks up once a second.
            }
            return found(item);
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = symbolize(profile_, {}, {}, progress));
        QCOMPARE(stage.load(), "Downloading from debuginfod");
        QVERIFY(resolve().diagnostics.all().empty());
    }
};

QTEST_APPLESS_MAIN(DebuginfodTest)
#include "debuginfod_test.moc"
