#pragma once

// Samples are decoded in file order, which is not time order. So an address space keeps its whole history, and answers
// for any moment.

#include "core/formats/perf/side_band.h"

namespace pclens::perf {

/// The moments for which an answer holds, both ends included.
struct Validity {
    Moment first = 0;
    Moment last = std::numeric_limits<Moment>::max();

    [[nodiscard]] bool contains(Moment moment) const { return first <= moment && moment <= last; }
};

struct Mapping {
    Moment from = 0;
    uint64_t start = 0;
    uint64_t end = 0;
    uint64_t bias = 0; ///< An address less this is its Pc::address.
    ModuleId module{}; ///< In the ModuleCatalog. None where a mapping was taken away.
    bool mayHoldCode = true;
};

using SpaceId = Id<struct SpaceTag>;

/// The address spaces of the kernel and of every process. Add to them in the order of moments, seal(), then find().
class AddressSpaces {
public:
    struct Found {
        const Mapping* mapping = nullptr;
        Validity validity{};
    };

    SpaceId create() { return spaces_.add({}); }
    /// A space that starts with the mappings that `parent` has now.
    SpaceId fork(SpaceId parent);
    /// A mapping hides those before it where they overlap.
    void add(SpaceId space, const Mapping& mapping);
    void seal();

    [[nodiscard]] Found find(SpaceId space, uint64_t address, Moment moment) const;
    /// All that it ever had, inherited ones too.
    [[nodiscard]] std::vector<const Mapping*> mappingsOf(SpaceId space) const;

private:
    /// Mappings are indexed by a segment tree over the gaps between their edges: each is listed at the few nodes that
    /// together cover it, so those that hold an address are on the path from its leaf to the root.
    struct Space {
        SpaceId parent{};
        size_t inherited = 0; ///< How many of the parent's own mappings it sees.
        std::vector<Mapping> mappings{};
        std::vector<uint64_t> edges{};
        std::vector<uint32_t> listed{};     ///< The mappings of each node in turn, in order.
        std::vector<uint32_t> listStarts{}; ///< By node, and one for the end.

        void index();
        /// The last of the first `count` mappings that holds `address`, and the first of the others that does.
        [[nodiscard]] std::pair<const Mapping*, const Mapping*> around(uint64_t address, size_t count) const;
    };

    IdVector<SpaceId, Space> spaces_;
};

} // namespace pclens::perf
