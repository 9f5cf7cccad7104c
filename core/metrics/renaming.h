#pragma once

#include "core/model/profile.h"

namespace pclens {

/// `expression` with its references to the metric `from` pointing to `to`. Text that does not parse stays as it is.
[[nodiscard]] std::string withNameReplaced(const Profile& profile, const std::string& expression,
                                           const std::string& from, const std::string& to);

} // namespace pclens
