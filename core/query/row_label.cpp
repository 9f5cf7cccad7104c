#include "core/query/row_label.h"

#include "core/code/decoded_routine.h"
#include "core/model/namesakes.h"
#include "core/query/contents.h"
#include "core/query/figure.h"
#include "core/query/short_name.h"
#include "core/support/text.h"

namespace pclens {
namespace {

KeyValue valueOf(const Table& table, RowId row)
{
    return {table.datasetOf(row), table.rows[row].index, table.rows[row].site, &table.query.grid};
}

std::string disassembled(const KeyValue& instruction)
{
    const uint64_t address = instruction.location().address - instruction.index;
    const Routine* routine =
        address == noAddress ? nullptr : instruction.code().routineAt(instruction.pc().module, address);
    return routine == nullptr ? "" : isa::disassemble(*routine, address);
}

const char* specialName(const Row& row)
{
    constexpr std::array rules{PCLENS_TEXT("[small]"), PCLENS_TEXT("[thread set-up]"),
                               PCLENS_TEXT("[never waited or moved a byte]"), PCLENS_TEXT("[short calls]")};
    if (row.kind == RowKind::Rule)
        return rules.at(row.index);
    if (row.kind == RowKind::Unlisted)
        return "…";
    return row.kind == RowKind::Folded ? PCLENS_TEXT("[insignificant]")
                                       : PCLENS_TEXT("[more callers: filter to see them]");
}

} // namespace

std::string RowLabel::title() const
{
    return withPlace(name, place);
}

std::string RowLabel::shortTitle(Key key, size_t room) const
{
    return withPlace(shortName(key, name, room), place);
}

std::string nameOf(const Table& table, RowId row)
{
    if (row == totalRow)
        return PCLENS_TEXT("[total]");
    const Row& own = table.rows[row];
    return own.kind == RowKind::Plain ? dimensionOf(own.key).nameOf(valueOf(table, row)) : specialName(own);
}

std::string libraryCostsOf(const Table& table, RowId row, size_t metric)
{
    const Row& own = table.rows[row];
    const auto costs = table.libraryCosts.find({own.key, own.site.location, own.site.frame});
    if (costs == table.libraryCosts.end() || own.run != 0 || !table.share(row, metric))
        return "";
    const Measure& measure = table.measures[metric];
    const std::span<const Sums> total = table.sums(totalRow, metric, Cost::Self);
    std::vector<std::pair<double, FunctionId>> shares;
    for (const LibraryCost& cost : costs->second) {
        const auto sums = std::span(cost.parts).subspan(table.offsets[metric], measure.partCount());
        const double value = measure.filteredValue(table.metrics()[metric], sums, total).value_or(0);
        if (value > table.weight(row, metric) / 20)
            shares.emplace_back(value / table.weight(totalRow, metric), cost.function);
    }
    std::ranges::sort(shares, std::greater());
    std::vector<std::string> parts;
    for (const auto& [share, id] : shares | std::views::take(3)) {
        const Function& function = table.dataset.code->functions[id];
        const std::string name = function.name == unknownName ? table.dataset.profile->modules[function.module].name
                                                              : briefName(function.name);
        parts.push_back(formatShare(share, 2) + ' ' + name);
    }
    return join(parts, ", ");
}

RowLabel labelOf(const Table& table, RowId row)
{
    RowLabel label{{nameOf(table, row)}};
    const Row& own = table.rows[row];
    if (row == totalRow || own.kind != RowKind::Plain)
        return label;
    const KeyValue value = valueOf(table, row);
    if (isSiteKey(own.key) && own.oneModule)
        label.module = value.module();
    if (const auto describe = dimensionOf(own.key).describe)
        describe(value, label);
    if (own.key == Key::Function && label.place.empty()) {
        if (const auto place = table.places.find({own.run, value.frame().function}); place != table.places.end())
            label.place = place->second;
    }
    if (!table.libraryCosts.empty())
        label.others[libraryField.word] = libraryCostsOf(table, row, table.leadingMetric());
    // The table of keys lies below the disassembler.
    if (own.key == Key::Pc)
        label.instruction = disassembled(value);
    return label;
}

std::vector<Dimension::Field> fieldsOf(const Table& table)
{
    const Profile& profile = *table.dataset.profile;
    std::vector<Dimension::Field> fields;
    for (const Key key : table.query.keys) {
        for (const Dimension::Field& field : dimensionOf(key).fields) {
            const std::string_view word = field.word;
            const Capabilities& can = capabilitiesOf(profile);
            const bool isIdle =
                (word == "source" && profile.origins.empty()) ||
                (isSiteKey(key) && can.names && !can.code && !contentsOf(table.dataset).has(Key::Module));
            if (!isIdle && std::ranges::count(fields, word, &Dimension::Field::word) == 0)
                fields.push_back(field);
        }
    }
    if (!table.libraryCosts.empty())
        fields.push_back(libraryField);
    return fields;
}

PcFilter filterOf(const Table& table, RowId row)
{
    PcFilter filter;
    const bool nested = table.query.shape == Shape::Self;
    for (; row != totalRow; row = nested ? table.rows[row].parent : totalRow) {
        if (table.rows[row].kind != RowKind::Plain)
            continue;
        for (const PcFilter& part : both(dimensionOf(table.rows[row].key).filterOf(valueOf(table, row)), {}).operands) {
            if (std::ranges::count(filter.operands, part.text(), &PcFilter::text) == 0)
                filter.operands.push_back(part);
        }
    }
    return filter;
}

PcFilter functionFilterOf(const Table& table, RowId row)
{
    return dimensionOf(Key::Function).filterOf(valueOf(table, row));
}

} // namespace pclens
