#pragma once

#include "app/cli/options.h"

#include "core/model/code_map.h"
#include "widgets/common/picture.h"

namespace pclens::cli {

/// A file to compare.
struct RunArgument {
    std::string label; ///< "" if none was given.
    std::string path;
    /// Adds what the file does not know of its run.
    std::function<void(LabelledRun&)> complete{};
};

/// Prints the comparison, and returns the exit status. `caveats` are added to its own.
int compare(const Options& options, const std::vector<RunArgument>& arguments, const Diagnostics& caveats = {});

/// What "plot compare" draws. The application has been started.
[[nodiscard]] Picture comparisonPicture(const Options& options);

} // namespace pclens::cli
