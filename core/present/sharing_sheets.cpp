#include "core/present/sharing_sheets.h"

#include "core/present/sheet_builder.h"
#include "core/query/short_name.h"
#include "core/support/text.h"

#include <fmt/core.h>

namespace pclens {
namespace {

using Type = SheetColumn::Type;

/// For the items of `sheet`, which `get` turns into lines or uses.
void addCounts(SheetBuilder<size_t>& sheet, const auto& get)
{
    constexpr std::array words{"", PCLENS_TEXT("unclear"), PCLENS_TEXT("true sharing"), PCLENS_TEXT("false sharing")};
    sheet.add(
        {.title = {PCLENS_TEXT("Sharing")},
         .explanation = {PCLENS_TEXT("True if another thread writes the same bytes, false if it writes only others")},
         .key = "sharing"},
        [get, words](size_t row) { return Message{words.at(static_cast<size_t>(get(row).sharing))}; });
    const auto add = [&](const char* title, const char* key, uint64_t AccessCounts::* count, const char* explanation) {
        sheet.add({.type = Type::Number, .title = {title}, .explanation = {explanation}, .key = key},
                  [get, count](size_t row) { return get(row).counts.*count; });
    };
    add(PCLENS_TEXT("Reads"), "reads", &AccessCounts::reads, "");
    add(PCLENS_TEXT("Writes"), "writes", &AccessCounts::writes, "");
    add(PCLENS_TEXT("Contended"), "contended", &AccessCounts::contended,
        PCLENS_TEXT("Samples that found the line modified in another core's cache"));
    sheet.add({.type = Type::Number, .title = {PCLENS_TEXT("Mean latency")}, .key = "mean_latency", .dispensable = 1},
              [get](size_t row) {
                  const AccessCounts& counts = get(row).counts;
                  return counts.timed > 0 ? std::optional(counts.latency / static_cast<double>(counts.timed))
                                          : std::nullopt;
              });
}

} // namespace

Sheet sheetOf(const std::shared_ptr<const SharedLines>& lines)
{
    const auto get = [lines](size_t row) -> const SharedLine& { return lines->lines[row]; };
    SheetBuilder sheet(indicesBelow(lines->lines.size()));
    sheet.add({.type = Type::Name, .title = {PCLENS_TEXT("Data")}, .key = "data"},
              [get](size_t row) { return join(get(row).names(), ", "); });
    sheet.add({.title = {PCLENS_TEXT("Cache line")}, .key = "cache-line"}, [get, lines](size_t row) {
        return dimensionOf(Key::CacheLine).nameOf({lines->dataset, get(row).value});
    });
    sheet.add({.type = Type::Number, .title = {PCLENS_TEXT("Threads")}, .key = "threads"},
              [get](size_t row) { return get(row).threads; });
    addCounts(sheet, get);
    return sheet.finish();
}

Sheet sheetOfLine(const std::shared_ptr<const SharedLines>& lines, size_t line)
{
    const auto get = [lines, line](size_t row) -> const LineUse& { return lines->lines[line].uses[row]; };
    SheetBuilder sheet(indicesBelow(lines->lines[line].uses.size()));
    sheet.add({.type = Type::Name, .title = {PCLENS_TEXT("Source")}, .key = "source"}, [get, lines](size_t row) {
        const KeyValue at{lines->dataset, 0, get(row).site};
        const std::string place =
            at.frame().file ? shortName(Key::Line, dimensionOf(Key::Line).nameOf(at)) : dimensionOf(Key::Pc).nameOf(at);
        return SheetName{place + ' ' + at.function().name, place + ' ' + shortName(Key::Function, at.function().name)};
    });
    sheet.add({.type = Type::Number, .title = {PCLENS_TEXT("Offset")}, .key = "offset"},
              [get](size_t row) { return get(row).offset; });
    sheet.add({.title = {PCLENS_TEXT("Data")}, .key = "data"}, [get](size_t row) { return get(row).data; });
    sheet.add({.title = {PCLENS_TEXT("Thread")}, .key = "thread"}, [get, lines](size_t row) {
        const Thread& thread = lines->dataset.profile->threads[get(row).thread];
        return fmt::format("{} ({})", thread.name, thread.tid);
    });
    addCounts(sheet, get);
    return sheet.finish();
}

} // namespace pclens
