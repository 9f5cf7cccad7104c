#include "core/present/json_text.h"

#include "core/support/text.h"

#include <cmath>

namespace pclens {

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
