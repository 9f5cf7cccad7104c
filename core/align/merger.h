#pragma once

#include "core/align/code_merger.h"
#include "core/align/event_merger.h"

namespace pclens {

/// Folds datasets into one, in which each is a source. It keeps nothing of a dataset but what it has copied, and
/// docs/merging.md has the rules.
class Merger {
public:
    Merger() = default;
    Merger(const Merger&) = delete;
    Merger& operator=(const Merger&) = delete;

    /// `name` differs from those before it. The code map may be null or have pending binaries. Throws Error if the
    /// dataset is of another kind than the first.
    void add(const Dataset& dataset, const std::string& name);

    /// Its code map is null if all were. At least one dataset has been added.
    [[nodiscard]] Dataset finish() &&;

private:
    void checkKind(const Profile& profile, const std::string& name);
    void addInfo(const Dataset& dataset);
    void addTasks(const Profile& profile, const std::string& name);
    uint64_t addTimes(const Profile& profile, const std::string& name);
    void addDiagnostics(const Dataset& dataset);
    /// Its arguments are the names of `files`, and then `further`.
    void report(const DiagnosticKind& kind, const std::vector<size_t>& files, std::optional<double> share,
                std::vector<std::string> further = {});
    void finishInfo();

    Profile merged_;
    CodeMerger code_{merged_};
    EventMerger events_{merged_};
    std::map<std::string_view, std::set<std::string>> facts_; ///< The values of each member of RunInfo.
    std::string architecture_;                                ///< Of the first file that has PCs to look up.
    uint64_t end_ = 0;                                        ///< Of what is laid end to end.
    size_t timed_ = 0;
    // For each file.
    std::vector<std::string> names_;
    std::vector<Diagnostics> ofProfiles_;
    std::vector<Diagnostics> ofCode_;
    // Indices of files.
    std::vector<size_t> damaged_;
    std::vector<size_t> foreign_;
    std::vector<size_t> stackless_;
    std::vector<size_t> timeless_;
};

} // namespace pclens
