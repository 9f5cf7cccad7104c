#include "core/present/table_sheet.h"

#include "core/analysis/baseline.h"
#include "core/present/arrangement.h"
#include "core/query/contents.h"
#include "core/query/short_name.h"
#include "core/support/text.h"

namespace pclens {
namespace {

using Type = SheetColumn::Type;

SheetColumn nameColumnOf(const Table& table)
{
    const auto column = [](const char* title, const char* explanation) {
        return SheetColumn{.type = Type::Name, .title = {title}, .explanation = {explanation}, .key = "name"};
    };
    const std::vector<Key>& keys = table.query.keys;
    const bool hasTitle =
        keys.size() == 1 && (keys.front() != Key::Function || capabilitiesOf(*table.dataset.profile).code);
    const char* title = hasTitle ? dimensionOf(keys.front()).title : PCLENS_TEXT("Name");
    switch (table.query.shape) {
    case Shape::Callers:
        return column(PCLENS_TEXT("Called by"), PCLENS_TEXT("The functions that call the selected one."));
    case Shape::Callees: return column(PCLENS_TEXT("Calls"), PCLENS_TEXT("The functions that the selected one calls."));
    case Shape::TopDown: return column(title, PCLENS_TEXT("Under each function are those that it calls."));
    case Shape::BottomUp: return column(title, PCLENS_TEXT("Under each function are those that called it."));
    default: return column(title, PCLENS_TEXT("What each row stands for. Point at a name to see it in full."));
    }
}

void addField(TableSheet& result, const Dimension::Field& field)
{
    static const std::map<std::string_view, const char*> explanations{
        {"module", PCLENS_TEXT("The program or library that holds the code.")},
        {libraryField.word, PCLENS_TEXT("What the row's code called that is not your own, as shares of the total.")},
        {"source", PCLENS_TEXT("The merged file that the row comes from.")},
        {"id", PCLENS_TEXT("The number that the system gave the thread or process.")}};
    const auto explanation = explanations.find(field.word);
    result.columns.push_back({.field = field});
    result.sheet.columns.push_back({.type = Type::Name,
                                    .title = {field.title},
                                    .explanation = {explanation == explanations.end() ? "" : explanation->second},
                                    .key = field.word,
                                    .dispensable = 2});
}

void addFigures(TableSheet& result, size_t metric, const TableLayout& layout)
{
    const Table& table = *result.table;
    const std::string& name = table.metrics()[metric].name;
    const bool twice = layout.alsoSelf && table.mainCost() == Cost::Inclusive;
    const auto add = [&](Cost cost) {
        const bool isSelf = cost == Cost::Self;
        const std::string word = isSelf ? PCLENS_TEXT("self") : PCLENS_TEXT("inclusive");
        SheetColumn column{.type = Type::Figure, .title = {"%1", {name}}, .key = twice ? name + ' ' + word : name};
        if (twice)
            column.group = std::exchange(column.title, {word});
        if (capabilitiesOf(*table.dataset.profile).code)
            column.explanation = {isSelf ? PCLENS_TEXT("Self: samples whose PC is in the row itself.")
                                         : PCLENS_TEXT("Inclusive: samples with the row anywhere on their stack.")};
        column.dispensable = layout.current.value_or(metric) == metric ? 0 : 3;
        result.columns.push_back({Type::Figure, metric, cost});
        result.sheet.columns.push_back(std::move(column));
    };
    add(table.mainCost());
    if (twice && !layout.narrow)
        add(Cost::Self);
}

void addChanges(TableSheet& result)
{
    if (!result.table->changes)
        return;
    for (const SheetColumn& column : changeColumnsOf(*result.table)) {
        result.columns.push_back({column.type, result.table->changes->metric});
        result.sheet.columns.push_back(column);
    }
}

/// What the window has in a change's tooltip.
void addPartsOfChanges(TableSheet& result)
{
    const auto add = [&](const char* key, decltype(TableColumn::ofChange) get) {
        result.columns.push_back({.type = Type::Number, .ofChange = get});
        result.sheet.columns.push_back({.type = Type::Number, .key = key});
    };
    static constexpr auto number = [](std::optional<double> value) {
        return value ? SheetNumber{*value} : SheetCell();
    };
    add("before", [](const Change& row, const Changes&) { return number(row.before); });
    add("after", [](const Change& row, const Changes&) { return number(row.after); });
    add("change low",
        [](const Change& row, const Changes&) { return number(row.evidence.value_or(Evidence()).change.low); });
    add("change high",
        [](const Change& row, const Changes&) { return number(row.evidence.value_or(Evidence()).change.high); });
    add("noise", [](const Change& row, const Changes& all) -> SheetCell {
        std::vector<std::string> sentences;
        std::ranges::transform(all.noise, std::back_inserter(sentences), &Message::text);
        return SheetName{row.evidence ? join(sentences, " ") : ""};
    });
}

void addColumnsForFiles(TableSheet& result, const TableLayout& layout)
{
    const Table& table = *result.table;
    for (const Dimension::Field& field : fieldsOf(table))
        addField(result, field);
    for (size_t metric = 0; metric < table.metrics().size(); ++metric)
        addFigures(result, metric, layout);
    addChanges(result);
    if (table.changes)
        addPartsOfChanges(result);
    std::unordered_set<uint64_t> frames; // A tree has each many times.
    const auto hasNamesakes = [&](RowId id) {
        const Row& row = table.rows[id];
        return row.key == Key::Function && row.kind == RowKind::Plain && row.site.frame &&
               frames.insert(uint64_t{row.run} << 32U | row.site.frame.index()).second &&
               !labelOf(table, id).place.empty();
    };
    if (std::ranges::any_of(*result.rows, hasNamesakes))
        addField(result, {"place", "place"});
}

void addColumnsForWindow(TableSheet& result, const TableLayout& layout)
{
    const Table& table = *result.table;
    addFigures(result, *layout.current, layout);
    addChanges(result);
    if (layout.narrow) {
        for (SheetColumn& ofChange : result.sheet.columns | std::views::drop(2))
            ++ofChange.dispensable;
        return;
    }
    // Threads often share a name, so what tells them apart comes early.
    std::optional<Dimension::Field> module;
    for (const Dimension::Field& field : fieldsOf(table)) {
        const std::string_view word = field.word;
        if (word == "module")
            module = field;
        else if (word != "instruction" && word != "function" && !field.isInName)
            addField(result, field);
    }
    for (size_t metric = 0; metric < table.metrics().size(); ++metric) {
        if (metric != layout.current)
            addFigures(result, metric, layout);
    }
    if (module && table.query.keys.front() != Key::Module && contentsOf(table.dataset).has(Key::Module))
        addField(result, *module);
}

/// For the row of a function, one that it was inlined into; for that of a line on its own, the one that it is in.
std::string functionAround(const Table& table, RowId id)
{
    const Row& row = table.rows[id];
    if (row.kind != RowKind::Plain || !row.site.frame)
        return {};
    const CodeMap& code = *table.datasetOf(id).code;
    FrameId frame = row.key == Key::Function ? code.frames[row.site.frame].inlinedInto : FrameId();
    if (row.key == Key::Line && row.parent == totalRow && code.frames[row.site.frame].file)
        frame = row.site.frame;
    return frame ? shortName(Key::Function, code.functions[code.frames[frame].function].name) : "";
}

SheetCell nameCellOf(const Table& table, RowId id, bool withInstruction)
{
    const Row& row = table.rows[id];
    const RowLabel label = labelOf(table, id);
    if (row.kind != RowKind::Plain)
        return Message{label.name};
    if (!withInstruction)
        return SheetName{label.name};
    SheetName name{.text = label.name, .brief = label.shortTitle(row.key)};
    if (!label.instruction.empty())
        name.brief += "   " + label.instruction;
    if (!label.function.empty() && row.parent == totalRow && row.key != Key::Loop)
        name.brief += "   " + shortName(Key::Function, label.function);
    if (const std::string function = functionAround(table, id); !function.empty())
        name.remark = row.key == Key::Function ? Message{PCLENS_TEXT("inlined")} : Message{"%1", {function}};
    else if (label.name == unknownName && label.module != unknownName)
        name.remark = {"%1", {label.module}};
    return name;
}

SheetCell cellOf(const Table& table, RowId row, const TableColumn& column, const TableLayout& layout)
{
    if (column.type == Type::Figure)
        return figureOf(table, row, column.metric, column.cost);
    if (column.type != Type::Name) {
        const std::optional<Change> change = changeOf(table, row);
        if (change && column.ofChange != nullptr)
            return column.ofChange(*change, *table.changes);
        return change ? SheetCell(*change) : SheetCell();
    }
    if (layout.current && column.field && column.field->word == std::string_view(libraryField.word))
        return SheetName{libraryCostsOf(table, row, *layout.current)};
    return column.field ? SheetName{labelOf(table, row).field(column.field->word)}
                        : nameCellOf(table, row, layout.current.has_value());
}

std::vector<Message> tipOf(const Table& table, RowId row, const TableColumn& column)
{
    if (column.type == Type::Change || column.type == Type::Verdict)
        return table.changes->noise;
    if (column.type != Type::Name || column.field)
        return {};
    const RowLabel label = labelOf(table, row);
    std::vector<Message> lines;
    for (const std::string& part : {label.place, label.instruction, label.function, label.file, label.module})
        lines.push_back({"%1", {part}});
    if (const std::string function = functionAround(table, row); !function.empty())
        lines.push_back(
            {table.rows[row].key == Key::Function ? PCLENS_TEXT("Inlined into %1, and perhaps into others.") : "%1",
             {function}});
    return lines;
}

SortKey sortKeyOfName(const Table& table, RowId id)
{
    const Row& row = table.rows[id];
    if (dimensionOf(row.key).ordered)
        return {.number = static_cast<double>(row.index)};
    const std::string name = nameOf(table, id);
    if (row.key == Key::Pc && row.site.frame)
        return {.text = std::string(20 - name.size(), ' ') + name};
    if (row.key == Key::Line && row.site.frame)
        return {name.substr(0, name.rfind(':')),
                static_cast<double>(table.datasetOf(id).code->frames[row.site.frame].line)};
    return {.text = lowerCase(name)};
}

/// It works out no interval.
std::optional<SortKey> sortKeyIn(const Table& table, RowId row, const TableColumn& column, const TableLayout& layout)
{
    if (table.rows[row].kind == RowKind::Folded)
        return std::nullopt;
    if (column.type == Type::Figure) {
        const std::optional<double> value = layout.bySamples
                                                ? static_cast<double>(table.samples(row, column.metric, column.cost))
                                                : table.value(row, column.metric, column.cost);
        return value ? std::optional(SortKey{.number = *value}) : std::nullopt;
    }
    if (column.type == Type::Name && !column.field)
        return sortKeyOfName(table, row);
    if (column.field && (column.field->isNumber || column.field->word == std::string_view("id")))
        return SortKey{.number = std::strtod(labelOf(table, row).field(column.field->word).c_str(), nullptr)};
    return sortKeyOf(cellOf(table, row, column, layout), column.type);
}

} // namespace

std::vector<RowId> rowsOf(const Table& table, std::optional<size_t> metric)
{
    // In a difference, a large loss matters as much as a large gain.
    const bool bySize = metric && hasNegativeSamples(*table.dataset.profile, table.metrics()[*metric]);
    std::vector<RowId> rows;
    rows.reserve(table.rows.size());
    std::vector<std::tuple<bool, double, size_t>> ranked;
    for (std::vector<RowId> pending{totalRow}; !pending.empty();) {
        const std::vector<RowId>& children = table.rows[pending.back()].children;
        if (pending.back() != totalRow)
            rows.push_back(pending.back());
        pending.pop_back();
        ranked.clear();
        for (const RowId child : children) {
            const double weight = metric && children.size() > 1 ? table.weight(child, *metric, table.mainCost()) : 0;
            ranked.emplace_back(table.rows[child].kind == RowKind::Folded, bySize ? -std::abs(weight) : -weight,
                                ranked.size());
        }
        if (!std::ranges::is_sorted(ranked))
            std::ranges::sort(ranked);
        for (const auto& entry : ranked | std::views::reverse)
            pending.push_back(children[std::get<size_t>(entry)]);
    }
    return rows;
}

std::array<SheetColumn, 2> changeColumnsOf(const Table& table)
{
    const Message group{table.mainCost() == Cost::Inclusive ? PCLENS_TEXT("inclusive, against %1")
                                                            : PCLENS_TEXT("against %1"),
                        {table.changes->baseline}};
    return {{{.type = Type::Change,
              .title = {PCLENS_TEXT("Change")},
              .group = group,
              .explanation = {PCLENS_TEXT("The value of %1 less the baseline's. Orange is worse, and blue better."),
                              {table.metrics()[table.changes->metric].name}},
              .key = "change"},
             {.type = Type::Verdict,
              .title = {PCLENS_TEXT("Verdict")},
              .group = group,
              .explanation = {PCLENS_TEXT("A row is slower or faster if its ratio is past the threshold and the change "
                                          "is more than noise. It is unsure if noise could explain the change.")},
              .key = "verdict",
              .dispensable = 1}}};
}

TableSheet sheetOf(std::shared_ptr<const Table> table, std::vector<RowId> rows, const TableLayout& layout)
{
    TableSheet result{.table = std::move(table), .rows = std::make_shared<const std::vector<RowId>>(std::move(rows))};
    const auto numbers = std::make_shared<IdVector<RowId, uint32_t>>(result.table->rows.size(), Arrangement::hidden);
    for (uint32_t number = 0; const RowId row : *result.rows)
        (*numbers)[row] = number++;
    result.numbers = numbers;
    Sheet& sheet = result.sheet;
    result.columns.emplace_back();
    sheet.columns.push_back(nameColumnOf(*result.table));
    if (layout.current)
        addColumnsForWindow(result, layout);
    else
        addColumnsForFiles(result, layout);

    const auto of = std::make_shared<const TableSheet>(result);
    sheet.rows = of->rows->size();
    sheet.cell = [of, layout](size_t row, size_t column) {
        return cellOf(*of->table, (*of->rows)[row], of->columns[column], layout);
    };
    sheet.sortKey = [of, layout](size_t row, size_t column) {
        return sortKeyIn(*of->table, (*of->rows)[row], of->columns[column], layout);
    };
    sheet.tip = [of](size_t row, size_t column) { return tipOf(*of->table, (*of->rows)[row], of->columns[column]); };
    sheet.name = [of](size_t row) {
        const RowId id = (*of->rows)[row];
        return of->table->rows[id].key == Key::Function ? labelOf(*of->table, id).title() : nameOf(*of->table, id);
    };
    const auto parentOf = [of](size_t row) -> std::optional<size_t> {
        const RowId above = of->table->rows[(*of->rows)[row]].parent;
        if (!above || above == totalRow || (*of->numbers)[above] == Arrangement::hidden)
            return std::nullopt;
        return (*of->numbers)[above];
    };
    for (size_t row = 0; row < sheet.rows && !sheet.parent; ++row) {
        if (parentOf(row))
            sheet.parent = parentOf;
    }
    return result;
}

} // namespace pclens
