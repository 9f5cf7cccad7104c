#pragma once

// The lines of a file, sorted into runs and intervals. Which of them are the same event is still open.

#include "core/formats/perf_stat/line.h"
#include "core/model/profile.h"
#include "core/support/progress.h"

#include <map>

namespace pclens::perf_stat {

/// Numbers distinct values from 0.
template <class Value>
class Numbering {
public:
    uint32_t operator()(const Value& value)
    {
        const auto [entry, isNew] = numbers_.try_emplace(value, static_cast<uint32_t>(values_.size()));
        if (isNew)
            values_.push_back(value);
        return entry->second;
    }

    [[nodiscard]] const std::vector<Value>& values() const { return values_; }

private:
    std::map<Value, uint32_t> numbers_;
    std::vector<Value> values_;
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
    Numbering<std::pair<std::string, std::string>> names{};  ///< An event and its unit.
    Numbering<std::pair<std::string, std::string>> places{}; ///< A place and a cgroup.
    std::vector<Block> blocks{};
    std::string commandLine{}; ///< perf's own.
    std::string version{};
    bool isCut = false; ///< The last block may lack rows.
    Diagnostics diagnostics{};
};

/// How many events a message names.
inline constexpr size_t mostNamed = 6;

[[nodiscard]] Listing listingOf(std::string_view text, Progress& progress);

} // namespace pclens::perf_stat
