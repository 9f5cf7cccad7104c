#pragma once

/// The keys of Workspace::settings that are not private to one view.
namespace pclens::settings {

inline constexpr const char* inlines = "inlines"; ///< "0" counts inlined functions as part of their callers.
inline constexpr const char* deskid = "deskid";   ///< "0" leaves samples with skid where they were recorded.

inline constexpr const char* keepSources = "keep-sources"; ///< "0" leaves source files out when saving.
/// Lines that alternate between a folder as the binaries name it and where it is on this machine.
inline constexpr const char* sourceFolders = "source-folders";

} // namespace pclens::settings
