#pragma once

#include "core/formats/perf/abi.h"
#include "core/formats/perf/cursor.h"
#include "core/model/ids.h"
#include "core/support/hash.h"

#include <optional>
#include <vector>

namespace pclens::perf {

/// Compilers fill bit fields from the lowest bit on little-endian machines, and from the highest on big-endian ones.
[[nodiscard]] inline unsigned bitField(uint64_t word, std::endian order, unsigned first, unsigned width = 1)
{
    const unsigned shift = order == std::endian::little ? first : 64 - first - width;
    return static_cast<unsigned>(word >> shift) & ((1U << width) - 1);
}

/// Where the fields of fixed size, with which a sample starts, lie if it has them.
struct SampleLayout {
    uint8_t ip = 0;
    uint8_t task = 0;
    uint8_t time = 0;
    uint8_t address = 0;
    uint8_t cpu = 0;
    uint8_t period = 0;
    uint8_t size = 0;
};

/// What pclens needs of a perf_event_attr.
struct Attr {
    uint32_t type = 0;
    uint64_t config = 0;
    uint64_t config1 = 0;
    uint64_t config2 = 0;
    uint32_t breakpointType = 0;
    uint64_t period = 0; ///< Or samples per second, with `frequency`.
    uint64_t sampleType = 0;
    SampleLayout layout{};
    uint64_t readFormat = 0;
    uint64_t branchSampleType = 0;
    uint64_t userRegisters = 0; ///< A bit for each that samples have.
    uint16_t mostFrames = 127;  ///< In a call chain. Unless the attr says, it is the kernel's default.
    size_t idCount = 0;
    unsigned precision = 0;
    bool monotonicClock = false;
    bool frequency = false;
    bool inherit = false;
    bool backward = false;    ///< Its buffer keeps the newest records, and is written out newest first.
    bool tracksTasks = false; ///< It asks for mmap, comm or fork records.
    bool sampleIdAll = false;
    bool excludeUser = false;
    bool excludeKernel = false;
    bool excludeHypervisor = false;
    bool excludeHost = false;
    bool excludeGuest = false;

    [[nodiscard]] bool has(uint64_t fields) const { return (sampleType & fields) != 0; }
    [[nodiscard]] bool reads(uint64_t values) const { return (readFormat & values) != 0; }
    [[nodiscard]] bool hasBranchCallStack() const
    {
        return has(field::branchStack) && (branchSampleType & branches::callStack) != 0;
    }
    /// Whether its samples list the latest taken branches.
    [[nodiscard]] bool hasBranches() const { return has(field::branchStack) && !hasBranchCallStack(); }
    [[nodiscard]] bool isDummy() const { return type == pmu::software && config == 9; }
    [[nodiscard]] bool isTimer() const { return type == pmu::software && config <= 1; }
    /// Whether it is a timer that asks for more samples than the kernel takes.
    [[nodiscard]] bool outrunsTimer() const
    {
        return isTimer() && period > 0 &&
               (frequency ? period > 1'000'000'000 / shortestTimerPeriod : period < shortestTimerPeriod);
    }
};

/// Reads an attr of any age: fields that it is too short for are zero.
[[nodiscard]] Attr readAttr(Cursor in);

/// An attr's position in the file.
using AttrId = Id<struct AttrTag>;

/// A recording's attrs in file order, and which of them each record belongs to.
class AttrTable {
public:
    /// Returns false, and adds nothing, if there are more attrs than any real recording has.
    bool add(const Attr& attr, Cursor ids);

    [[nodiscard]] size_t size() const { return attrs_.size(); }
    [[nodiscard]] const Attr& operator[](size_t index) const { return attrs_[index]; }
    [[nodiscard]] const std::vector<Attr>& all() const { return attrs_; }

    /// Whether every record has a time, by which they can be ordered.
    [[nodiscard]] bool timed() const { return timed_; }
    /// Otherwise, what puts the file's `number`th record in its place among the others.
    [[nodiscard]] uint64_t rankOf(uint64_t number) const { return backward_ ? ~number : number; }

    [[nodiscard]] AttrId withId(uint64_t id) const
    {
        const auto found = byId_.find(id);
        return found == byId_.end() ? AttrId() : found->second;
    }

    [[nodiscard]] AttrId ofSample(const Cursor& body) const
    {
        if (attrs_.size() == 1 || !idOffset_)
            return onlySampled_;
        Cursor in(body.rest(), body.order());
        in.skip(*idOffset_);
        const uint64_t id = in.u64();
        const AttrId attr = withId(id);
        // The samples that perf makes up itself have no id.
        return !attr && id == 0 && in.ok() ? AttrId(0) : attr;
    }

    /// The attr that gives the layout of the sample id at the end of any other record of the kernel's; or null.
    [[nodiscard]] const Attr* ofTrailer(Cursor body) const;

private:
    std::vector<Attr> attrs_;
    FlatMap<uint64_t, AttrId> byId_;
    /// Of the id in a sample. perf makes it the same for all attrs.
    std::optional<size_t> idOffset_;
    /// The one attr that can have samples, if there is just one.
    AttrId onlySampled_;
    size_t sampledCount_ = 0;
    bool timed_ = true;
    bool backward_ = true;
};

} // namespace pclens::perf
