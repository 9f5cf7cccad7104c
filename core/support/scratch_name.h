#pragma once

#include <filesystem>

namespace pclens {

/// A random, hidden name in the folder of `path`.
[[nodiscard]] std::string unusedNameBeside(const std::filesystem::path& path);

/// Removes the files that still have one of the latest such names. It is for a signal handler that ends the process.
void removeScratchFiles();

} // namespace pclens
