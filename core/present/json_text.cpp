#include "core/present/json_text.h"

#include "core/present/sheet_writers.h"
#include "core/support/text.h"

#include <cmath>

namespace pclens {
namespace {

void addField(Json& record, const JsonPath& path, const SheetCell& cell)
{
    if (const auto* figure = std::get_if<Figure>(&cell)) {
        record["values"].push_back(jsonNumber(figure->value));
        record["intervals"].push_back(jsonInterval(figure->interval));
        record["samples"].push_back(figure->samples);
        return;
    }
    const bool isNothing = std::holds_alternative<std::monostate>(cell);
    Json* place = &record;
    for (const auto& step : std::span(path).first(path.size() - (isNothing ? 1 : 0)))
        place = std::visit([&](const auto& key) { return &(*place)[key]; }, step);
    if (const auto* name = std::get_if<SheetName>(&cell))
        *place = name->text;
    else if (const auto* number = std::get_if<SheetNumber>(&cell))
        *place = number->isTruth ? Json(number->value != 0) : jsonNumber(number->value);
    else if (!isNothing)
        *place = textOf(cell, SheetColumn::Type::Text).text();
}

} // namespace

Json jsonOf(const Sheet& sheet)
{
    Json records = Json::array();
    for (size_t row = 0; row < sheet.rows; ++row) {
        Json& record = records.emplace_back(Json::object());
        // Its keys are constant, so growing would copy every value.
        record.get_ref<Json::object_t&>().reserve(sheet.columns.size() + 2);
        for (size_t i = 0; i < sheet.columns.size(); ++i) {
            if (const SheetColumn& column = sheet.columns[i]; !column.field.empty())
                addField(record, column.field, sheet.cell(row, i));
        }
    }
    return records;
}

Json jsonOf(const Diagnostics& diagnostics)
{
    Json texts = Json::array();
    for (const Diagnostic& diagnostic : diagnostics.all())
        texts.push_back(diagnostic.text());
    return texts;
}

Json jsonInterval(std::optional<Interval> interval)
{
    return interval ? Json::array({jsonNumber(interval->low), jsonNumber(interval->high)}) : Json();
}

Json jsonNumber(std::optional<double> value)
{
    if (!value || !std::isfinite(*value))
        return nullptr;
    return *value == std::round(*value) && std::abs(*value) < 9e18 ? Json(static_cast<int64_t>(*value)) : Json(*value);
}

std::string jsonText(const Json& json, int indent)
{
    const std::string text = json.dump(indent, ' ', false, Json::error_handler_t::replace);
    const auto isBeyondAscii = [](char byte) { return static_cast<unsigned char>(byte) >= 0x7F; };
    std::string safe;
    for (auto next = text.begin(); next != text.end();) {
        const auto start = std::find_if(next, text.end(), isBeyondAscii);
        safe.append(next, start);
        if (start == text.end())
            break;
        next = std::find_if_not(start + 1, text.end(), isContinuationByte);
        const std::string character(start, next);
        if (printable(character) == character) {
            safe += character;
        } else {
            const std::string quoted = Json(character).dump(-1, ' ', true);
            safe.append(quoted, 1, quoted.size() - 2);
        }
    }
    return safe + '\n';
}

} // namespace pclens
