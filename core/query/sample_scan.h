#pragma once

// The only stage of a query that touches every sample.

#include "core/query/term_tests.h"
#include "core/stats/sums.h"
#include "core/support/progress.h"

#include <deque>
#include <map>
#include <mutex>

namespace pclens {

class CallTree;

/// The samples of one event that no later stage needs to tell apart.
struct Cell {
    StackId stack{};
    uint32_t key = 0;   ///< The thread's index, or else as KeyValue::index.
    uint32_t track = 0; ///< Likewise, for Scan::track.
    size_t context = 0; ///< A kind of ContextKinds.
    Sums sums{};
};

/// A recorder writes one CPU's samples after another's, so neighbours mostly share their thread and CPU and lie close
/// in time. A list of such runs spares a scan the reading of those three columns, which are most of the bytes.
struct SampleRun {
    size_t end = 0; ///< It starts where the one before it ends.
    ThreadId thread{};
    int32_t cpu = noCpu;
    uint64_t earliest = noTime;
    uint64_t latest = noTime;
};

/// None if they would be too short to be worth their memory.
[[nodiscard]] std::vector<SampleRun> runsOf(const Samples& samples);

/// What a scan keeps apart.
struct Scan {
    EventId event{};
    /// Key::Thread, or a context key that does not follow from the thread.
    std::optional<Key> key{};
    std::optional<Key> track{}; ///< A second such key.
    TimeGrid grid{};
    /// Where stacks matter only to filters: they are then replaced by one stack of each kind.
    const StackKinds* stackKinds = nullptr;
    std::span<const SampleRun> runs{}; ///< The event's, if they are at hand. They only make it faster.
};

[[nodiscard]] std::vector<Cell> scanSamples(const Profile& profile, const Scan& scan, const ContextKinds& contexts,
                                            Progress& progress);

/// Keeps the cells of one profile's latest scans, so that another formula, grouping or instruction filter does not read
/// the samples again, and likewise its latest call trees. Several threads may use it.
class ScanCache {
public:
    using Cells = std::shared_ptr<const std::vector<Cell>>;

    /// `contexts` was made from `contextTerms`. A scan that goes by several kinds of stack is not kept.
    [[nodiscard]] Cells cells(const Profile& profile, const Scan& scan, const std::vector<Term>& contextTerms,
                              const ContextKinds& contexts, Progress& progress);

    using Tree = std::shared_ptr<const CallTree>;

    /// Calls `build` unless it has the tree of this code map and `recipe`, which spells out all else that went into it.
    [[nodiscard]] Tree tree(const Dataset& dataset, const std::string& recipe, const std::function<Tree()>& build);

private:
    /// The last part is the kinds of the further columns' values, whose names may change with the code map.
    using Question = std::tuple<EventId, std::optional<Key>, std::optional<Key>, TimeGrid, bool, std::vector<Term>,
                                std::vector<std::vector<uint32_t>>>;

    struct Entry {
        explicit Entry(Question asked) : question(std::move(asked)) {}

        Question question;
        std::mutex scanning;
        Cells cells;
    };

    [[nodiscard]] std::span<const SampleRun> runs(const Profile& profile, EventId event);

    std::mutex findingRuns_;
    std::map<EventId, std::vector<SampleRun>> runs_;
    std::mutex mutex_;
    std::deque<std::shared_ptr<Entry>> entries_; ///< The latest first.
    std::mutex buildingTree_;
    std::weak_ptr<const CodeMap> codeOfTrees_;
    std::deque<std::pair<std::string, Tree>> trees_; ///< Likewise.
};

} // namespace pclens
