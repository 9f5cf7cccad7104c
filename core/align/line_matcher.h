#pragma once

#include "core/align/runs.h"
#include "core/query/sources.h"

#include <mutex>

namespace pclens {

/// How the source file of one run became that of another.
struct LineDiff {
    struct Line {
        std::string text{};
        uint32_t becomes = 0; ///< Its number in the other file. For a removed line, that of the line before it there.
        bool removed = false;
    };

    /// Empty where the lines are taken to be the same.
    std::vector<Line> lines{};
    /// The builds differ, and the source of one is missing or has been edited since.
    bool guessed = false;

    /// What became of the line with this number. The text is empty if it is not known.
    [[nodiscard]] Line of(uint32_t line) const
    {
        return line >= 1 && line <= lines.size() ? lines[line - 1] : Line{.becomes = line};
    }
};

/// Follows lines through edits, by comparing each run's source with that of one run. Several threads may use it.
class LineMatcher {
public:
    /// `runs` must outlive it.
    LineMatcher(const Runs& runs, size_t reference, SourceFinder finder)
        : runs_(runs), reference_(reference), finder_(std::move(finder))
    {
    }

    /// From `path`, a file of the run `run`, to that file in the reference.
    [[nodiscard]] const LineDiff& diffOf(size_t run, const std::string& path) const;
    /// What the run `run` calls a file of another run; "" if it has none.
    [[nodiscard]] std::string pathIn(size_t run, const std::string& path) const;

private:
    /// The module that each source file of a run went into.
    using Modules = std::map<std::string_view, ModuleId>;

    [[nodiscard]] const Modules& modulesOf(size_t run) const;
    [[nodiscard]] const Modules::value_type* fileIn(size_t run, const std::string& path) const;
    [[nodiscard]] std::shared_ptr<const SourceText> textAsBuilt(size_t run, const Modules::value_type& file) const;
    [[nodiscard]] LineDiff compare(size_t run, const std::string& path) const;

    const Runs& runs_;
    size_t reference_;
    SourceFinder finder_;
    mutable std::mutex mutex_;
    mutable std::map<size_t, Modules> modules_;
    mutable std::map<std::pair<size_t, std::string>, LineDiff> diffs_;
};

} // namespace pclens
