#include "widgets/state/selection.h"

#include "core/query/row_label.h"
#include "core/query/short_name.h"
#include "widgets/common/words.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace pclens {
namespace {

struct Selections {
    Q_DECLARE_TR_FUNCTIONS(Selections)
};

constexpr const char* keyKey = "selection.key";
constexpr std::array<std::pair<const char*, std::string Selection::*>, 3> textKeys{{
    {"selection.name", &Selection::name},
    {"selection.module", &Selection::module},
    {"selection.filter", &Selection::filter},
}};

} // namespace

bool Selection::is(const Table& table, RowId row) const
{
    if (row == totalRow || table.rows[row].key != key || nameOf(table, row) != name)
        return false;
    return isContextKey(key) ? filterOf(table, row).text() == filter : labelOf(table, row).module == module;
}

QString Selection::label() const
{
    if (const PcFilter parsed = parsePcFilter(filter);
        parsed.op == PcFilter::Op::Term && parsed.term.kind == Term::Kind::Time)
        return timeRangeLabel(parsed.term);
    const QString text = shown(shortName(key, name, 30));
    if (name == unknownName && !module.empty())
        return Selections::tr("%1 in %2").arg(text, shown(module));
    return isContextKey(key) ? titleOf(key) + ' ' + text : text;
}

FilterStep Selection::only() const
{
    return {std::nullopt, label().toStdString(), filter};
}

FilterStep Selection::without() const
{
    return {std::nullopt, Selections::tr("not %1").arg(label()).toStdString(),
            PcFilter{PcFilter::Op::Not, {}, {parsePcFilter(filter)}}.text()};
}

void Selection::store(Workspace& workspace) const
{
    workspace.settings[keyKey] = wordOf(key);
    for (const auto& [setting, field] : textKeys)
        workspace.settings[setting] = this->*field;
}

Selection selectionOf(const Table& table, RowId row)
{
    const RowLabel label = labelOf(table, row);
    return {table.rows[row].key, label.name, label.module, filterOf(table, row).text()};
}

Selection storedSelection(const Workspace& workspace)
{
    const auto stored = [&](const char* key) {
        return workspace.settings.contains(key) ? workspace.settings.at(key) : "";
    };
    Selection selection{keyNamed(stored(keyKey)).value_or(Key::Function)};
    for (const auto& [setting, field] : textKeys)
        selection.*field = stored(setting);
    try {
        static_cast<void>(parsePcFilter(selection.filter));
    } catch (const SyntaxError&) {
        return {};
    }
    return selection;
}

QString timeRangeLabel(const Term& time)
{
    const double first = static_cast<double>(time.low) / 1e9;
    const double last = static_cast<double>(time.high) / 1e9;
    const int decimals = std::clamp(1 - static_cast<int>(std::floor(std::log10(std::max(last - first, 1e-9)))), 1, 9);
    return Selections::tr("%1–%2 s").arg(QLocale().toString(first, 'f', decimals),
                                         QLocale().toString(last, 'f', decimals));
}

} // namespace pclens
