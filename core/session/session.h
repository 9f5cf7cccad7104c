#pragma once

#include "core/metrics/catalog.h"
#include "core/model/code_map.h"
#include "core/query/query.h"
#include "core/query/sources.h"
#include "core/support/input_file.h"

#include <map>

namespace pclens {

/// One step of narrowing a profile down, which the window shows as a chip.
struct FilterStep {
    std::optional<StackEdit::Kind> edit{}; ///< None for a plain PC filter.
    std::string label{};
    std::string expression{}; ///< The PC filter, or for an edit the one that names its function.

    bool operator==(const FilterStep&) const = default;
};

/// A function, line, stretch of time or other row, held by name so that every view and a later session can find it.
struct Subject {
    Key key = Key::Function;
    std::string name{};
    std::string module{};
    std::string filter{};   ///< Passes its own samples.
    std::string function{}; ///< Names the function that it is or lies in, if there is one.

    bool operator==(const Subject&) const = default;
};

/// Without a text it is a bookmark.
struct Note {
    Subject subject{};
    std::string text{};

    bool operator==(const Note&) const = default;
};

/// What the user has made of a dataset.
struct Workspace {
    std::vector<MetricDefinition> metrics{};
    std::vector<FilterStep> filters{};
    std::vector<Note> notes{};
    /// The selection, plots and layout, under keys that the window chooses. Keys that it does not know are kept.
    std::map<std::string, std::string> settings{};

    bool operator==(const Workspace&) const = default;
    /// Whether they differ in settings at most, which are a way of looking rather than work.
    [[nodiscard]] bool holdsSameWork(const Workspace& other) const
    {
        return metrics == other.metrics && filters == other.filters && notes == other.notes;
    }
};

struct Session {
    Dataset dataset{};
    Workspace workspace{};
    SourceTexts sources{};
    std::vector<LabelledRun> runs{}; ///< Those that are compared, in order. `dataset` may be one of them.
};

/// Writes a .pclens file. The dataset's code map should have lines and code. Whatever happens, the file at `path` is
/// afterwards either the old one or the whole new one.
void saveSession(const Session& session, const std::string& path, Progress& progress);

/// Whether a file that starts with `head` is a session, of whatever version.
[[nodiscard]] bool isSession(std::string_view head);

/// Without `classify` the session's own dataset lacks instruction classes and previous instructions, which take most of
/// the time where there is much code.
[[nodiscard]] Session loadSession(const InputFile& file, Progress& progress, bool classify = true);

} // namespace pclens
