#pragma once

#include "core/stats/difference.h"

#include <cstdint>
#include <optional>
#include <string>

namespace pclens {

/// Moved: the cost went to another function or came from one, through inlining or a new name.
enum class Verdict : uint8_t { Same, Slower, Faster, Unsure, Added, Removed, Moved };

/// How one value differs from that of the baseline, and whether noise explains it.
struct Change {
    /// The levels that are compared: for repeats, their means. None where a side lacks the row.
    std::optional<double> before{};
    std::optional<double> after{};
    std::string unit{}; ///< As formatValue() takes it.
    bool higherIsBetter = false;

    std::optional<double> change{}; ///< A sum that is absent from one side is 0 there.
    std::optional<double> ratio{};
    std::optional<Evidence> evidence{}; ///< None without a measure of noise.
    std::optional<double> q{};          ///< The least false discovery rate at which the change counts.
    bool beyondNoise = false;
    Verdict verdict = Verdict::Same;
    double threshold = 1; ///< The one that it was judged by.

    /// Whether it is slower or faster, or was added or removed with more to show for it than a few samples.
    [[nodiscard]] bool isFinding() const
    {
        return beyondNoise && verdict != Verdict::Same && verdict != Verdict::Unsure && verdict != Verdict::Moved;
    }
    /// Whether it changed beyond noise, but by less than the threshold. Its verdict is then `same`.
    [[nodiscard]] bool isSlight() const { return beyondNoise && verdict == Verdict::Same && change.value_or(0) != 0; }
    /// The direction of the change, whatever its verdict.
    [[nodiscard]] bool isWorse() const { return (change.value_or(0) > 0) != higherIsBetter; }
};

} // namespace pclens
