#include "core/present/arrangement.h"

#include "core/query/contents.h"
#include "core/query/row_label.h"
#include "core/support/text.h"

namespace pclens {
namespace {

struct SortKey {
    bool missing = false;
    double number = 0;
    std::string text{};
    size_t place = 0;
    RowId row{};
};

SortKey sortKeyOf(const Table& table, RowId id, const Ordering& ordering)
{
    const Row& row = table.rows[id];
    switch (ordering.by) {
    case Ordering::By::Name:
        if (row.key == Key::Pc && row.site.frame)
            return {false, 0, std::string(20 - nameOf(table, id).size(), ' ') + nameOf(table, id)};
        if (row.key == Key::Line && row.site.frame) {
            const std::string name = nameOf(table, id);
            return {false, static_cast<double>(table.dataset.code->frames[row.site.frame].line),
                    name.substr(0, name.rfind(':'))};
        }
        return row.key >= Key::Cpu ? SortKey{false, static_cast<double>(row.index)}
                                   : SortKey{false, 0, lowerCase(nameOf(table, id))};
    case Ordering::By::Module:
        return {false, 0, lowerCase(isContextKey(row.key) ? labelOf(table, id).source : labelOf(table, id).module)};
    case Ordering::By::Id: return {false, std::strtod(labelOf(table, id).id.c_str(), nullptr)};
    case Ordering::By::Samples: return {false, static_cast<double>(table.samples(id, ordering.metric, ordering.cost))};
    case Ordering::By::Weight: {
        const double weight = table.weight(id, ordering.metric, ordering.cost);
        const bool bySize = weight < 0 && hasNegativeSamples(*table.dataset.profile, table.metrics()[ordering.metric]);
        return {false, bySize ? -weight : weight};
    }
    case Ordering::By::Value: {
        const std::optional<double> value = table.value(id, ordering.metric, ordering.cost);
        return {!value, value.value_or(0)};
    }
    case Ordering::By::Table: break;
    }
    return {};
}

void sortRows(const Table& table, const Ordering& ordering, std::vector<RowId>& rows)
{
    if (rows.size() < 2 || ordering.by == Ordering::By::Table)
        return;
    std::vector<SortKey> keys;
    for (const RowId row : rows) {
        keys.push_back(table.rows[row].kind == RowKind::Folded ? SortKey{true} : sortKeyOf(table, row, ordering));
        keys.back().place = keys.size();
        keys.back().row = row;
    }
    std::ranges::sort(keys, [&](const SortKey& a, const SortKey& b) {
        const SortKey& low = ordering.descending ? b : a;
        const SortKey& high = ordering.descending ? a : b;
        return std::tie(a.missing, low.text, low.number, a.place) <
               std::tie(b.missing, high.text, high.number, b.place);
    });
    std::ranges::transform(keys, rows.begin(), &SortKey::row);
}

IdVector<RowId, bool> findShown(const Table& table, std::string_view search, std::vector<RowId>& matches,
                                Progress& progress)
{
    IdVector<RowId, bool> shown(table.rows.size(), search.empty());
    if (search.empty())
        return shown;
    const std::string wanted = lowerCase(search);
    for (const RowId row : table.rows.ids() | std::views::drop(1)) {
        progress.throwIfCancelled();
        shown[row] = shown[table.rows[row].parent];
        if (lowerCase(table.rows[row].key == Key::Function ? labelOf(table, row).title() : nameOf(table, row))
                .find(wanted) != std::string::npos) {
            matches.push_back(row);
            shown[row] = true;
        }
    }
    for (const RowId match : matches) {
        for (RowId above = table.rows[match].parent; above && !shown[above]; above = table.rows[above].parent)
            shown[above] = true;
    }
    return shown;
}

} // namespace

std::vector<RowId> Arrangement::flattened() const
{
    std::vector<RowId> rows;
    for (std::vector<RowId> pending{totalRow}; !pending.empty();) {
        const RowId row = pending.back();
        pending.pop_back();
        if (row != totalRow)
            rows.push_back(row);
        pending.insert(pending.end(), children[row].rbegin(), children[row].rend());
    }
    return rows;
}

Arrangement arrange(const Table& table, const Ordering& ordering, std::string_view search, size_t limit,
                    Progress& progress)
{
    Arrangement result{IdVector<RowId, std::vector<RowId>>(table.rows.size()),
                       IdVector<RowId, uint32_t>(table.rows.size(), Arrangement::hidden)};
    const IdVector<RowId, bool> shown = findShown(table, search, result.matches, progress);
    for (const RowId row : table.rows.ids()) {
        progress.throwIfCancelled();
        if (row != totalRow && result.position[row] == Arrangement::hidden)
            continue;
        std::vector<RowId>& children = result.children[row];
        std::ranges::copy_if(table.rows[row].children, std::back_inserter(children),
                             [&](RowId child) { return shown[child]; });
        sortRows(table, ordering, children);
        if (row == totalRow && limit > 0)
            children.resize(std::min(children.size(), limit));
        for (uint32_t position = 0; const RowId child : children)
            result.position[child] = position++;
    }
    return result;
}

} // namespace pclens
