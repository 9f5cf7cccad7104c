#pragma once

#include "core/analysis/tree_rows.h"

namespace pclens {

/// Which functions a call graph shows.
struct GraphExtent {
    /// Names a function, as in StackEdit. The others are then chosen by the cost that they share with it.
    std::optional<PcFilter> centre{};
    size_t mostFunctions = 80;
    double leastShare = 0.005; ///< Functions and calls with less of that cost are left out, though there is room.
};

/// The most telling functions of a profile, and the calls between them. However often a function or a call recurs on
/// a stack, the sample counts once in it. Every function can be reached from the total.
struct CallGraph {
    struct Edge {
        RowId caller; ///< It may be the total.
        RowId callee;
        /// A child of `caller` with the cost of the calls. It names the function that the caller itself calls.
        RowId row;
        bool indirect = false; ///< The calls pass through functions that are left out.
    };

    /// Parts of the whole, by ownSizesOf().
    struct Size {
        double self = 0;
        double inclusive = 0;
    };

    /// After the total come a row for each function and then for each edge. Their figures are of the whole scope,
    /// whatever is at the centre.
    Table table;
    std::vector<RowId> functionRows{}; ///< The most telling first.
    std::vector<Edge> edges{};
    IdVector<RowId, Size> sizes{};
    RowId centre{};       ///< None if none was asked for, or no sample has it.
    size_t functions = 0; ///< How many there are, shown or not.
};

/// The first metric of `query` is additive, and decides what is shown. With a baseline, the functions get the changes
/// of its last metric.
[[nodiscard]] CallGraph callGraphOf(const Dataset& dataset, Query query, const GraphExtent& extent,
                                    const Baseline* baseline, Progress& progress, ScanCache* cache = nullptr);

} // namespace pclens
