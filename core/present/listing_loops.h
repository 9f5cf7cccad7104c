#pragma once

// The loops in a listing: a heading and a bracket for each that has samples, and how each access to memory moves.

#include "core/code/loop_facts.h"
#include "core/present/listing.h"

namespace pclens {

/// Like "256-bit vectors", or "scalar".
[[nodiscard]] Message widthOf(const isa::LoopFacts& facts);

/// Gathers the loops of the routines that are listed, and then puts them into both panes.
class ListedLoops {
public:
    /// `rows` are those of Key::Loop, with inclusive cost. `lineOf` gives a frame's line in the listed file, or 0.
    ListedLoops(Table rows, size_t metric, std::function<uint32_t(FrameId)> lineOf);

    /// The routine's instructions are the lines of `assembly` from `first` on. They get their remarks.
    void add(const Routine& routine, ListingPane& assembly, size_t first);
    /// It moves the lines that follow each heading.
    void insertInto(Listing& listing) const;

private:
    struct Bracket {
        size_t first = 0; ///< An index into the assembly's lines, or a line's number in the source.
        size_t last = 0;
        uint32_t depth = 0;
        double weight = 0;
        std::vector<Message> remarks{};
    };

    void addToSource(const isa::FunctionFlow& function, uint32_t loop, Bracket bracket);
    static void insert(std::vector<Bracket> brackets, ListingPane& pane);

    Table rows_;
    size_t metric_;
    std::function<uint32_t(FrameId)> lineOf_;
    std::vector<Bracket> inAssembly_;
    std::map<RowId, Bracket> inSource_; ///< The heaviest copy of a loop speaks for all.
};

} // namespace pclens
