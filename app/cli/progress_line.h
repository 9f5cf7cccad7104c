#pragma once

// How a subcommand shows that it is at work, and how it ends at Ctrl+C.

#include "core/support/progress.h"

#include <thread>

namespace pclens::cli {

/// While it lives, a line on standard error shows commandProgress(), if that is a terminal and the work takes long. A
/// signal to stop then ends the process at once, and leaves neither that line nor a scratch file.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

private:
    std::jthread painter_;
};

[[nodiscard]] Progress& commandProgress();

/// Makes way for other output, until the next stage begins.
void hideProgress();

} // namespace pclens::cli
