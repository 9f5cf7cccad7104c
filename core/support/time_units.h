#pragma once

#include <string_view>

namespace pclens {

/// How long `unit` is, or 0 if it is no unit of time.
[[nodiscard]] constexpr double nanosecondsIn(std::string_view unit)
{
    if (unit == "ns")
        return 1;
    if (unit == "10ns")
        return 10;
    if (unit == "us" || unit == "µs")
        return 1e3;
    if (unit == "ms")
        return 1e6;
    return unit == "s" ? 1e9 : 0;
}

} // namespace pclens
