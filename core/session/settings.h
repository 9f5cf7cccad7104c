#pragma once

#include "core/session/session.h"

namespace pclens {

/// The keys of Workspace::settings that are not private to one view.
namespace settings {

inline constexpr const char* inlines = "inlines"; ///< "0" counts inlined functions as part of their callers.
inline constexpr const char* deskid = "deskid";   ///< "0" leaves samples with skid where they were recorded.

inline constexpr const char* ownCode = "own-code"; ///< "1" charges cost to the user's own code.
inline constexpr const char* own = "own";          ///< Lines of OwnCodeRules::own.
inline constexpr const char* notOwn = "not-own";
inline constexpr const char* keepSources = "keep-sources"; ///< "0" leaves source files out when saving.
/// Lines that alternate between a folder as the binaries name it and where it is on this machine.
inline constexpr const char* sourceFolders = "source-folders";
inline constexpr const char* baseline = "baseline"; ///< The label of some of the runs.
inline constexpr const char* threshold = "compare.threshold";
inline constexpr const char* higherIsBetter = "compare.higher-is-better"; ///< Like "metric NAME".

} // namespace settings

[[nodiscard]] std::string settingOf(const Workspace& workspace, const std::string& key,
                                    const std::string& fallback = {});

/// What the filters and settings ask for.
[[nodiscard]] Scope scopeOf(const Workspace& workspace);

[[nodiscard]] Pruning pruningOf(const Workspace& workspace);
void storePruning(Workspace& workspace, const Pruning& pruning);

[[nodiscard]] Subject storedSelection(const Workspace& workspace);
void storeSelection(Workspace& workspace, const Subject& selected);

/// The term, if `filter` is one time range and nothing else.
[[nodiscard]] std::optional<Term> timeRangeOf(const std::string& filter);

/// Makes the settings that name the metric `from` name `to`.
void renameInSettings(Workspace& workspace, const std::string& from, const std::string& to);

} // namespace pclens
