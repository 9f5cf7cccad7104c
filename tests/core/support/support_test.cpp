#include "core/support/glob.h"
#include "core/support/input_file.h"
#include "core/support/message.h"
#include "core/support/output_file.h"
#include "core/support/parallel.h"
#include "core/support/text.h"
#include "tests/support/workshop.h"

#include <QTest>

#include <fnmatch.h>
#include <sys/stat.h>

#include <filesystem>
#include <random>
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
};

QTEST_APPLESS_MAIN(SupportTest)
#include "support_test.moc"
