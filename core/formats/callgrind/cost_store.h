#pragma once

// Filing cost lines under their functions takes about as long as reading them, so it is done apart, by another thread.

#include "core/formats/callgrind/cost_tally.h"

#include <functional>

namespace pclens::callgrind {

/// The cost lines of a stretch of the file.
struct CostBatch {
    /// Lines in a row that belong to one function. They start where those of the run before end.
    struct Run {
        struct End {
            size_t positions = 0;
            size_t charges = 0;
        };

        ThreadId thread{};
        NodeId node{};
        End self{};
        End calls{};
    };

    CostList self{};
    CostList calls{};
    std::vector<Run> runs{};
    size_t eventCount = 0;

    /// Gives the lines since the last run to `node`.
    void endRun(ThreadId thread, NodeId node);
    /// Reading may move to another core after each batch, so they are long.
    [[nodiscard]] bool isFull() const { return self.positions.size() + calls.positions.size() >= 8192; }
};

class CostStore {
public:
    /// Takes the lines that `fill` puts into an empty batch, again and again until it returns false.
    void takeAll(const std::function<bool(CostBatch&)>& fill);
    /// Gives the graph's nodes their costs.
    void moveTo(CallGraph& graph);

private:
    struct Lists {
        CostTally self;
        CostTally calls;
    };

    /// Leaves `batch` empty.
    void takeFrom(CostBatch& batch);

    IdVector<ThreadId, IdVector<NodeId, Lists>> lists_;
};

} // namespace pclens::callgrind
