#pragma once

#include "core/formats/read_options.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace pclens::cli {

enum class Command : uint8_t { Window, Explain, Report, Stats, Compare, Ab, Plot, Convert, Events, Plan, Record };

inline constexpr int exitDone = 0;
inline constexpr int exitRegression = 1;
inline constexpr int exitRefused = 2;

/// What to count, for events, plan and record.
struct PlanOptions {
    std::string cpu;
    std::string glob = "*";
    unsigned counters = 0;
    std::string watchdog; ///< "on", "off", or "" for what suits the CPU.
    double timeLimit = 2; ///< In seconds.
    std::vector<std::string> sets;
    std::vector<std::string> events;
    std::string importFile;
    std::string exportFile;
    bool list = false;
};

struct RecordOptions {
    std::vector<std::string> command;
    std::vector<int> pids;
    bool wholeSystem = false;
    unsigned seconds = 0;
    bool count = false;
    std::string stacks = "dwarf";
    bool offCpu = false;
    unsigned frequency = 0; ///< 0 leaves it to the command.
    unsigned interval = 1000;
    bool perCpu = false;
    bool force = false;
    std::optional<bool> open;
};

/// The command line, parsed. Each command uses the members that it has flags for.
struct Options {
    Command command = Command::Window;
    std::vector<std::string> files;
    ReadOptions read;
    bool merge = false; ///< For the window.

    std::vector<std::string> metrics;
    std::vector<std::string> where;
    std::string by;
    std::string skid;         ///< "none", "previous", or "" for a session's setting or else the default.
    bool ignoreSaved = false; ///< A session's filters and settings do not apply.
    bool allWarnings = false;
    bool force = false; ///< An output may replace whatever is at its path.
    bool noInline = false;
    bool ownCode = false;
    std::vector<std::string> own;
    std::vector<std::string> notOwn;
    bool inclusive = false;
    std::optional<double> prune; ///< In percent.
    std::optional<size_t> top;
    std::string format = "text";

    uint32_t slices = 0;
    std::string per; ///< "cpu", "all", or "" for what suits the input.

    std::string plot;
    uint32_t bins = 0;
    std::string size = "1200x700";
    std::string output;
    bool inverted = false;
    std::string around; ///< A glob for the function at the centre of a call graph, or "".
    bool noSources = false;

    double threshold = 1.2;
    std::vector<std::string> higherIsBetter;
    bool failOnRegression = false;
    std::vector<std::string> work; ///< Each like "LABEL=NUMBER" or "LABEL=FILE".
    unsigned runs = 5;             ///< Of each command of ab, after its warm-ups.
    unsigned warmUps = 1;
    std::string session;             ///< Where compare saves its runs, or "".
    std::string over;                ///< For report: the key over whose values each row's spread is shown, or "".
    std::vector<std::string> series; ///< Globs on the names of series.
    std::string style;               ///< Which of a plot's pictures; "" for its usual one.
    bool logX = false;
    bool logY = false;

    PlanOptions plan;
    RecordOptions record;
};

/// Returns nothing, and sets `status`, after it has printed help, the version or a mistake.
[[nodiscard]] std::optional<Options> parseOptions(int count, char** arguments, int& status);

} // namespace pclens::cli
