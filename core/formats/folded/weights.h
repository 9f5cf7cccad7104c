#pragma once

// Formats that hold only a sum for each stack do not say how many samples are behind it.

#include "core/model/profile.h"

#include <optional>

namespace pclens::folded {

/// What the weights tell about the period.
class Weights {
public:
    /// `whole` is the weight exactly, if it is a whole number that fits.
    void add(double weight, std::optional<uint64_t> whole);

    /// Gives each entry of `event` its number of samples, or makes the event exact where that cannot be told. `given`
    /// is the user's period, or 0.
    void countSamples(Event& event, double given, Diagnostics& diagnostics) const;

private:
    uint64_t divisor_ = 0;
    double total_ = 0;
    bool whole_ = true;
    bool negative_ = false;
};

} // namespace pclens::folded
