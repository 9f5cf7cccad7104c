#include "core/present/listing_sheet.h"

#include "core/analysis/baseline.h"
#include "core/present/sheet_builder.h"
#include "core/present/table_sheet.h"

#include <fmt/core.h>

namespace pclens {
namespace {

using Type = SheetColumn::Type;
using Builder = SheetBuilder<const ListingLine*>;

double largestWeight(const Table& table, size_t metric, Cost cost)
{
    double largest = 0;
    for (const RowId row : table.topRows())
        largest = std::max(largest, table.weight(row, metric, cost));
    return largest;
}

/// Interrupts alone put a few samples under every line, which are not worth a column.
bool hasCalls(const Table& table, size_t metric)
{
    uint64_t mostInCalls = 0;
    uint64_t all = 0;
    for (const RowId row : table.topRows()) {
        all += table.samples(row, metric);
        mostInCalls = std::max(mostInCalls, table.samples(row, metric, Cost::Inclusive) - table.samples(row, metric));
    }
    return mostInCalls > all / 50;
}

void addFigures(Builder& builder, const std::shared_ptr<const ListingPane>& pane, size_t metric, bool saysInlined)
{
    const Table& table = pane->table;
    const std::string& name = table.metrics()[metric].name;
    const auto add = [&](Cost cost, Message group, Message title, const char* explanation) {
        builder.add({.type = Type::Figure,
                     .title = std::move(title),
                     .group = std::move(group),
                     .explanation = {explanation, {name}},
                     .fullBar = table.metrics()[metric].additive ? largestWeight(table, metric, cost) : 0},
                    [pane, metric, cost](const ListingLine* line) {
                        const bool hasSamples = line->row && pane->table.samples(line->row, metric, cost) > 0;
                        return hasSamples ? figureOf(pane->table, line->row, metric, cost) : SheetCell();
                    });
    };
    const char* ofSelf = PCLENS_TEXT("%1 in the line's own instructions, inlined code included");
    const bool twice = hasCalls(table, metric);
    // A heading of two lines makes for narrower columns.
    if (twice || saysInlined || table.changes)
        add(Cost::Self, {"%1", {name}}, {saysInlined ? PCLENS_TEXT("+ inlined") : PCLENS_TEXT("self")}, ofSelf);
    else
        add(Cost::Self, {}, {"%1", {name}}, ofSelf);
    if (twice)
        add(Cost::Inclusive, {"%1", {name}}, {PCLENS_TEXT("with calls")},
            PCLENS_TEXT("%1 in the line and in all that it calls"));
}

void addChanges(Builder& builder, const std::shared_ptr<const ListingPane>& pane)
{
    for (const SheetColumn& column : changeColumnsOf(pane->table))
        builder.add(column, [pane](const ListingLine* line) {
            const std::optional<Change> change = line->row ? changeOf(pane->table, line->row) : std::nullopt;
            return change ? *change : SheetCell();
        });
}

} // namespace

Sheet sheetOf(const std::shared_ptr<const ListingPane>& pane, bool isAssembly, size_t current, bool hasInlines)
{
    std::vector<const ListingLine*> lines;
    for (const ListingLine& line : pane->lines)
        lines.push_back(&line);
    Builder builder(std::move(lines));
    const auto column = [](Type type, const char* title, const char* explanation) {
        return SheetColumn{.type = type, .title = {title}, .explanation = {explanation}};
    };

    if (isAssembly)
        builder.add(column(Type::Number, PCLENS_TEXT("Address"),
                           PCLENS_TEXT("The instruction's address in its module, in hexadecimal.")),
                    [](const ListingLine* line) { return line->address ? fmt::format("{:x}", *line->address) : ""; });
    else
        builder.add(column(Type::Number, PCLENS_TEXT("Line"), PCLENS_TEXT("The line's number in its file.")),
                    [](const ListingLine* line) -> std::string {
                        if (line->removed)
                            return "−";
                        return line->line > 0 ? std::to_string(line->line) : "";
                    });
    addFigures(builder, pane, current, hasInlines && !isAssembly);
    if (pane->table.changes)
        addChanges(builder, pane);
    if (isAssembly || !pane->jumps.empty())
        builder.add(column(Type::Text, "", PCLENS_TEXT("Loops have brackets. Jumps that go back are orange.")),
                    [](const ListingLine* /*line*/) { return SheetCell(); });
    if (isAssembly) {
        builder.add(column(Type::Code, PCLENS_TEXT("Instruction"),
                           PCLENS_TEXT("Select an instruction to mark its source line.")),
                    &ListingLine::text);
        builder.add(column(Type::Text, PCLENS_TEXT("Classes"),
                           PCLENS_TEXT("What the instruction does, in the words that filters use.")),
                    [](const ListingLine* line) { return line->classes.text(); });
    } else {
        builder.add(
            column(Type::Code, PCLENS_TEXT("Source code"), PCLENS_TEXT("Select a line to mark its instructions.")),
            &ListingLine::text);
    }
    for (size_t metric = 0; metric < pane->table.metrics().size(); ++metric) {
        if (metric != current)
            addFigures(builder, pane, metric, false);
    }
    Sheet sheet = builder.finish();
    sheet.tip = [pane, columns = sheet.columns](size_t row, size_t index) {
        const bool isChange = columns[index].type == Type::Change || columns[index].type == Type::Verdict;
        return isChange && pane->lines[row].row ? pane->table.changes->noise : std::vector<Message>();
    };
    return sheet;
}

std::vector<double> heatsOf(const ListingPane& pane, size_t metric)
{
    const double largest = largestWeight(pane.table, metric, Cost::Self);
    std::vector<double> heats;
    heats.reserve(pane.lines.size());
    for (const ListingLine& line : pane.lines)
        heats.push_back(line.row && largest > 0 ? pane.table.weight(line.row, metric) / largest : 0);
    return heats;
}

} // namespace pclens
