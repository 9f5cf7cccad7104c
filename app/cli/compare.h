#pragma once

#include "app/cli/options.h"
#include "core/model/code_map.h"
#include "core/support/progress.h"
#include "widgets/common/picture.h"

namespace pclens::cli {

struct RunArgument {
    std::string label; ///< "" if none was given.
    std::string path;
};

/// Splits LABEL=FILE at its first "=", unless the whole of it names a file. Throws Error if a side is empty.
[[nodiscard]] RunArgument parseRunArgument(const std::string& argument);

/// Reads options.files, with all that a session needs to know of their code. A file without a label is called by its
/// name, and a session without one gives the runs that it holds. Throws Error.
[[nodiscard]] std::vector<LabelledRun> readRuns(const Options& options, Progress& progress);

/// What "plot compare" draws. The application has been started.
[[nodiscard]] Picture comparisonPicture(const Options& options);

} // namespace pclens::cli
