#include "core/present/arrangement.h"

#include "core/support/text.h"

#include <cmath>
#include <utility>

namespace pclens {
namespace {

/// Findings first, the worst of them before the others.
int rankOf(const Change& change)
{
    constexpr std::array ranks{8, 0, 1, 6, 2, 3, 7};
    if (change.isSlight())
        return change.isWorse() ? 4 : 5;
    const bool isOneSided = change.verdict == Verdict::Added || change.verdict == Verdict::Removed;
    return isOneSided && !change.isFinding() ? 7 : ranks.at(static_cast<size_t>(change.verdict));
}

std::string nameOfRow(const Sheet& sheet, size_t row)
{
    return sheet.name ? sheet.name(row) : sortKeyOf(sheet.cell(row, 0), sheet.columns[0].type).value_or(SortKey()).text;
}

size_t extendedPath(size_t path, const Sheet& sheet, size_t row)
{
    return (path + 1) * 0x9E3779B97F4A7C15U ^ std::hash<std::string>()(nameOfRow(sheet, row));
}

std::vector<size_t> findShown(const Sheet& sheet, const std::string& search, Arrangement& result, Progress& progress)
{
    std::vector<bool> shown(result.places.size(), search.empty());
    const std::string wanted = lowerCase(search);
    for (uint32_t row = 0; row < sheet.rows && !search.empty(); ++row) {
        progress.throwIfCancelled();
        const bool matches = row >= sheet.pinned && lowerCase(nameOfRow(sheet, row)).find(wanted) != std::string::npos;
        shown[row] = matches || row < sheet.pinned || shown[result.places[row].parent];
        if (matches)
            result.matches.push_back(row);
    }
    shown[result.root()] = true;
    for (const uint32_t match : result.matches) {
        for (uint32_t above = result.places[match].parent; !shown[above]; above = result.places[above].parent)
            shown[above] = true;
    }
    std::vector<size_t> rows;
    for (size_t row = 0; row < sheet.rows; ++row) {
        if (shown[row])
            rows.push_back(row);
    }
    return rows;
}

/// Shows just `rows`, each under its parent and after the siblings that precede it there.
void link(Arrangement& result, const std::vector<size_t>& rows)
{
    std::vector<Arrangement::Place>& places = result.places;
    for (Arrangement::Place& place : places)
        place = {.parent = place.parent, .level = place.level};
    for (const size_t row : rows)
        places[row].position = places[places[row].parent].childCount++;
    for (uint32_t next = 0; Arrangement::Place& place : places)
        place.firstChild = std::exchange(next, next + place.childCount);
    result.children.resize(rows.size());
    for (const size_t row : rows)
        result.children[places[places[row].parent].firstChild + places[row].position] = static_cast<uint32_t>(row);
}

void sortSiblings(const Sheet& sheet, const Ordering& ordering, Arrangement& result, Progress& progress)
{
    struct Entry {
        int tier; ///< Pinned, with a key, or without.
        SortKey key;
        uint32_t row;
    };
    const size_t column = *ordering.column;
    const auto entryOf = [&](uint32_t row) -> Entry {
        progress.throwIfCancelled();
        if (row < sheet.pinned)
            return {0, {}, row};
        std::optional<SortKey> key =
            sheet.sortKey ? sheet.sortKey(row, column) : sortKeyOf(sheet.cell(row, column), sheet.columns[column].type);
        return key ? Entry{1, std::move(*key), row} : Entry{2, {}, row};
    };
    std::vector<Entry> entries;
    for (size_t parent = 0; parent <= result.root(); ++parent) {
        if (result.places[parent].childCount < 2)
            continue;
        entries.clear();
        std::ranges::transform(result.childrenOf(parent), std::back_inserter(entries), entryOf);
        std::ranges::sort(entries, [&](const Entry& a, const Entry& b) {
            const SortKey& low = ordering.descending ? b.key : a.key;
            const SortKey& high = ordering.descending ? a.key : b.key;
            return std::tie(a.tier, low.text, low.number, a.row) < std::tie(b.tier, high.text, high.number, b.row);
        });
        for (uint32_t position = 0; const Entry& entry : entries) {
            result.children[result.places[parent].firstChild + position] = entry.row;
            result.places[entry.row].position = position++;
        }
    }
}

} // namespace

std::span<const uint32_t> Arrangement::childrenOf(size_t row) const
{
    return std::span(children).subspan(places[row].firstChild, places[row].childCount);
}

std::vector<size_t> Arrangement::flattened() const
{
    std::vector<size_t> rows;
    const std::span<const uint32_t> top = childrenOf(root());
    for (std::vector<uint32_t> pending(top.rbegin(), top.rend()); !pending.empty();) {
        const std::span<const uint32_t> below = childrenOf(rows.emplace_back(pending.back()));
        pending.pop_back();
        pending.insert(pending.end(), below.rbegin(), below.rend());
    }
    return rows;
}

Arrangement arrange(const Sheet& sheet, const Ordering& ordering, Progress& progress)
{
    Arrangement result{.places = std::vector<Arrangement::Place>(sheet.rows + 1)};
    std::vector<Arrangement::Place>& places = result.places;
    bool isTooDeep = false;
    for (size_t row = 0; row < sheet.rows; ++row) {
        places[row].parent = static_cast<uint32_t>(sheet.parent ? sheet.parent(row).value_or(sheet.rows) : sheet.rows);
        places[row].level = places[places[row].parent].level + 1;
        isTooDeep = isTooDeep || places[row].level > deepestNesting;
    }
    link(result, findShown(sheet, ordering.search, result, progress));
    if (ordering.column)
        sortSiblings(sheet, ordering, result, progress);

    const bool isTooLong = ordering.limit > 0 && places.back().childCount > ordering.limit;
    if (isTooLong)
        places.back().childCount = static_cast<uint32_t>(ordering.limit);
    if (isTooLong || isTooDeep) {
        const std::vector<size_t> rows = result.flattened();
        for (const size_t row : rows) {
            if (places[row].level > deepestNesting + 1)
                places[row].parent = places[places[row].parent].parent;
        }
        link(result, rows);
    }
    return result;
}

std::optional<SortKey> sortKeyOf(const SheetCell& cell, SheetColumn::Type type)
{
    std::optional<double> value;
    if (const auto* name = std::get_if<SheetName>(&cell))
        return SortKey{.text = lowerCase(name->text)};
    if (const auto* words = std::get_if<Message>(&cell))
        return SortKey{.text = lowerCase(words->text())};
    if (const auto* number = std::get_if<SheetNumber>(&cell))
        value = number->value;
    if (const auto* figure = std::get_if<Figure>(&cell))
        value = figure->value;
    if (const auto* change = std::get_if<Change>(&cell))
        value = type == SheetColumn::Type::Verdict ? -rankOf(*change) : change->change;
    return value && !std::isnan(*value) ? std::optional(SortKey{.number = *value}) : std::nullopt;
}

size_t pathOf(const Sheet& sheet, const Arrangement& arrangement, size_t row)
{
    return row == arrangement.root()
               ? 0
               : extendedPath(pathOf(sheet, arrangement, arrangement.places[row].parent), sheet, row);
}

std::vector<uint32_t> rowsAlong(const RowPaths& paths, const Sheet& sheet, const Arrangement& arrangement)
{
    std::vector<uint32_t> rows;
    for (std::vector<std::pair<size_t, size_t>> pending{{arrangement.root(), 0}}; !paths.empty() && !pending.empty();) {
        const auto [parent, path] = pending.back();
        pending.pop_back();
        for (const uint32_t row : arrangement.childrenOf(parent)) {
            if (arrangement.places[row].childCount == 0)
                continue;
            if (const size_t own = extendedPath(path, sheet, row); paths.contains(own)) {
                rows.push_back(row);
                pending.emplace_back(row, own);
            }
        }
    }
    return rows;
}

} // namespace pclens
