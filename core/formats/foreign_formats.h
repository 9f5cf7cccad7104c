#pragma once

// Profiles that pclens does not read are named, with the command that converts them where there is one.

#include <string>
#include <string_view>

namespace pclens {

/// Throws Error if the file that starts with `head` is such a profile.
void refuseForeignFile(const std::string& path, std::string_view head);

/// The same for a folder.
void refuseForeignFolder(const std::string& path);

} // namespace pclens
