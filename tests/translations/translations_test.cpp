#include "app/cli/syntax.h"
#include "app/start_up.h"
#include "app/window/main_window.h"
#include "core/metrics/expression.h"
#include "core/support/input_file.h"
#include "core/support/wording.h"
#include "tests/support/workshop.h"
#include "tests/translations/catalogue.h"
#include "widgets/common/remedies.h"
#include "widgets/common/words.h"

#include <QApplication>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QSet>
#include <QTest>
#include <QTranslator>

#include <functional>

using namespace pclens;
using namespace pclens::test;

namespace {

QString fileOf(const QString& folder, const QString& language)
{
    return folder + "/pclens_" + language + ".ts";
}

QSet<QString> keysOf(const std::vector<Entry>& entries)
{
    QSet<QString> keys;
    for (const Entry& entry : entries)
        keys << entry.key();
    return keys;
}

QStringList clashesIn(const QList<QAction*>& actions)
{
    QStringList clashes;
    QHash<QString, QString> owners;
    for (const QAction* action : actions) {
        const QString key = QKeySequence::mnemonic(action->text()).toString();
        if (!key.isEmpty() && owners.contains(key))
            clashes << owners[key] + " / " + action->text();
        owners[key] = action->text();
        if (action->menu() != nullptr)
            clashes << clashesIn(action->menu()->actions());
    }
    return clashes;
}

QString failureOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        return translated(error.message());
    }
    return "no failure";
}

void listLanguages()
{
    QTest::addColumn<QString>("language");
    QTest::addColumn<int>("pluralForms");
    QTest::newRow("en") << "en" << 2;
    QTest::newRow("de") << "de" << 2;
    QTest::newRow("zh_CN") << "zh_CN" << 1;
}

constexpr const char* shipped = PCLENS_SOURCE_DIR "/translations";

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

    Workshop home_;

private slots:
    void initTestCase()
    {
        qputenv("XDG_CONFIG_HOME", home_.path("config").c_str());
        qputenv("XDG_DATA_HOME", home_.path("data").c_str());
        prepareApplication();
    }

    void init()
    {
        qDeleteAll(QApplication::instance()->findChildren<QTranslator*>());
        QLocale::setDefault(QLocale::c());
    }

    void theFilesListTheTextsOfToday()
    {
        const Workshop shop;
        const QString fresh = QString::fromStdString(shop.path("."));
        const QStringList languages{"en", "de", "zh_CN"};
        for (const QString& language : languages)
            QVERIFY(QFile::copy(fileOf(shipped, language), fileOf(fresh, language)));
        const Outcome outcome = shop.attempt({"bash", QString(shipped) + "/extract.sh", PCLENS_LUPDATE, fresh});
        // lupdate only warns where it takes a text for another class's, which leaves it untranslated.
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.status, 0);

        QStringList faults;
        for (const QString& language : languages) {
            const QSet<QString> wanted = keysOf(readCatalogue(fileOf(fresh, language)));
            const QSet<QString> listed = keysOf(readCatalogue(fileOf(shipped, language)));
            for (const QString& key : wanted - listed)
                faults << language + ": missing: " + key;
            for (const QString& key : listed - wanted)
                faults << language + ": stale: " + key;
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable("See translations/README.md.\n" + faults.join('\n')));
    }

    void everyTextIsFinishedAndCompiledIn_data() { listLanguages(); }
    void everyTextIsFinishedAndCompiledIn()
    {
        QFETCH(const QString, language);
        QFETCH(const int, pluralForms);
        QVERIFY(useLanguage(language));
        const std::vector<Entry> entries = readCatalogue(fileOf(shipped, language));
        QVERIFY(!entries.empty());
        QStringList faults;
        for (const Entry& entry : entries) {
            if (const QString fault = faultOf(entry, pluralForms); !fault.isEmpty()) {
                faults << fault + ": " + entry.key();
                continue;
            }
            QString expected = entry.forms.back();
            expected.replace("%Ln", "7").replace("%n", "7");
            if (QApplication::translate(entry.context.toUtf8(), entry.source.toUtf8(), entry.comment.toUtf8(),
                                        entry.isPlural ? 7 : -1) != expected)
                faults << "not compiled in: " + entry.key();
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join('\n')));
    }

    void noTextOfTheWindowNamesOurFlags_data() { listLanguages(); }
    void noTextOfTheWindowNamesOurFlags()
    {
        QFETCH(const QString, language);
        QVERIFY(useLanguage(language));
        QStringList ours;
        for (const cli::CommandSyntax& command : cli::describeSyntax()) {
            if (!command.name.empty())
                ours << QString::fromStdString("pclens " + command.name);
            for (const cli::Parameter& option : command.options) {
                for (const std::string& name : option.names)
                    ours << QString::fromStdString(name);
            }
        }
        ours.removeIf([](const QString& name) { return name.size() <= 2; }); // perf has the same letters
        const QRegularExpression flag("(?<!perf record )(" + ours.join('|') + ")(?![a-z-])");

        QStringList faults;
        int reworded = 0;
        for (const Entry& entry : readCatalogue(fileOf(shipped, "de"))) { // the English one lists only plurals
            const QString text = entry.context == "core"
                                     ? translated(Message{entry.source.toStdString()})
                                     : QApplication::translate(entry.context.toUtf8(), entry.source.toUtf8());
            if (text.contains(flag))
                faults << text;
            if (!entry.source.contains(flag) || entry.source.contains("--force"))
                continue;
            ++reworded;
            if (!std::unique_ptr<QPushButton>(remedyButton(text)))
                faults << "no button: " + text;
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join('\n')));
        QVERIFY(reworded > 40);
    }

    void aFlagInAProfilesOwnTextStays()
    {
        QCOMPARE(translated(Message{"%1: use --period.", {"run --period"}}),
                 "run --period: use “Period of folded stacks”.");
    }

    void faultyEntriesAreFound()
    {
        QCOMPARE(faultOf({"c", "&Add %1 to <b>%2</b>", "", {"<b>%2</b> um %1 &ergänzen"}}, 2), "");
        QCOMPARE(faultOf({"c", "Add", "", {"Neu"}, false, false}, 2), "unfinished");
        QCOMPARE(faultOf({"c", "Add", "", {""}}, 2), "unfinished");
        QCOMPARE(faultOf({"c", "%n row(s)", "", {"%n Zeilen"}, true}, 2), "wrong number of forms");
        QCOMPARE(faultOf({"c", "%1 of %2", "", {"%1 von %1"}}, 2), "other placeholders or markup");
        QCOMPARE(faultOf({"core", "not %t1", "", {"nicht %1"}}, 2), "other placeholders or markup");
        QCOMPARE(faultOf({"c", "<b>Add</b>", "", {"<b>Neu"}}, 2), "other placeholders or markup");
        QCOMPARE(faultOf({"c", "&Add", "", {"Neu"}}, 2), "a mnemonic was added or lost");
    }

    void mnemonicsDoNotClashInMenus_data() { listLanguages(); }
    void mnemonicsDoNotClashInMenus()
    {
        QFETCH(const QString, language);
        QVERIFY(useLanguage(language));
        const MainWindow window;
        QVERIFY(window.menuBar()->actions().size() > 3);
        const QStringList clashes = clashesIn(window.menuBar()->actions());
        QVERIFY2(clashes.isEmpty(), qUtf8Printable(clashes.join('\n')));
    }

    void theSettingGoesBeforeTheUsersOrderOfLanguages()
    {
        QCOMPARE(chooseLanguage("", {"de-AT"}), "de");
        QCOMPARE(chooseLanguage("", {"en-GB", "de"}), "en");
        QCOMPARE(chooseLanguage("", {"fr", "de", "en"}), "de");
        QCOMPARE(chooseLanguage("", {"zh-CN"}), "zh_CN");
        QCOMPARE(chooseLanguage("", {"zh-Hans-SG"}), "zh_CN");
        QCOMPARE(chooseLanguage("", {"zh-TW", "zh-HK"}), "en");
        QCOMPARE(chooseLanguage("", {"C"}), "en");
        QCOMPARE(chooseLanguage("zh_CN", {"de"}), "zh_CN");
        QCOMPARE(chooseLanguage("en", {"de"}), "en");
        QCOMPARE(chooseLanguage("tlh", {"de"}), "de");
    }

    void phrasesInsideMessagesAreTranslatedAndNamesAreNot()
    {
        QVERIFY(useLanguage("de"));
        QCOMPARE(failureOf([] { (void)parseExpression("1 +"); }),
                 "Spalte 4: erwartet wurde ein Ereignis, eine Zahl oder „(“, nicht das Ende");
        QCOMPARE(failureOf([] { (void)parseExpression("a \"the end\""); }),
                 "Spalte 3: \"the end\" ist hier unerwartet; fehlt ein Operator?");
        Progress progress;
        QCOMPARE(failureOf([&] { const InputFile file("the end", progress); }),
                 "the end: Lesen nicht möglich: Datei oder Verzeichnis nicht gefunden");
    }

    void onlyMarkedNumbersFollowTheLocale()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        const Message message{"%L1 in %2", {"1.25 ms", "libc.so.6"}};
        QCOMPARE(translated(message), "1,25 ms in libc.so.6");
        QCOMPARE(message.text(), "1.25 ms in libc.so.6");
    }

    void nestingKeepsEveryByteAndStaysSmall()
    {
        const std::string odd("\0373:%t1\0%2", 9);
        const Message inner{"<%1>", {odd}, "file:7"};
        QCOMPARE((Message{"%t1 %t", {nested({"(%t1)", {nested(inner)}})}}.text()), "(file:7: <" + odd + ">) %t");
        QCOMPARE((Message{"%t1", {"\03799:x"}}.text()), "\03799:x");

        Message doubling{"x"};
        for (int level = 0; level < 200; ++level)
            doubling = {"%t1%t1", {nested(doubling)}};
        QVERIFY(doubling.text().size() < 1000);
    }

    void aStoredDiagnosticThatWasRewordedStaysEnglish()
    {
        QVERIFY(useLanguage("zh_CN"));
        // As a session stores them: the English sentences, and not their kind alone.
        const Diagnostic stored{"lost-samples", Severity::Serious, "Damaged samples were skipped: %1.", "", {}, 3};
        QCOMPARE(translated(stored), "已跳过损坏的样本：3 个。");
        const Diagnostic reworded{"lost-samples", Severity::Serious, "%1 went astray in %2.", "Retry.", {"a.out"}, 3};
        QCOMPARE(translated(reworded), "3 went astray in a.out. Retry.");
    }

    void theCommandLineIgnoresTheLanguage()
    {
        const Workshop shop;
        shop.write("before.folded", "main;parse 1234\nmain;solve 4321\n");
        shop.write("after.folded", "main;parse 2345\nmain;solve 4321\n");
        shop.write("de/pclens/pclens.conf", "[General]\nlanguage=de\n");
        const auto output = [&](const QString& locale, const std::string& settings) {
            const auto run = [&](const QString& arguments) {
                return shop
                    .run(QStringList{"env", "LC_ALL=" + locale, "LANGUAGE=" + locale,
                                     QString::fromStdString("XDG_CONFIG_HOME=" + shop.path(settings)), PCLENS_PROGRAM} +
                         arguments.split(' '))
                    .toStdString();
            };
            run("plot flame before.folded -o flame.svg");
            run("plot compare before.folded after.folded -o compare.svg");
            return run("report before.folded --format csv") + shop.read("flame.svg") + shop.read("compare.svg");
        };
        const std::string english = output("C.UTF-8", "none");
        QVERIFY(english.find("Flame graph of") != std::string::npos);
        QVERIFY(output("de_DE.UTF-8", "de") == english);
    }
};

QTEST_MAIN(TranslationsTest)
#include "translations_test.moc"
