#pragma once

/// The keys of Workspace::settings that are not private to one view.
namespace pclens::settings {

inline constexpr const char* inlines = "inlines"; ///< "0" counts inlined functions as part of their callers.
inline constexpr const char* deskid = "deskid";   ///< "1" moves samples with skid to the previous instruction.

} // namespace pclens::settings
