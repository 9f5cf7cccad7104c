// Runs the commands and formulas of the README and the manual, and follows their links.

#include "tests/manual/markdown.h"
#include "tests/manual/stand_ins.h"
#include "tests/support/workshop.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

#include <algorithm>
#include <filesystem>

using namespace pclens::test;

namespace {

constexpr int timedOut = 124;

QDir root()
{
    return {PCLENS_SOURCE_DIR};
}

QStringList filesUnder(const QString& folder, const QStringList& patterns)
{
    QStringList paths;
    for (QDirIterator found(root().filePath(folder), patterns, QDir::Files, QDirIterator::Subdirectories);
         found.hasNext();)
        paths << root().relativeFilePath(found.next());
    paths.sort();
    return paths;
}

QString textOf(const QString& path)
{
    QFile file(root().filePath(path));
    return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// The path from the root that a link on `page` leads to.
QString targetOf(const QString& page, const QString& link)
{
    return link.startsWith('#') ? page : QDir::cleanPath(page + "/../" + link.section('#', 0, 0));
}

/// What to run for a line of a code block, or "" if it is no business of pclens's.
QString commandFor(const Page::CodeLine& line)
{
    static const QRegularExpression runsPclens(R"((^|[|;&] +)(\w+=\S* +)*(\S*/)?pclens( |$))");
    if (line.language == "metrics")
        return "pclens report perf.data --metric '" + line.text + "'";
    if (line.language == "filter")
        return "pclens report perf.data --where '" + line.text + "'";
    const QString command = line.text.startsWith("$ ") ? line.text.mid(2) : line.text;
    return command.contains(runsPclens) ? command.section(" #", 0, 0).trimmed() : "";
}

/// A folder with pclens on the PATH, at build/pclens and where the tarball puts it, and a program to record.
class Desk : public Workshop {
public:
    Desk()
    {
        using std::filesystem::perms;
        const std::string busy = "#!/usr/bin/env bash\nfor ((i = 0; i < 20000; ++i)); do :; done\n";
        std::filesystem::permissions(write("program", busy), perms::owner_all);
        std::filesystem::create_directory(path("build"));
        std::filesystem::create_symlink(PCLENS_PROGRAM, path("build/pclens"));
        std::filesystem::create_directory(path("pclens-unpacked"));
        std::filesystem::create_directory_symlink("../build", path("pclens-unpacked/bin"));
    }

    [[nodiscard]] Outcome type(const QString& command) const
    {
        return attempt({"bash", "-o", "pipefail", "-c",
                        "unset ${!XDG_@} DISPLAY WAYLAND_DISPLAY LANGUAGE; PATH=$PWD/build:$PATH; " + command});
    }
};

/// A formula whose event is gone and a filter that passes nothing are only warned about, so a warning counts too.
QString faultOf(const Desk& desk, const QString& command)
{
    static const QRegularExpression writes(R"( (?:-o|--save|--export) (\S+))");
    const Outcome outcome = desk.type(command);
    const QString written = writes.match(command).captured(1);
    const bool regressed = outcome.status == 1 && command.contains("--fail-on-regression");
    if ((outcome.status != 0 && !regressed) || outcome.errors.contains("warning:"))
        return QString("exit status %1: %2").arg(outcome.status).arg(outcome.errors.constData());
    const bool isEmpty = written.isEmpty() ? outcome.output.isEmpty() : desk.read(written.toStdString()).empty();
    return isEmpty ? "it gave nothing" : "";
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        for (const QString& path : root().entryList({"*.md"}) + filesUnder("docs", {"*.md"}))
            pages_.emplace(path, Page(textOf(path)));
        inputs_ = standIns();
        const Desk desk;
        const QString help = desk.type("pclens --help").output;
        helps_[""] = help;
        for (const QString& line :
             help.section("\nSubcommands:\n", 1).section("\n\n", 0, 0).split('\n', Qt::SkipEmptyParts)) {
            const QString name = line.section(' ', 2, 2);
            if (!name.isEmpty())
                helps_[name] = desk.type("pclens " + name + " --help").output;
        }
        QVERIFY(helps_.value("report").contains("--metric"));
    }

    void commandsRun_data()
    {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("command");
        for (const auto& [path, page] : pages_) {
            for (const Page::CodeLine& line : page.code) {
                if (const QString command = commandFor(line); !command.isEmpty())
                    QTest::newRow(qPrintable(path + ": " + command)) << path << command;
            }
        }
    }

    void commandsRun()
    {
        QFETCH(const QString, page);
        QFETCH(const QString, command);
        const QString arguments = (command + ' ').section("pclens ", 1);
        const QString first = arguments.section(' ', 0, 0);
        if (first == "record") {
            record(command);
            return;
        }
        if (first == "ab") {
            recordInTurn(command);
            return;
        }
        const Desk& desk = deskOf(page);
        if ((!first.isEmpty() && helps_.contains(first)) || first == "--help" || first == "--version") {
            QCOMPARE(faultOf(desk, command), "");
            return;
        }
        // The window opens offscreen, and must stay open. It would answer a bad file with a dialog, so report reads it.
        const Outcome window = desk.type("timeout 1 env " + command);
        QVERIFY2(window.status == timedOut, window.errors);
        if (const QString files = QString(arguments).remove("--merge").trimmed(); !files.isEmpty())
            QCOMPARE(faultOf(desk, "pclens report " + files), "");
    }

    void staleCommandsAreCaught()
    {
        const Page page("Text\n\n    pclens report perf.data --gone\n\n```sh\nperf list\nbuild/pclens report \\\n"
                        "  gone.data # why\n```\n\n```metrics\nx = gone / cycles\ny = cycles{gone}\n```\n\n"
                        "```filter\nthread=\"gone\"\n```\n");
        int commands = 0;
        for (const Page::CodeLine& line : page.code) {
            if (const QString command = commandFor(line); !command.isEmpty()) {
                ++commands;
                QVERIFY2(!faultOf(deskOf(""), command).isEmpty(), qPrintable(command));
            }
        }
        QCOMPARE(commands, 5);
    }

    void optionsAreThoseOfTheProgram()
    {
        const QString help = helps_.values().join('\n');
        const QStringList known = flagsIn(help);
        QStringList faults;
        QStringList mentioned;
        for (const auto& [path, page] : pages_) {
            mentioned << page.flags;
            for (const QString& option : page.options) {
                if (!known.contains(option))
                    faults << path + " lists " + option + ", which pclens lacks";
            }
        }
        QVERIFY(pages_.at("docs/command-line.md").options.contains("--where"));
        for (const QString& line : help.split('\n')) {
            const QStringList names = line.startsWith("  -") ? flagsIn(line.section(' ', 2, 2)) : QStringList();
            if (!names.isEmpty() && std::ranges::none_of(names, [&](auto& name) { return mentioned.contains(name); }))
                faults << "no page mentions " + names.last();
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void linksLeadSomewhere()
    {
        QStringList faults;
        QStringList unused = filesUnder("docs", {"*.png"});
        for (const auto& [path, page] : pages_) {
            for (const QString& link : page.links) {
                const QString target = targetOf(path, link);
                const QString anchor = link.section('#', 1);
                unused.removeAll(target);
                const bool lacksAnchor =
                    !anchor.isEmpty() && pages_.contains(target) && !pages_.at(target).anchors.contains(anchor);
                if (!link.contains("://") && (!root().exists(target) || lacksAnchor))
                    faults << path + " links to " + link;
            }
        }
        for (const QString& picture : unused)
            faults << "no page shows " + picture;
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void theIndexListsEveryPage()
    {
        const QString index = "docs/README.md";
        QStringList missing = filesUnder("docs", {"*.md"});
        missing.removeAll(index);
        for (const QString& link : pages_.at(index).links)
            missing.removeAll(targetOf(index, link));
        QCOMPARE(missing.join(' '), "");
    }

    void commentsNamePagesThatExist()
    {
        static const QRegularExpression mention(R"(\bdocs/[\w/-]+\.md)");
        QStringList faults;
        for (const char* folder : {"core", "widgets", "app", "tools"}) {
            for (const QString& path : filesUnder(folder, {})) {
                const QString text = textOf(path);
                for (const QRegularExpressionMatch& match : mention.globalMatch(text)) {
                    if (!pages_.contains(match.captured()))
                        faults << path + " names " + match.captured();
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

private:
    /// A page's commands share a folder, so that one may read what an earlier one wrote.
    const Desk& deskOf(const QString& page)
    {
        const auto [place, isNew] = desks_.try_emplace(page);
        if (isNew) {
            for (const auto& [name, content] : inputs_)
                place->second.write(name, content);
        }
        return place->second;
    }

    /// It records for real, in an empty folder. Without hardware counters pclens warns, and takes the clock.
    static void record(const QString& command)
    {
        const QStringList flags = flagsIn(command.section(" -- ", 0, 0));
        QVERIFY2(!flags.contains("-a") && !flags.contains("--all") && !flags.contains("--per-cpu"),
                 "a test must not record the whole system, so the manual gives that option in a table");
        SKIP_UNLESS_PERF_RECORDS(flags.contains("--off-cpu") ? "-e sched:sched_switch" : "-e page-faults:u");
        const Desk desk;
        for (const QString& step : {command, QString("pclens report --by module perf*")}) {
            const Outcome outcome = desk.type(step);
            QVERIFY2(outcome.status == 0, outcome.errors);
        }
    }

    /// The new program takes eight times as long as the others, so a gate fails.
    static void recordInTurn(const QString& command)
    {
        SKIP_UNLESS_PERF_RECORDS();
        const Desk desk;
        for (const auto& [name, rounds] : {std::pair("old", "20000"), std::pair("new", "160000")}) {
            const std::string text =
                std::string("#!/usr/bin/env bash\nfor ((i = 0; i < ") + rounds + "; ++i)); do :; done\n";
            std::filesystem::permissions(desk.write(name, text), std::filesystem::perms::owner_all);
        }
        const Outcome outcome = desk.type(command);
        QVERIFY2(outcome.status == (command.contains("--fail-on-regression") ? 1 : 0), outcome.errors);
        QVERIFY2(outcome.output.contains("wall time"), outcome.output);
    }

    std::map<QString, Page> pages_;
    std::map<std::string, std::string> inputs_;
    QMap<QString, QString> helps_; ///< By subcommand; the program's own is under "".
    std::map<QString, Desk> desks_;
};

QTEST_GUILESS_MAIN(ManualTest)
#include "manual_test.moc"
