#pragma once

#include <string>
#include <string_view>

namespace pclens {

/// The path of a file or folder that the tarball keeps beside the program (see packaging/tarball). Any other
/// installation gets "", and uses the system's.
[[nodiscard]] std::string bundled(std::string_view name);

} // namespace pclens
