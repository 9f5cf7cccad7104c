#pragma once

#include "core/merge/code_merger.h"
#include "core/merge/event_merger.h"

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
    void addDiagnostics(const Profile& profile, const std::string& name);
    void finishInfo();

    Profile merged_;
    CodeMerger code_{merged_};
    EventMerger events_{merged_};
    size_t files_ = 0;
    std::string firstName_;
    std::map<std::string_view, std::set<std::string>> facts_; ///< The values of each member of RunInfo.
    std::string architecture_;                                ///< Of the first file that has PCs to look up.
    uint64_t end_ = 0;                                        ///< Of what is laid end to end.
    size_t timed_ = 0;
    std::map<std::string, size_t> variants_; ///< For each kind of diagnostic, how many with distinct arguments came.
    // Names of files.
    std::vector<std::string> damaged_;
    std::vector<std::string> foreign_;
    std::vector<std::string> stackless_;
    std::vector<std::string> timeless_;
};

} // namespace pclens
