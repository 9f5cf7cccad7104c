#include "core/support/glob.h"
#include "core/support/input_file.h"
#include "core/support/message.h"
#include "core/support/output_file.h"
#include "core/support/parallel.h"
#include "core/support/scratch_name.h"
#include "core/support/text.h"
#include "tests/support/workshop.h"

#include <QScopeGuard>
#include <QTest>

#include <fnmatch.h>
#include <sys/stat.h>

#include <clocale>
#include <cwchar>
#include <filesystem>
#include <latch>
#include <random>
#include <set>
#include <thread>

using namespace pclens;
namespace fs = std::filesystem;

class SupportTest : public QObject {
    Q_OBJECT

private slots:
    void globsAgreeWithFnmatch()
    {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): a failure must repeat
        const auto draw = [&](std::string_view letters) {
            std::string text(random() % 7, ' ');
            for (char& letter : text)
                letter = letters[random() % letters.size()];
            return text;
        };
        for (int round = 0; round < 20'000; ++round) {
            const std::string pattern = draw("ab*?");
            const std::string text = draw("ab");
            QVERIFY2(Glob(pattern).matches(text) == (::fnmatch(pattern.c_str(), text.c_str(), 0) == 0),
                     pattern.c_str());
        }
    }

    void globsHaveAlternativesEscapesAndCase()
    {
        QVERIFY(Glob("a|b*").matches("bc") && Glob("a|b*").matches("a") && !Glob("a|b*").matches("ab"));
        QVERIFY(Glob("[ab]").matches("[ab]") && !Glob("[ab]").matches("a"));
        QVERIFY(Glob("operator\\*").matches("operator*") && !Glob("operator\\*").matches("operator+"));
        QVERIFY(Glob("?s").matches("µs") && !Glob("??s").matches("µs"));
        QVERIFY(Glob("LLC", Glob::Case::Any).matches("llc") && !Glob("LLC").matches("llc"));
        const std::string odd = "a*?|\\\"";
        const std::string quoted = Glob::quoted(odd);
        const Glob literal(quoted.substr(1, quoted.size() - 2));
        QVERIFY(literal.matches(odd) && !literal.matches("ax?|\\\"") && !literal.matches("a*?"));
    }

    void printableEscapesWhatATerminalWouldObey()
    {
        QCOMPARE(printable("größe → 😀"), "größe → 😀");
        QCOMPARE(printable("\x1b[2J\n\x7f"), R"(\x1b[2J\x0a\x7f)");
        QCOMPARE(printable("\xc2\x9b"), R"(\xc2\x9b)");         // a C1 control
        QCOMPARE(printable("\xc0\xaf"), R"(\xc0\xaf)");         // overlong
        QCOMPARE(printable("\xed\xa0\x80"), R"(\xed\xa0\x80)"); // a surrogate
        QCOMPARE(printable("a\xe2\x82"), R"(a\xe2\x82)");       // cut short
    }

    void textHelpers()
    {
        QCOMPARE(trimmed(" \ta b\r\n"), "a b");
        QCOMPARE(split("a,,b,", ','), (std::vector<std::string_view>{"a", "", "b", ""}));
        QCOMPARE(baseName("/a/b.c"), "b.c");
        QCOMPARE(baseName("b.c"), "b.c");
        QCOMPARE((Message{"%2 of %1, 5% %3", {"%2", "x"}}.text()), "x of %2, 5% %3");
    }

    void trimmedBlanksStillPointIntoTheirText()
    {
        const std::string_view blanks = " \t";
        QVERIFY(trimmed(blanks).empty() && trimmed(blanks).begin() == blanks.begin());
    }

    void aFileIsReplacedAllAtOnceOrNotAtAll()
    {
        const test::Workshop shop;
        const std::string path = shop.write("file", "old");
        {
            OutputFile abandoned(path);
            abandoned.write("new");
        }
        QCOMPARE(shop.read("file"), "old");
        {
            OutputFile interrupted(path);
            QVERIFY(fs::exists(interrupted.scratchName()));
            removeScratchFiles();
            QVERIFY(!fs::exists(interrupted.scratchName()));
        }

        fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
        fs::create_symlink(path, shop.path("link"));
        replaceFile(shop.path("link"), "new");
        QCOMPARE(shop.read("file"), "new");
        QVERIFY(fs::is_symlink(shop.path("link")));
        QCOMPARE(fs::status(path).permissions(), fs::perms::owner_read | fs::perms::owner_write);
        QCOMPARE(std::distance(fs::directory_iterator(shop.path("")), {}), 2);

        for (const std::string& bad : {shop.path("no/folder"), shop.path(""), std::string()})
            QVERIFY_THROWS_EXCEPTION(Error, replaceFile(bad, "x"));
    }

    void inputsReadAtAnyOffsetAndNoticeShrinking()
    {
        const test::Workshop shop;
        Progress progress;
        const InputFile file(shop.write("file", "012345"), progress);
        QCOMPARE(file.read(4, uint64_t{1} << 60U), "45");
        QCOMPARE(file.read(9, 1), "");
        fs::resize_file(shop.path("file"), 2);
        QVERIFY_THROWS_EXCEPTION(Error, QCOMPARE(file.read(0, 6), ""));
        QVERIFY_THROWS_EXCEPTION(Error, InputFile(shop.path("missing"), progress));
        QVERIFY_THROWS_EXCEPTION(Error, InputFile(shop.path(""), progress));
    }

    void aPipeIsReadToItsEnd()
    {
        const test::Workshop shop;
        const std::string path = shop.path("pipe");
        QCOMPARE(::mkfifo(path.c_str(), 0600), 0);
        QVERIFY(!openRegularFile(path));
        const std::string content(200'000, 'x');
        const std::jthread writer([&] { shop.write("pipe", content); });
        Progress progress;
        QCOMPARE(InputFile(path, progress).read(0, 1'000'000), content);
    }

    void parallelForRunsEachIndexOnceAndPassesExceptionsOn()
    {
        std::vector<int> calls(1000);
        parallelFor(calls.size(), [&](size_t index) { ++calls[index]; });
        QCOMPARE(calls, std::vector<int>(1000, 1));
        QVERIFY_THROWS_EXCEPTION(Cancelled, parallelFor(9, [](size_t) { throw Cancelled(); }));
    }

    void asManyThreadsWorkAsAreAskedFor()
    {
        const auto restore = qScopeGuard([] { qunsetenv("PCLENS_THREADS"); });
        for (const int wanted : {5, 1, 3}) {
            qputenv("PCLENS_THREADS", QByteArray::number(wanted));
            std::latch allStarted(wanted);
            std::vector<std::thread::id> threads(100);
            parallelFor(threads.size(), [&](size_t index) {
                threads[index] = std::this_thread::get_id();
                if (std::cmp_less(index, wanted))
                    allStarted.arrive_and_wait();
            });
            QCOMPARE(std::ssize(std::set(threads.begin(), threads.end())), wanted);
        }
    }

    void anInnerLoopEndsThoughTheOuterHasFailed()
    {
        qputenv("PCLENS_THREADS", "2");
        const auto restore = qScopeGuard([] { qunsetenv("PCLENS_THREADS"); });
        std::latch bothStarted(2);
        std::atomic<int> calls = 0;
        const auto work = [&](size_t index) {
            bothStarted.arrive_and_wait();
            if (index == 0)
                throw Cancelled();
            parallelFor(100'000, [&](size_t) { ++calls; });
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, parallelFor(2, work));
        QCOMPARE(calls.load(), 100'000);
    }

    void aPipelineMergesInOrderAndSharesNoSlot()
    {
        qputenv("PCLENS_THREADS", "4");
        const auto restore = qScopeGuard([] { qunsetenv("PCLENS_THREADS"); });
        std::vector<int> slotted(3);
        std::vector<int> merged;
        int next = 0;
        runPipeline({.depth = slotted.size(),
                     .take = [&](size_t slot) { return (slotted[slot] = next++) < 5000; },
                     .work = [&](size_t slot) { slotted[slot] += 10; },
                     .merge = [&](size_t slot) { merged.push_back(slotted[slot]); }});
        QVERIFY(std::ranges::equal(merged, std::views::iota(10, 5010)));
    }

    void widthsAgreeWithWcswidth()
    {
        const locale_t utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        const auto restore = qScopeGuard([utf8, before = ::uselocale(utf8)] {
            ::uselocale(before);
            ::freelocale(utf8);
        });
        for (const QString text :
             {"", "main", "größe…", "矩阵::乘", "ｆ(ｶ)", "e\u0301\u20DD", "\u1112\u1161\u11AB", "🔥𝑓", "a\u200Db"}) {
            const std::wstring wide = text.toStdWString();
            QCOMPARE(static_cast<int>(displayWidth(text.toStdString())), ::wcswidth(wide.c_str(), wide.size()));
        }
    }

    void longListsAreCutAndCounted()
    {
        QCOMPARE(firstFew({"a", "b"}, 2), "a, b");
        QCOMPARE(firstFew({"a", "b", "c", "d", "e"}, 2), "a, b, … (+3)");
    }
};

QTEST_APPLESS_MAIN(SupportTest)
#include "support_test.moc"
