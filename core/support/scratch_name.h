#pragma once

#include <filesystem>
#include <random>

namespace pclens {

/// A random, hidden name in the folder of `path`.
[[nodiscard]] inline std::string unusedNameBeside(const std::filesystem::path& path)
{
    return path.parent_path() / (".pclens-" + std::to_string(std::random_device()()));
}

} // namespace pclens
