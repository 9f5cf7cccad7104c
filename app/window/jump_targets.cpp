#include "app/window/jump_targets.h"

#include "core/model/capabilities.h"
#include "core/query/row_label.h"
#include "core/query/run_query.h"
#include "widgets/common/words.h"

#include <QCoreApplication>
#include <QMenuBar>
#include <QRegularExpression>

#include <array>

namespace pclens {
namespace {

struct JumpTargets {
    Q_DECLARE_TR_FUNCTIONS(JumpTargets)
};

void collect(const QList<QAction*>& actions, const QString& place, std::vector<JumpTarget>& targets)
{
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isVisible())
            continue;
        if (QMenu* menu = action->menu(); menu != nullptr && action->isEnabled()) {
            emit menu->aboutToShow(); // Some are filled or brought up to date only then.
            collect(menu->actions(), plainText(*action), targets);
        } else if (action->isEnabled()) {
            targets.push_back(
                {plainText(*action), place, action->shortcut().toString(QKeySequence::NativeText), action});
        }
    }
}

constexpr size_t rankCount = 4;

/// Lower is better; rankCount is no match.
size_t rankOf(const JumpTarget& target, const QString& typed, const QStringList& words)
{
    bool allInName = true;
    for (const QString& word : words) {
        if (target.name.contains(word, Qt::CaseInsensitive))
            continue;
        if (!target.place.contains(word, Qt::CaseInsensitive))
            return rankCount;
        allInName = false;
    }
    if (!allInName)
        return 3;
    // A C++ function is known by what stands between its namespaces and its parameters.
    QStringView own = target.name;
    if (const qsizetype bracket = own.indexOf('(', 1); bracket > 0)
        own.truncate(bracket);
    if (const qsizetype colons = own.lastIndexOf(u"::"); colons >= 0 && !typed.contains(':'))
        own = own.mid(colons + 2);
    if (!own.startsWith(typed, Qt::CaseInsensitive))
        return 2;
    return own.size() == typed.size() ? 0 : 1;
}

} // namespace

QString plainText(const QAction& action)
{
    // Chinese has its mnemonics in brackets after the text.
    static const QRegularExpression inBrackets(R"(\(&\w\))");
    static const QRegularExpression mark("&(.)");
    return action.text().remove(inBrackets).replace(mark, "\\1");
}

std::vector<JumpTarget> commandTargets(const QMenuBar& menus, const Controller& controller)
{
    std::vector<JumpTarget> targets;
    collect(menus.actions(), {}, targets);
    for (const Metric& metric : controller.metrics())
        targets.push_back({shown(metric.name), JumpTargets::tr("Metric"), {}, {}, Controller::keyOf(metric)});
    return targets;
}

JumpFunctions functionTargets(const Snapshot& now, std::vector<Metric> metrics, Progress& progress)
{
    const Shape shape = capabilitiesOf(*now.dataset.profile).names ? Shape::Inclusive : Shape::Self;
    JumpFunctions functions{
        runQuery(now.dataset, {std::move(metrics), now.scope, {Key::Function}, shape}, progress, now.cache.get())};
    for (const RowId row : functions.table.topRows()) {
        const RowLabel label = labelOf(functions.table, row);
        functions.targets.push_back({shown(label.title()), shown(label.module), {}, {}, {}, row});
    }
    return functions;
}

std::vector<const JumpTarget*> bestMatches(const std::vector<const std::vector<JumpTarget>*>& targets,
                                           const QString& typed, size_t most)
{
    const QString whole = typed.simplified();
    const QStringList words = whole.split(' ', Qt::SkipEmptyParts);
    std::array<std::vector<const JumpTarget*>, rankCount> byRank;
    for (const std::vector<JumpTarget>* list : targets) {
        for (const JumpTarget& target : *list) {
            if (const size_t rank = rankOf(target, whole, words); rank < rankCount && byRank[rank].size() < most)
                byRank[rank].push_back(&target);
        }
    }
    std::vector<const JumpTarget*> best;
    for (const std::vector<const JumpTarget*>& equals : byRank)
        best.insert(best.end(), equals.begin(), equals.end());
    best.resize(std::min(best.size(), most));
    return best;
}

} // namespace pclens
