#pragma once

#include "core/formats/perf/modules.h"
#include "core/formats/perf/tasks.h"

namespace pclens::perf {

/// One frame of a sample, as recorded.
struct RawFrame {
    uint64_t address = 0;
    CpuMode mode = CpuMode::Unknown;
    bool returnAddress = false;
};

/// Turns a sample's ids and addresses into the profile's threads and stacks, as of the sample's moment.
class StackResolver {
public:
    StackResolver(const std::vector<SideRecord>& sideBand, const Features& features, ProfileBuilder& builder);
    StackResolver(const StackResolver&) = delete;
    StackResolver& operator=(const StackResolver&) = delete;

    const Tasks::Found& task(TaskId id, Moment moment)
    {
        auto& slot = recentTasks_.slot(static_cast<uint32_t>(id.tid), static_cast<uint32_t>(id.pid));
        if (!slot.holds(static_cast<uint32_t>(id.tid), static_cast<uint32_t>(id.pid), moment)) [[unlikely]]
            slot = {static_cast<uint32_t>(id.tid), static_cast<uint32_t>(id.pid),
                    tasks_.find(id, moment, builder_.profile())};
        return slot.found;
    }

    /// `frames` starts with the leaf, and is not empty.
    StackId stack(std::span<const RawFrame> frames, SpaceId userSpace, Moment moment);

private:
    /// Remembers the last answer for each hash of a two-word key, so its size is fixed.
    template <class Found, unsigned Bits>
    class Cache {
    public:
        struct Slot {
            uint64_t first = 0;
            uint64_t second = 0;
            Found found{.validity = {1, 0}};

            [[nodiscard]] bool holds(uint64_t a, uint64_t b, Moment moment) const
            {
                return first == a && second == b && found.validity.contains(moment);
            }
        };

        Slot& slot(uint64_t a, uint64_t b)
        {
            return slots_[(a * 0x9E3779B97F4A7C15U + b * 0xC2B2AE3D27D4EB4FU) >> (64 - Bits)];
        }

    private:
        std::vector<Slot> slots_ = std::vector<Slot>(size_t{1} << Bits);
    };

    struct FoundPc {
        PcId pc{};
        StackId alone{}; ///< The stack of this PC without a parent, once it is needed.
        Validity validity{};
    };

    void replay(const std::vector<SideRecord>& sideBand);
    void add(const Mmap& mmap, Moment moment);
    FoundPc& pc(const RawFrame& frame, SpaceId userSpace, Moment moment);
    FoundPc lookUp(const RawFrame& frame, SpaceId space, Moment moment);

    ProfileBuilder& builder_;
    ModuleCatalog modules_;
    AddressSpaces spaces_;
    Tasks tasks_{spaces_};
    SpaceId kernel_ = spaces_.create();
    SpaceId foreign_ = spaces_.create(); ///< Of guests and the hypervisor: it stays empty.
    Cache<Tasks::Found, 10> recentTasks_;
    Cache<FoundPc, 17> recentPcs_;
    /// The last stack from the outside in: each PC, and the stack that ends with it.
    std::vector<std::pair<PcId, StackId>> lastPath_;
};

} // namespace pclens::perf
