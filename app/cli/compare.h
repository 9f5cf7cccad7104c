#pragma once

#include "app/cli/options.h"

#include "widgets/common/picture.h"

namespace pclens::cli {

/// What "plot compare" draws. The application has been started.
[[nodiscard]] Picture comparisonPicture(const Options& options);

} // namespace pclens::cli
