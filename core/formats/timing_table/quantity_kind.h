#pragma once

#include <cstdint>
#include <string_view>

namespace pclens {

enum class QuantityKind : uint8_t {
    Amount,     ///< Such as a time or a size. Several add up.
    Level,      ///< Such as a percentage or a peak. Several have a mean.
    Throughput, ///< A level of which more is better.
};

/// What a column or a benchmark's counter measures, as far as its name and unit tell.
[[nodiscard]] QuantityKind quantityKindOf(std::string_view name, std::string_view unit);

} // namespace pclens
