#pragma once

#include "core/model/profile.h"

namespace pclens {

/// What the entries of an input are good for. Code outside the cell sources asks these questions, and never which kind
/// of input it has, so that a new kind is one more row in capabilities.cpp.
struct Capabilities {
    /// Entries belong to places in a program, which have self and inclusive cost, and may have stacks and lines.
    bool code = true;
    /// Entries have names to list them by: functions, or what was measured.
    bool names = true;
    /// Values are estimated from samples, so they have periods and intervals.
    bool sampled = true;
    /// Each entry is one measurement, in the order of the run, so entries have a distribution of their own.
    bool singleValues = false;
    /// Time comes in the input's own intervals. They cannot be sliced more finely, nor drawn as a timeline.
    bool fixedIntervals = false;
    /// Where a sum has no entries it is 0. Otherwise it is unknown, and a gap.
    bool absentIsZero = true;
    /// A PCLENS_TEXT plural for the entries; "" where their number means nothing.
    const char* entries = "";
    /// A PCLENS_TEXT sentence on how to read the figures.
    const char* advice = "";
};

/// Inputs of one kind get the same object.
[[nodiscard]] const Capabilities& capabilitiesOf(const Profile& profile);

} // namespace pclens
