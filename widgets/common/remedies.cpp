#include "widgets/common/remedies.h"

#include <QAction>
#include <QCoreApplication>
#include <QPushButton>
#include <QRegularExpression>

namespace pclens {
namespace {

struct Command {
    const char* action; ///< The object name of one of the window's.
    const char* button;
};

constexpr Command settings{"settings", QT_TRANSLATE_NOOP("Remedies", "Settings…")};
constexpr Command reading{"readingOptions", QT_TRANSLATE_NOOP("Remedies", "Reading Options…")};
constexpr Command myCode{"editOwnCode", QT_TRANSLATE_NOOP("Remedies", "What Is My Code…")};
constexpr Command addRuns{"compareWith", QT_TRANSLATE_NOOP("Remedies", "Add Runs…")};
constexpr Command runs{"showRuns", QT_TRANSLATE_NOOP("Remedies", "Show the Runs")};
constexpr Command record{"record", QT_TRANSLATE_NOOP("Remedies", "Record…")};
constexpr Command plan{"plan", QT_TRANSLATE_NOOP("Remedies", "Plan Counters…")};
constexpr Command newMetric{"newMetric", QT_TRANSLATE_NOOP("Remedies", "New Metric…")};
constexpr Command chooseMetric{"chooseMetric", QT_TRANSLATE_NOOP("Remedies", "Choose a Metric")};
constexpr Command correctSkid{"deskid", QT_TRANSLATE_NOOP("Remedies", "Correct for Skid")};
constexpr Command leaveSkid{"deskid", QT_TRANSLATE_NOOP("Remedies", "Do Not Correct")};
constexpr Command hideInlines{"inlines", QT_TRANSLATE_NOOP("Remedies", "Hide Inlined Functions")};

struct Rewording {
    const char* core; ///< A whole pattern, or a flag or a command, which every translation keeps as it is.
    const char* window;
    const Command* command;
};

/// They are applied in this order, so one that holds another comes before it.
constexpr auto rewordings = std::to_array<Rewording>({
    {"Correct for skid (--skid previous), or record a precise event such as cycles:pp.",
     QT_TRANSLATE_NOOP("Remedies", "Correct for skid, or record a precise event such as cycles:pp."), &correctSkid},
    {"That is an estimate, which a precise event such as cycles:pp does not need. --skid none leaves them where perf "
     "put them.",
     QT_TRANSLATE_NOOP("Remedies", "That is an estimate, which a precise event such as cycles:pp does not need."),
     &leaveSkid},
    {"Turn inlined functions off (--no-inline) to see whether the caller changed as a whole.",
     QT_TRANSLATE_NOOP("Remedies", "Hide inlined functions to see whether the caller changed as a whole."),
     &hideInlines},
    {"Choose one with --metric.", QT_TRANSLATE_NOOP("Remedies", "Choose one of them as the metric."), &chooseMetric},
    {"Compare their sum with --metric %4.",
     QT_TRANSLATE_NOOP("Remedies", "Compare their sum, as a metric with the formula %4."), &newMetric},
    {"Compare what the samples stand for, with --metric %2.",
     QT_TRANSLATE_NOOP("Remedies", "Compare what the samples stand for, with the metric %2."), &chooseMetric},
    {"%1: fits several formats: %t2. Choose with --input %3.",
     QT_TRANSLATE_NOOP("Remedies", "%1: fits several formats: %t2. Choose one in the reading options."), &reading},
    {"%1: holds nothing in the format that --input %2 asks for.",
     QT_TRANSLATE_NOOP("Remedies", "%1: holds nothing in the format %2, which the reading options ask for."), &reading},
    {"%1 exists already. Choose another name, or replace it with --force.",
     QT_TRANSLATE_NOOP("Remedies", "%1 exists already. Choose another name."), nullptr},
    {"Repeats would settle it: pclens ab %2", QT_TRANSLATE_NOOP("Remedies", "Add repeats of both labels to settle it."),
     &addRuns},
    {"To have them judged, name it with --own.",
     QT_TRANSLATE_NOOP("Remedies", "To have them judged, add it to your code."), &myCode},
    {"--work", QT_TRANSLATE_NOOP("Remedies", "“Work” in the list of runs"), &runs},
    {"--sysroot", QT_TRANSLATE_NOOP("Remedies", "“System root”"), &settings},
    {"--debug-path", QT_TRANSLATE_NOOP("Remedies", "“Binaries and debug files”"), &settings},
    {"--kallsyms", QT_TRANSLATE_NOOP("Remedies", "“Kernel symbols”"), &settings},
    {"--debuginfod", QT_TRANSLATE_NOOP("Remedies", "“Servers in DEBUGINFOD_URLS”"), &settings},
    {"--input", QT_TRANSLATE_NOOP("Remedies", "“Format”"), &reading},
    {"--binary", QT_TRANSLATE_NOOP("Remedies", "“Program of gmon.out”"), &reading},
    {"--period", QT_TRANSLATE_NOOP("Remedies", "“Period of folded stacks”"), &reading},
    {"--skip-until", QT_TRANSLATE_NOOP("Remedies", "“Skip timings up to a line with”"), &reading},
    {"--skip", QT_TRANSLATE_NOOP("Remedies", "“Timings to skip in each series”"), &reading},
    {"--decimal point", QT_TRANSLATE_NOOP("Remedies", "“Decimal mark: Point”"), &reading},
    {"--decimal comma", QT_TRANSLATE_NOOP("Remedies", "“Decimal mark: Comma”"), &reading},
    {"pclens events --cpu", QT_TRANSLATE_NOOP("Remedies", "“Plan Counters” for"), &plan},
    {"--cpu", QT_TRANSLATE_NOOP("Remedies", "“CPU of counts”"), &reading},
    {"pclens events", QT_TRANSLATE_NOOP("Remedies", "“Plan Counters”"), &plan},
    {"Record with pclens record.", QT_TRANSLATE_NOOP("Remedies", "Record it with the default options."), &record},
    {"pclens plan", QT_TRANSLATE_NOOP("Remedies", "“Plan Counters”"), &plan},
    {"perf record -g", "perf record -g", &record},
});

QString inWindow(const char* text)
{
    return QCoreApplication::translate("Remedies", text);
}

bool isIn(const QString& text, const Rewording& rewording)
{
    static const QRegularExpression argument(R"(%t?\d)");
    return rewording.command != nullptr &&
           std::ranges::all_of(inWindow(rewording.window).split(argument),
                               [&](const QString& piece) { return text.contains(piece); });
}

} // namespace

QString windowWording(const std::string& pattern)
{
    QString text = QCoreApplication::translate("core", pattern.c_str());
    if (pattern.find("--") == std::string::npos && pattern.find("pclens ") == std::string::npos)
        return text;
    for (const Rewording& rewording : rewordings)
        text.replace(QCoreApplication::translate("core", rewording.core), inWindow(rewording.window));
    return text;
}

QPushButton* remedyButton(const QString& text)
{
    const auto* found = std::ranges::find_if(rewordings, [&](const Rewording& each) { return isIn(text, each); });
    if (found == rewordings.end())
        return nullptr;
    auto* button = new QPushButton(inWindow(found->command->button));
    button->setObjectName("remedy");
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, [button, name = found->command->action] {
        const QObject* window = button;
        while (window->parent() != nullptr)
            window = window->parent();
        // Later, since the command may do away with the button.
        if (auto* action = window->findChild<QAction*>(name))
            QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    });
    return button;
}

} // namespace pclens
