#pragma once

// Where perf is on this distribution, or how to get it. `root` is the folder with /etc, /proc and /usr, for tests.

#include "core/support/message.h"

namespace pclens {

/// The perf to run in place of the one that the PATH leads to, or "" if that is an empty shell. Ubuntu's is a script
/// that gives up without the package for the running kernel, although any other kernel's perf records as well.
[[nodiscard]] std::string perfBehind(const std::string& found, const std::string& root = "");

/// What to run on this distribution, with root and without.
[[nodiscard]] Message howToInstallPerf(const std::string& root = "");

/// Whether an administrator has given the file the capability to record, whatever perf_event_paranoid says.
[[nodiscard]] bool isPrivilegedPerf(const std::string& path);

} // namespace pclens
