#include "core/formats/timing_table/plain_row.h"

#include "core/formats/timing_table/timings_builder.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace pclens::timing_table {
namespace {

constexpr std::array<double, 16> powersOfTen{1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                             1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};

const char* pastSpaces(const char* at, const char* end)
{
    while (at != end && *at == ' ')
        ++at;
    return at;
}

const char* addDigits(const char* at, const char* end, uint64_t& digits)
{
    for (; at != end && *at >= '0' && *at <= '9'; ++at)
        digits = 10 * digits + static_cast<uint64_t>(*at - '0');
    return at;
}

/// Returns the end of the number at `start`, or null. Up to 15 digits and their power of ten are exact as doubles, so
/// their quotient is rounded as std::from_chars would round it, in a third of the time.
const char* readNumber(const char* start, const char* end, char mark, double& value)
{
    uint64_t digits = 0;
    const char* point = addDigits(start, end, digits);
    const char* at = mark != 0 && point != end && *point == mark ? addDigits(point + 1, end, digits) : point;
    if (point != start && at != point + 1 && at - start < std::ssize(powersOfTen) &&
        (at == end || (*at != 'e' && *at != 'E'))) {
        value = static_cast<double>(static_cast<int64_t>(digits));
        if (at != point)
            value /= powersOfTen[static_cast<size_t>(at - point - 1)];
        return at;
    }
    if (mark != '.')
        return nullptr;
    const auto [last, error] = std::from_chars(start, end, value);
    return error == std::errc() && std::abs(value) <= TimingsBuilder::largestValue ? last : nullptr;
}

} // namespace

PlainRows::PlainRows(const Layout& layout)
{
    for (const TableColumn& column : layout.columns)
        roles_.push_back(column.role);
    if (layout.separator <= Separator::Comma)
        separator_ = std::string_view("\t;|,").at(static_cast<size_t>(layout.separator));
    usable_ = layout.separator != Separator::CommaAndSpace && layout.separator != Separator::Gaps &&
              layout.count(Role::Units) == 0;
}

bool PlainRows::read(std::string_view line, char mark, std::span<double> numbers, std::string& name) const
{
    if (!usable_ || mark == separator_)
        return false;
    const char* at = std::to_address(line.begin());
    const char* const end = std::to_address(line.end());
    auto number = numbers.begin();
    name.clear();
    for (const Role role : roles_) {
        const char* const start = pastSpaces(at, end);
        if (role == Role::Values)
            at = readNumber(start, end, mark, *number++);
        else
            at = std::find_if(start, end, [this](char c) { return c == separator_ || c == '"' || c == '\t'; });
        // A word among the dates may be the label of a total.
        if (at == nullptr || (at == start && role != Role::Remarks) || (role == Role::Dates && *start > '9'))
            return false;
        if (role == Role::Names) {
            const std::string_view cell(start, at);
            name.append(name.empty() ? "" : " ").append(cell.substr(0, cell.find_last_not_of(' ') + 1));
        }
        if (separator_ != ' ')
            at = pastSpaces(at, end);
        if (at == end)
            continue;
        if (*at != separator_)
            return false;
        ++at;
    }
    return pastSpaces(at, end) == end;
}

} // namespace pclens::timing_table
