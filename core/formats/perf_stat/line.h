#pragma once

// One line of perf stat's output, in each of its three forms.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pclens::perf_stat {

struct Line {
    enum class Kind : uint8_t {
        Reading,
        Continuation, ///< One more of perf's own metrics for the reading above, perhaps with its percentage.
        Title,        ///< Like "TopdownL1": it starts metrics of events that perf does not list.
        Summary,      ///< A sum over the intervals, from --summary.
        Elapsed,      ///< "seconds time elapsed"; the value is in seconds.
    };

    Kind kind = Kind::Reading;
    std::optional<uint64_t> time{}; ///< When its interval ended, in nanoseconds.
    std::string place{};            ///< "CPU3", "S0-D0", "worker-1234", or "" for all.
    uint32_t cpus = 0;              ///< How many CPUs the place sums; 0 if the line does not say.
    std::string cgroup{};
    std::optional<double> value{}; ///< None if it was not counted.
    bool supported = true;
    std::string unit{};
    std::string event{};
    std::optional<double> runTime{}; ///< In nanoseconds.
    std::optional<double> percent{}; ///< Of the time for which it was enabled.
    bool repeated = false;           ///< It is the mean of several runs.
    bool hasMetric = false;          ///< In text: one of perf's own metrics follows a '#'.
};

/// Each gives nothing if `text` is not a line of that form.
[[nodiscard]] std::optional<Line> parseSeparated(std::string_view text, std::string_view separator);
[[nodiscard]] std::optional<Line> parseJson(std::string_view text);
[[nodiscard]] std::optional<Line> parseText(std::string_view text);

/// The number in "CPU3", and the one in "worker-1234".
[[nodiscard]] std::optional<int32_t> cpuIn(std::string_view place);
[[nodiscard]] std::optional<int32_t> threadIdIn(std::string_view place);

} // namespace pclens::perf_stat
