#include "core/present/balance_sheet.h"

#include "core/present/sheet_builder.h"
#include "core/query/row_label.h"

#include <fmt/core.h>

namespace pclens {
namespace {

using Type = SheetColumn::Type;

SheetCell nameIn(const Table& table, RowId row)
{
    if (row == totalRow)
        return Message{PCLENS_TEXT("Everything")};
    const RowLabel label = labelOf(table, row);
    const bool needsModule = label.name == unknownName && !label.module.empty() && label.module != unknownName;
    return SheetName{label.title(), label.shortTitle(table.rows[row].key),
                     needsModule ? Message{"%1", {label.module}} : Message()};
}

} // namespace

Sheet sheetOf(const std::shared_ptr<const Balance>& balance, std::vector<RowId> rows, size_t metric)
{
    SheetBuilder sheet(std::move(rows));
    sheet.add({.type = Type::Name,
               .title = {PCLENS_TEXT("Name")},
               .explanation = {PCLENS_TEXT("Select a row to chart it below.")},
               .key = "name"},
              [balance](RowId row) { return nameIn(balance->table, row); });
    const auto add = [&](const char* key, const char* title, const char* explanation, uint8_t dispensable,
                         const auto& get) {
        sheet.add({Type::Number, {title}, {}, {explanation}, key, dispensable}, [balance, metric, get](RowId row) {
            const Spread& spread = balance->columns[metric].spreads[row];
            return spread.count > 0 ? SheetCell(get(spread)) : SheetCell();
        });
    };
    const std::string unit = displayUnit(balance->table.metrics()[metric]);
    const auto figure = [&](double Spread::* member) {
        return [unit, member](const Spread& spread) { return SheetNumber{spread.*member, unit}; };
    };
    const auto isNoise = [](const Spread& spread) {
        return spread.evidence == SpreadEvidence::Noise && spread.imbalance() > 0;
    };
    add("min", PCLENS_TEXT("Min"), PCLENS_TEXT("The least that any source, process or thread has."), 3,
        figure(&Spread::min));
    add("mean", PCLENS_TEXT("Mean"), PCLENS_TEXT("What each would have if the work were even."), 0,
        figure(&Spread::mean));
    add("max", PCLENS_TEXT("Max"), PCLENS_TEXT("The most that any source, process or thread has."), 0,
        figure(&Spread::max));
    add("excess", PCLENS_TEXT("Excess"),
        PCLENS_TEXT("Max less mean: what the busiest would save if the work were even."), 4, [=](const Spread& spread) {
            return SheetNumber{.value = spread.max - spread.mean, .unit = unit, .doubtful = isNoise(spread)};
        });
    add("imbalance", PCLENS_TEXT("Imbalance"),
        PCLENS_TEXT("The excess as a part of the mean. One that is dimmed and has a ~ may be sampling noise."), 0,
        [=](const Spread& spread) -> SheetCell {
            if (!spread.imbalance())
                return {};
            return SheetNumber{
                .value = *spread.imbalance(), .doubtful = isNoise(spread), .text = imbalanceText(spread)};
        });
    if (!balance->before.empty()) {
        const Message explanation{PCLENS_TEXT("In the baseline %1, as a mean over its runs."), {balance->baseline}};
        sheet.add({Type::Number, {PCLENS_TEXT("Max before")}, {}, explanation, "max before", 1},
                  [balance, unit](RowId row) {
                      const Spread& spread = balance->before[row];
                      return spread.count > 0 ? SheetCell(SheetNumber{spread.max, unit}) : SheetCell();
                  });
        sheet.add({Type::Number, {PCLENS_TEXT("Imbalance before")}, {}, explanation, "imbalance before"},
                  [balance](RowId row) {
                      const Spread& spread = balance->before[row];
                      return spread.imbalance()
                                 ? SheetCell(SheetNumber{.value = *spread.imbalance(), .text = imbalanceText(spread)})
                                 : SheetCell();
                  });
    }
    sheet.add({.type = Type::Name,
               .title = {PCLENS_TEXT("Max at")},
               .explanation = {PCLENS_TEXT("The source, process or thread that has the most.")},
               .key = "max at",
               .dispensable = 2},
              [balance, metric](RowId row) {
                  const Spread& spread = balance->columns[metric].spreads[row];
                  return spread.max > spread.min ? SheetName{balance->members[spread.maxMember].name}
                                                 : SheetName{"", "–"};
              });
    return sheet.finish();
}

std::vector<RowId> withTotal(std::span<const RowId> rows)
{
    std::vector<RowId> all{totalRow};
    all.insert(all.end(), rows.begin(), rows.end());
    return all;
}

Sheet sheetOfMembers(const Balance& balance, RowId row)
{
    SheetBuilder sheet(indicesBelow(balance.members.size()));
    sheet.add({.type = Type::Name, .key = std::string(wordOf(balance.over))},
              [all = balance.members](size_t member) { return all[member].name; });
    for (size_t i = 0; i < balance.columns.size(); ++i)
        sheet.add({.type = Type::Number, .key = balance.table.metrics()[i].name},
                  [values = balance.valuesOf(row, i)](size_t member) { return values[member]; });
    return sheet.finish();
}

std::string imbalanceText(const Spread& spread)
{
    const std::optional<double> imbalance = spread.imbalance();
    return imbalance ? fmt::format("{:.{}f}%", 100 * *imbalance, *imbalance < 0.0995 ? 1 : 0) : "–";
}

} // namespace pclens
