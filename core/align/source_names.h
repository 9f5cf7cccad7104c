#pragma once

#include <string>
#include <vector>

namespace pclens {

/// For each path, as few of its last parts as tell it from the others. One that is given again gets a number.
[[nodiscard]] std::vector<std::string> sourceNames(const std::vector<std::string>& paths);

} // namespace pclens
