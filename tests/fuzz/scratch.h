#pragma once

// A temporary folder for the targets' files. Of all the paths that an input names, a program that links this can open
// only those in the folder, and it asks no debuginfod server.

#include <string>
#include <string_view>

namespace pclens::fuzz {

/// Replaces the file `name` in the folder, and returns its path.
std::string scratchFile(const std::string& name, std::string_view bytes);

} // namespace pclens::fuzz
