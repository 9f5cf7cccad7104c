#pragma once

// The lines of a file, sorted into runs and intervals. Which of them are the same event is still open.

#include "core/formats/perf_stat/line.h"
#include "core/formats/text_cache.h"
#include "core/model/profile.h"
#include "core/support/input_file.h"

#include <map>

namespace pclens::perf_stat {

/// Numbers distinct pairs of words from 0.
class Numbering {
public:
    using Value = std::pair<std::string, std::string>;

    uint32_t operator()(const std::string& first, const std::string& second);

    [[nodiscard]] const std::vector<Value>& values() const { return values_; }

private:
    TextCache<uint32_t> numbers_;
    std::vector<Value> values_;
    uint32_t latest_ = 0;
};

struct Row {
    uint32_t name = 0;  ///< Of Listing::names.
    uint32_t place = 0; ///< Of Listing::places.
    uint32_t cpus = 0;
    bool supported = true;
    bool slept = false; ///< Its counter was never enabled, because the task did not run.
    std::optional<double> value{};
    std::optional<double> runTime{};
    double running = 1; ///< The share of the time for which it was counted.
};

/// What perf counted for.
enum class Target : uint8_t { Unknown, Task, Cpus };

/// The rows of one interval, or of a whole run.
struct Block {
    size_t run = 0;
    std::optional<uint64_t> time{};  ///< The interval's end, from the start of its run.
    std::optional<double> elapsed{}; ///< In nanoseconds.
    std::string command{};
    Target target = Target::Unknown; ///< As its heading or perf's command line says.
    std::vector<Row> rows{};
};

struct Listing {
    Numbering names{};  ///< An event and its unit.
    Numbering places{}; ///< A place and a cgroup.
    std::vector<Block> blocks{};
    std::string commandLine{}; ///< perf's own.
    std::string version{};
    std::string cpu{};  ///< As pclens record notes it.
    bool isCut = false; ///< The last block may lack rows.
    bool holdsOnlyMetrics = false;
    bool hasSleepers = false; ///< Whether Row::slept is set anywhere.
    Diagnostics diagnostics{};
};

/// How many events a message names.
inline constexpr size_t mostNamed = 6;

[[nodiscard]] Listing listingOf(const InputFile& file, Progress& progress);

} // namespace pclens::perf_stat
