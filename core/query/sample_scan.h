#pragma once

// The only stage of a query that touches every sample.

#include "core/query/term_tests.h"
#include "core/stats/sums.h"
#include "core/support/progress.h"

#include <deque>
#include <map>
#include <mutex>
#include <typeindex>

namespace pclens {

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
    /// Samples whose thread, CPU or time fails it are left out, so that a narrow range of time is quickly read.
    const PcFilter* where = nullptr;
};

[[nodiscard]] std::vector<Cell> scanSamples(const Profile& profile, const Scan& scan, const ContextKinds& contexts,
                                            Progress& progress);

[[nodiscard]] Sums sumsOfAll(const Samples& samples);

/// Stands for a shared object in a question to a ScanCache, without keeping it alive.
struct SameObject {
    std::weak_ptr<const void> object{};

    bool operator==(const SameObject& other) const
    {
        return !object.owner_before(other.object) && !other.object.owner_before(object);
    }
};

/// Keeps the latest results of each stage of one profile's queries, so that a change redoes only the stages that follow
/// it: another formula, grouping or instruction filter does not read the samples again. Several threads may use it.
class ScanCache {
public:
    using Cells = std::shared_ptr<const std::vector<Cell>>;

    /// `contexts` was made from `contextTerms`. A scan that goes by several kinds of stack is not kept.
    [[nodiscard]] Cells cells(const Profile& profile, const Scan& scan, const std::vector<Term>& contextTerms,
                              const ContextKinds& contexts, Progress& progress);

    /// Returns what `make` returns, or returned for an equal `question`, which spells out all that goes into it. Each
    /// place that calls this has its own answers, of which the `most` latest are kept.
    template <class Question, class Make>
    [[nodiscard]] auto kept(Question question, size_t most, Make make)
    {
        using Value = const std::invoke_result_t<Make>;
        const auto asked = std::make_shared<const Question>(std::move(question));
        const std::shared_ptr<Entry> entry = entryFor(typeid(Make), asked, most, [&](const void* other) {
            return *static_cast<const Question*>(other) == *asked;
        });
        // Several views ask at once after a change. One works, and if it is cancelled the next does.
        const std::scoped_lock lock(entry->making);
        if (!entry->value)
            entry->value = std::make_shared<Value>(make());
        return std::static_pointer_cast<Value>(entry->value);
    }

private:
    struct Entry {
        std::shared_ptr<const void> question;
        std::mutex making;
        std::shared_ptr<const void> value;
    };

    std::shared_ptr<Entry> entryFor(std::type_index stage, std::shared_ptr<const void> question, size_t most,
                                    const std::function<bool(const void*)>& isAsked);

    std::mutex mutex_;
    std::map<std::type_index, std::deque<std::shared_ptr<Entry>>> entries_; ///< The latest first.
};

} // namespace pclens
