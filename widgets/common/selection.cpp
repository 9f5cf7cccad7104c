#include "widgets/common/selection.h"

#include "core/model/name_match.h"
#include "core/model/namesakes.h"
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

} // namespace

bool Selection::is(const Table& table, RowId row) const
{
    if (row == totalRow || table.rows[row].key != key || table.rows[row].kind != RowKind::Plain ||
        nameOf(table, row) != name)
        return false;
    if (isContextKey(key))
        return filterOf(table, row).text() == filter;
    const RowLabel own = labelOf(table, row);
    return own.module == module && (key != Key::Function || own.place == placeInFilter(function));
}

QString Selection::label() const
{
    if (const std::optional<Term> time = timeRange())
        return timeRangeLabel(*time);
    const QString text =
        shown(withPlace(shortName(key, name, 30), key == Key::Function ? placeInFilter(function) : ""));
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

FilterStep Selection::withCalls(const Dataset& dataset) const
{
    // "under" knows a function by its name alone, and would let namesakes through.
    const PcFilter under = named(Key::Under, name);
    if (!function.empty() && !std::ranges::equal(functionsNamedBy(dataset, named(Key::Function, name)),
                                                 functionsNamedBy(dataset, parsePcFilter(function))))
        return edited(StackEdit::Kind::Focus);
    return {std::nullopt, Selections::tr("under %1").arg(label()).toStdString(), under.text()};
}

FilterStep Selection::edited(StackEdit::Kind kind) const
{
    const std::array patterns{Selections::tr("focus on %1"), Selections::tr("drop %1"), Selections::tr("merge %1"),
                              Selections::tr("collapse recursion of %1")};
    return {kind, patterns.at(static_cast<size_t>(kind)).arg(label()).toStdString(), function};
}

std::optional<Term> Selection::timeRange() const
{
    return *this ? timeRangeOf(filter) : std::nullopt;
}

Selection selectionOf(const Term& time)
{
    return {{Key::Slice, time.text().substr(time.text().find('=') + 1), "", time.text()}};
}

Selection selectionOf(const Table& table, RowId row)
{
    if (row == totalRow || table.rows[row].kind != RowKind::Plain)
        return {};
    const Key key = table.rows[row].key;
    const RowLabel label = labelOf(table, row);
    const bool inFunction = key == Key::Function || key == Key::Line || key == Key::Pc;
    return {{key, label.name, label.module, filterOf(table, row).text(),
             inFunction ? functionFilterOf(table, row).text() : ""}};
}

Selection selectionOf(const Dataset& dataset, Row row)
{
    Table table{.dataset = dataset, .query = {.metrics = {}, .keys = {row.key}}, .offsets = {0}};
    row.parent = table.addRow({});
    return selectionOf(table, table.addRow(row));
}

Cost costShownBy(const Table& table, RowId row)
{
    const bool isCaller = table.query.shape == Shape::BottomUp && table.rows[row].parent != totalRow;
    return isCaller ? Cost::Inclusive : table.mainCost();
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
