#pragma once

#include "core/metrics/catalog.h"
#include "core/model/code_map.h"
#include "core/support/input_file.h"

#include <map>

namespace pclens {

/// One step of narrowing a profile down, which the window shows as a chip.
struct FilterStep {
    enum class Kind : uint8_t { Where };

    Kind kind = Kind::Where;
    std::string label{};
    std::string expression{}; ///< A PC filter.

    bool operator==(const FilterStep&) const = default;
};

/// What the user has made of a dataset.
struct Workspace {
    std::vector<MetricDefinition> metrics{};
    std::vector<FilterStep> filters{};
    /// The selection, plots and layout, under keys that the window chooses. Keys that it does not know are kept.
    std::map<std::string, std::string> settings{};

    bool operator==(const Workspace&) const = default;
    /// Whether they differ in settings at most, which are a way of looking rather than work.
    [[nodiscard]] bool holdsSameWork(const Workspace& other) const
    {
        return metrics == other.metrics && filters == other.filters;
    }
};

struct Session {
    Dataset dataset{};
    Workspace workspace{};
};

/// Writes a .pclens file. The dataset's code map should have lines and code. Whatever happens, the file at `path` is
/// afterwards either the old one or the whole new one.
void saveSession(const Session& session, const std::string& path, Progress& progress);

/// Whether a file that starts with `head` is a session, of whatever version.
[[nodiscard]] bool isSession(std::string_view head);

[[nodiscard]] Session loadSession(const InputFile& file, Progress& progress);

} // namespace pclens
