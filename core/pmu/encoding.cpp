#include "core/pmu/encoding.h"

#include "core/support/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace pclens::pmu {
namespace {

struct Field {
    std::string_view name;
    unsigned shift;
    uint64_t mask;
};

/// Beside the event number, whose low 8 bits start the register and whose high 4 lie at bit 32 on AMD.
constexpr std::array x86Fields{Field{"umask", 8, 0xff}, Field{"edge", 18, 1}, Field{"any", 21, 1}, Field{"inv", 23, 1},
                               Field{"cmask", 24, 0xff}};
constexpr uint64_t x86EventBits = 0xf'0000'00ff;

/// They say how to record an event, and not what it counts.
constexpr std::array<std::string_view, 13> recordingTerms{
    "name",      "period",       "freq",      "time",    "call-graph", "stack-size", "max-stack",
    "overwrite", "no-overwrite", "metric-id", "inherit", "no-inherit", "percore"};

/// The bits of the config that a term of the cores' PMU sets, if it is one of those.
std::optional<uint64_t> configBits(std::string_view name, uint64_t value, bool arm)
{
    if (arm)
        return name == "event" ? std::optional(value) : std::nullopt;
    if (name == "event" && value <= 0xfff)
        return (value & 0xffU) | (value >> 8U << 32U);
    const auto* field = std::ranges::find(x86Fields, name, &Field::name);
    if (field == x86Fields.end() || value > field->mask)
        return std::nullopt;
    return value << field->shift;
}

std::optional<uint64_t> rawCode(std::string_view word)
{
    if (!word.starts_with('r'))
        return std::nullopt;
    return parseInteger(word.substr(word.starts_with("r0x") ? 3 : 1), 16);
}

std::optional<Encoding> parseTerms(std::string_view pmu, std::string_view list, bool arm)
{
    Encoding encoding{std::string(pmu)};
    std::vector<std::string> others;
    bool numbered = false;
    for (const std::string_view term : split(list, ',')) {
        const size_t sign = term.find('=');
        const std::string_view name = term.substr(0, sign);
        if (std::ranges::count(recordingTerms, name) > 0)
            continue;
        const bool bare = sign == std::string_view::npos;
        const std::optional<uint64_t> value = bare ? 1 : parseInteger(term.substr(sign + 1));
        if (!value)
            return std::nullopt;
        std::optional<uint64_t> bits = name == "config" ? value : rawCode(term);
        numbered = numbered || !bare || bits;
        if (!bits && pmu.empty())
            bits = configBits(name, *value, arm);
        if (bits)
            encoding.config |= *bits;
        else if (bare)
            return std::nullopt;
        else if (*value != 0)
            others.push_back(fmt::format("{}={:#x}", name, *value));
    }
    std::ranges::sort(others);
    encoding.terms = join(others, ",");
    return numbered ? std::optional(encoding) : std::nullopt;
}

} // namespace

bool isCorePmu(std::string_view name)
{
    return name == "cpu" || name.starts_with("armv");
}

std::optional<Encoding> parseEncoding(std::string_view text, bool arm)
{
    const size_t open = text.find('/');
    const size_t close = text.rfind('/');
    if (open == close)
        return parseTerms("", text.substr(0, text.find(':')), arm);
    const std::string_view before = text.substr(0, open);
    const std::string_view inside = text.substr(open + 1, close - open - 1);
    if (const std::optional<uint64_t> code = rawCode(before))
        return Encoding{"", *code};
    return isCorePmu(before) ? parseTerms("", inside, before != "cpu") : parseTerms(before, inside, arm);
}

std::string termsOf(const Encoding& encoding, bool arm)
{
    std::vector<std::string> terms;
    uint64_t rest = encoding.config;
    if (encoding.pmu.empty()) {
        const uint64_t eventBits = arm ? 0xffff : x86EventBits;
        const uint64_t event = rest & eventBits;
        terms.push_back(fmt::format("event={:#x}", (event & 0xffffU) | (event >> 32U << 8U)));
        rest &= ~eventBits;
        for (const Field& field : x86Fields) {
            if (const uint64_t value = (rest >> field.shift) & field.mask; value != 0 && !arm) {
                terms.push_back(fmt::format("{}={:#x}", field.name, value));
                rest &= ~(field.mask << field.shift);
            }
        }
    }
    if (rest != 0 || (terms.empty() && encoding.terms.empty()))
        terms = {fmt::format("config={:#x}", encoding.config)};
    if (!encoding.terms.empty())
        terms.push_back(encoding.terms);
    return join(terms, ",");
}

std::string_view modifiersOf(std::string_view text)
{
    const size_t mark = text.find_last_of(":/");
    if (mark == std::string_view::npos || text.find_first_not_of("ukhIGHpPSDWebR", mark + 1) != std::string_view::npos)
        return {};
    return text.substr(mark + 1);
}

std::optional<uint64_t> parseInteger(std::string_view text, int base)
{
    if (base == 10 && (text.starts_with("0x") || text.starts_with("0X")))
        return parseInteger(text.substr(2), 16);
    uint64_t value = 0;
    const char* const end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value, base);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

} // namespace pclens::pmu
