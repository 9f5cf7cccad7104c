#pragma once

#include "core/model/profile.h"

#include <QString>

namespace pclens {

/// The file's name, or like "rank0.data and 15 more".
[[nodiscard]] QString nameOfRun(const Profile& profile);

/// Like "3 samples", "3 readings" or "3 values". Empty for sums by place, where the number of entries means nothing.
[[nodiscard]] QString countedSamples(const Profile& profile, uint64_t count);

/// The same for the whole profile. Samples that give a value to each event of a group count once.
[[nodiscard]] QString countedSamples(const Profile& profile);

} // namespace pclens
