#pragma once

#include "core/model/code_map.h"
#include "core/support/progress.h"

#include <map>

namespace pclens {

inline constexpr size_t maxSourceSize = size_t{16} << 20U;

/// Finds the text of source files: where the user has said that they are, in the session, or at their own path.
struct SourceFinder {
    SourceTexts kept{};
    /// Lines that alternate between the start of a path and what replaces it.
    std::string folders{};
    std::string sysroot{};
    /// Folders that are tried last, for the longest end of the path that is in one.
    std::vector<std::string> searched{};

    /// Null for a file that is missing, too large or not text.
    [[nodiscard]] std::shared_ptr<const SourceText> find(const std::string& path) const;

    /// Takes note that `path` is at `actual`, and so that its neighbours are near there.
    void locate(const std::string& path, const std::string& actual);
};

/// The files on the most sampled stacks, up to 32 MB in all.
[[nodiscard]] SourceTexts hotSources(const Dataset& dataset, const SourceFinder& finder, Progress& progress);

} // namespace pclens
