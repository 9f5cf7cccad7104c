#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace pclens {

enum class Marker : uint8_t { Mean, Median, Mode, First, ExpectedCount };

inline constexpr std::array allMarkers{Marker::Mean, Marker::Median, Marker::Mode, Marker::First,
                                       Marker::ExpectedCount};

/// How lists of values are drawn.
struct DistributionStyle {
    enum class Kind : uint8_t { Bars, Cumulative, Order };

    Kind kind = Kind::Bars;
    size_t bins = 0;        ///< 0 for ceil(√count) of the longest list.
    bool logValues = false; ///< The bins are then equal on that axis, and values of 0 or less are left out.
    bool logCounts = false; ///< The cumulative curve then shows the tail: the share at or above each value.
    std::array<bool, allMarkers.size()> markers{true, true, true, true, true};

    [[nodiscard]] bool shows(Marker marker) const { return markers.at(static_cast<size_t>(marker)); }

    /// "cumulative" or "order"; any other word gives bars.
    [[nodiscard]] static Kind kindNamed(std::string_view word)
    {
        if (word == "order")
            return Kind::Order;
        return word == "cumulative" ? Kind::Cumulative : Kind::Bars;
    }
};

} // namespace pclens
