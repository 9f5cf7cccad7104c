#include "core/formats/perf/branch_stacks.h"

#include "core/formats/perf/stack_resolver.h"
#include "core/model/hardware.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pclens::perf {
namespace {

constexpr DiagnosticKind summedBranches{
    "summed-branches", Severity::Note,
    PCLENS_TEXT("There are so many branches that they were summed over stretches of %2. A time filter takes or leaves "
                "each stretch as a whole."),
    PCLENS_TEXT("To follow branches through time, record for less long or at a lower rate.")};

constexpr size_t mostSums = 1'000'000;
constexpr unsigned aMillisecond = 20;
constexpr unsigned allTime = 62;
/// A longer way from one branch to the next shows that some are missing between them.
constexpr uint64_t longestBlock = 1U << 16U;
constexpr unsigned wrongPath = 1;

void addEvent(std::string_view name, Samples samples, std::vector<uint32_t> branches, Profile& profile)
{
    samples.columns.emplace(wordOf(Key::Branch), Column(std::move(branches)));
    profile.events.add({.name = std::string(name), .computed = true, .samples = std::move(samples)});
}

} // namespace

void BranchSums::add(const BranchSums& others)
{
    samples += others.samples;
    taken += others.taken;
    mispredicted += others.mispredicted;
    cycles += others.cycles;
}

Pc BranchTally::locate(uint64_t address, CpuMode mode, SpaceId space, Moment moment, Validity& validity,
                       uint64_t& start) const
{
    const auto find = [&](SpaceId within) {
        const auto [mapping, own] = history_.mappingAt(within, address, moment);
        validity = {std::max(validity.first, own.first), std::min(validity.last, own.last)};
        return mapping != nullptr && mapping->module ? mapping : nullptr;
    };
    // An entry has no mode. Kernels of 32 bits lie in the upper half of that range.
    const bool ofGuest = mode == CpuMode::GuestKernel || mode == CpuMode::GuestUser;
    const Mapping* mapping = ofGuest ? nullptr : find(space);
    const bool kernel = mapping == nullptr && (address >> 63U == 1 || address >> 31U == 1);
    if (kernel && !ofGuest)
        mapping = find(history_.kernel());
    start = mapping != nullptr ? mapping->start : address;
    if (mapping == nullptr)
        return {address, history_.modules().unknown(), kernel};
    return {address - mapping->bias, mapping->module, kernel};
}

void BranchTally::add(const RawSample& sample, Cursor branches, const Attr& attr, BranchStretch where, SpaceId space,
                      Moment moment)
{
    ++sample_;
    const unsigned coarseness = store_.coarseness();
    if (stretches_.empty() || stretches_.back().thread != where.thread || stretches_.back().cpu != where.cpu ||
        stretches_.back().time >> coarseness != where.time >> coarseness) {
        stretches_.push_back(where);
        firstOfStretch_ = sample_;
    }
    stretches_.back().time = std::min(stretches_.back().time, where.time);

    const bool isWhole =
        (attr.branchSampleType & branches::any) != 0 || (attr.branchSampleType & branches::someKinds) == 0;
    const std::endian order = branches.order();
    const std::string_view entries = branches.rest();
    const auto wordAt = [&](size_t offset) { return load<uint64_t>(&entries[offset], order); };
    uint32_t edge = 0;
    for (size_t at = 0; at < entries.size(); at += branchSize) {
        const uint64_t from = wordAt(at);
        const uint64_t to = wordAt(at + 8);
        const uint64_t flags = wordAt(at + 16);
        // The latest comes first, so the next entry says where the way to this branch began.
        const bool follows = isWhole && at + branchSize < entries.size() && bitField(flags, order, 24, 2) != wrongPath;
        const uint64_t way = follows ? from - wordAt(at + branchSize + 8) : longestBlock;
        const uint64_t block = way < longestBlock ? way + 1 : 0;

        const RawEdge raw{from, to, block << 32U | space.index()};
        const uint32_t newer = std::exchange(edge, known_[edge].older);
        if (known_[edge].raw != raw || !known_[edge].validity.contains(moment))
            edge = numbers_[raw];
        if (!known_[edge].validity.contains(moment)) [[unlikely]] {
            edge = numbers_[raw] = static_cast<uint32_t>(known_.size());
            KnownEdge& known = known_.emplace_back(KnownEdge{raw, {}});
            uint64_t start = 0;
            const Pc target = locate(to, sample.mode, space, moment, known.validity, start);
            const Pc source = locate(from, sample.mode, space, moment, known.validity, start);
            edges_.push_back({source, target, from != 0 && way <= from - start ? static_cast<uint32_t>(block) : 0});
        }
        known_[newer].older = edge;
        KnownEdge& latest = known_[edge];
        if (latest.sample < firstOfStretch_) {
            latest.sums = static_cast<uint32_t>(sums_.size());
            sums_.push_back({edge, static_cast<uint32_t>(stretches_.size() - 1)});
        }
        sums_[latest.sums].add({.samples = std::exchange(latest.sample, sample_) != sample_ ? 1U : 0U,
                                .taken = 1,
                                .mispredicted = bitField(flags, order, 0),
                                .cycles = bitField(flags, order, 4, 16)});
        hasPredictions_ = hasPredictions_ || bitField(flags, order, 0, 2) != 0;
    }
}

void BranchTally::publish(const StackResolver& resolver)
{
    while (published_.size() < edges_.size())
        published_.push_back(store_.number(edges_[published_.size()]));
    std::vector<uint32_t> stretches;
    stretches.reserve(stretches_.size());
    for (const auto& [time, thread, cpu] : stretches_)
        stretches.push_back(store_.number(BranchStretch{time, resolver.published(thread), cpu}));
    for (BranchSums& sums : sums_) {
        sums.edge = published_[sums.edge];
        sums.stretch = stretches[sums.stretch];
        store_.add(sums);
    }
    if (hasPredictions_)
        store_.notePredictions();
    store_.limitMemory();
    stretches_.clear();
    sums_.clear();
}

uint32_t BranchStore::number(const BranchEdge& edge)
{
    const auto& [from, to, block] = edge;
    const auto [entry, isNew] = edgeNumbers_.try_emplace(
        {from.address, to.address, from.module, to.module, block, from.kernel, to.kernel}, edges_.size());
    if (isNew)
        edges_.push_back(edge);
    return entry->second;
}

uint32_t BranchStore::number(const BranchStretch& stretch)
{
    const auto [entry, isNew] =
        stretchNumbers_.try_emplace({stretch.time >> coarseness(), stretch.thread, stretch.cpu}, stretches_.size());
    if (isNew)
        stretches_.push_back(stretch);
    stretches_[entry->second].time = std::min(stretches_[entry->second].time, stretch.time);
    return entry->second;
}

void BranchStore::add(const BranchSums& sums)
{
    uint32_t& place = places_[uint64_t{sums.stretch} << 32U | sums.edge / neighbours][sums.edge % neighbours];
    if (place == 0) {
        sums_.push_back(sums);
        place = static_cast<uint32_t>(sums_.size());
    } else {
        sums_[place - 1].add(sums);
    }
}

void BranchStore::limitMemory()
{
    while (sums_.size() > mostSums && coarseness() < allTime) {
        coarseness_ = std::max(aMillisecond, coarseness() + 2);
        stretchNumbers_.clear();
        std::vector<uint32_t> moved;
        for (const BranchStretch& stretch : std::exchange(stretches_, {}))
            moved.push_back(number(stretch));
        if (moved.size() == stretches_.size())
            continue;
        places_.clear();
        for (BranchSums sums : std::exchange(sums_, {})) {
            sums.stretch = moved[sums.stretch];
            add(sums);
        }
    }
}

void BranchStore::finish(ProfileIds& ids, Profile& profile) &&
{
    if (sums_.empty())
        return;
    places_ = {};
    std::vector<ColumnValue> values(1);
    for (const auto& [from, to, block] : edges_) {
        const PcId source = ids.pc(from);
        const PcId target = ids.pc(to);
        const uint32_t hash = StackTable::hash(0, source);
        const StackId leaves = ids.stacks().intern({}, source, hash);
        values.push_back({"", ids.stacks().intern(leaves, target, StackTable::hash(hash, target)), {}, block});
    }

    // The branches of one sample are not independent of each other, so it is the samples that bound the error.
    const auto addSums = [&](std::string_view name, uint64_t BranchSums::* amount) {
        Samples samples;
        samples.reserve(sums_.size());
        std::vector<uint32_t> branches;
        for (const BranchSums& sums : sums_) {
            if (sums.*amount == 0)
                continue;
            const auto& [time, thread, cpu] = stretches_[sums.stretch];
            samples.add({static_cast<double>(sums.*amount), profile.stacks[values[sums.edge + 1].stack].parent, time,
                         thread, cpu, std::min(sums.samples, sums.*amount)});
            branches.push_back(sums.edge + 1);
        }
        addEvent(name, std::move(samples), std::move(branches), profile);
    };
    addSums(takenBranchesName, &BranchSums::taken);
    if (hasPredictions_)
        addSums(mispredictedBranchesName, &BranchSums::mispredicted);
    if (std::ranges::any_of(sums_, [](const BranchSums& sums) { return sums.cycles > 0; }))
        addSums(blockCyclesName, &BranchSums::cycles);
    profile.columnValues.emplace(wordOf(Key::Branch), std::move(values));
    if (coarseness() > 0 && stretches_.front().time != noTime)
        profile.diagnostics.add(summedBranches,
                                {fmt::format("{:.3g} s", std::ldexp(1e-9, static_cast<int>(coarseness())))});
}

} // namespace pclens::perf
