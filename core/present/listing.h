#pragma once

#include "core/analysis/baseline.h"
#include "core/present/source_syntax.h"
#include "core/query/sources.h"

namespace pclens {

/// A line of source, an instruction, or a heading: the name of a routine, or only the remarks on a loop.
struct ListingLine {
    ColouredText text{};
    RowId row{};       ///< None if it has no samples.
    uint32_t line = 0; ///< Its line in Listing::file, or for inlined code that of the call; 0 if it has none.
    std::optional<uint64_t> address{};
    ClassSet classes{};
    bool foreign = false;           ///< It belongs to a function that this one was inlined into.
    bool removed = false;           ///< Only the baseline's source has it, so it has no number here.
    std::vector<Message> remarks{}; ///< They follow the text, as a comment would.
};

/// Between two lines of a pane. Shorter ones have lower lanes.
struct Jump {
    size_t from = 0;
    size_t to = 0;
    size_t lane = 0;
    bool isLoop = false; ///< It is no jump, but a bracket from a loop's heading to its last line.
};

struct ListingPane {
    Table table;
    std::vector<ListingLine> lines{};
    std::optional<size_t> hottest{};
    std::vector<Jump> jumps{};
};

/// One function's source and machine code, with its cost. Both tables have Shape::Within.
struct Listing {
    std::string function{};
    std::string file{}; ///< "" without line information.
    /// If the file is missing, the source has only the sampled lines, without text.
    bool fileFound = false;
    bool fileIsNewer = false;   ///< It changed after the binary was built.
    size_t linesElsewhere = 0;  ///< Sampled lines in other files, or past the end of this one.
    size_t routinesLeftOut = 0; ///< The lightest of the many routines that it was inlined into.
    ListingPane source;
    ListingPane assembly;
};

/// `query.pivot` names the function, and `metric` decides what is hot. With a baseline the source has that metric's
/// changes, and the lines that were removed. A function that only the baseline has is listed from the baseline's
/// source.
[[nodiscard]] Listing makeListing(const Dataset& dataset, Query query, size_t metric, const SourceFinder& finder,
                                  Progress& progress, ScanCache* cache = nullptr, const Baseline* baseline = nullptr);

} // namespace pclens
