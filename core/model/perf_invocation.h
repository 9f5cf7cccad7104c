#pragma once

#include "core/model/profile.h"

namespace pclens {

/// The command line with which perf made a recording. It comes from the file, so nothing of it may run unconfirmed.
struct PerfInvocation {
    /// Each name with its value, which is "" for a flag.
    std::vector<std::pair<std::string, std::string>> options{};
    std::string program{}; ///< With its arguments, as one would type them; "" if perf started none.

    /// The value of the last option that has one of `names`.
    [[nodiscard]] std::optional<std::string> valueOf(std::initializer_list<std::string_view> names) const;
};

/// Nothing unless "perf record" made the profile.
[[nodiscard]] std::optional<PerfInvocation> perfInvocationOf(const RunInfo& info);

/// What was run, without perf and its options if perf started it.
[[nodiscard]] std::string recordedCommand(const RunInfo& info);

} // namespace pclens
