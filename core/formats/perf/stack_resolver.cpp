#include "core/formats/perf/stack_resolver.h"

namespace pclens::perf {

StackResolver::StackResolver(const std::vector<SideRecord>& sideBand, const Features& features, ProfileBuilder& builder)
    : builder_(builder), modules_(features)
{
    replay(sideBand);
    spaces_.seal();
}

void StackResolver::replay(const std::vector<SideRecord>& sideBand)
{
    // The image goes in first wherever its record is: it never moves, and in old files its range covers the modules.
    bool hasImage = false;
    for (const SideRecord& record : sideBand) {
        if (const auto* mmap = std::get_if<Mmap>(&record.what); mmap != nullptr && isKernelImage(*mmap)) {
            spaces_.add(kernel_, modules_.kernelMapping(*mmap, 0));
            hasImage = true;
        }
    }
    if (!hasImage)
        spaces_.add(kernel_, modules_.kernelMapping(wholeKernel(), 0));

    for (const SideRecord& record : sideBand) {
        if (const auto* mmap = std::get_if<Mmap>(&record.what))
            add(*mmap, record.moment);
        else if (const auto* comm = std::get_if<Comm>(&record.what))
            tasks_.add(*comm, record.moment);
        else if (const auto* fork = std::get_if<Fork>(&record.what))
            tasks_.add(*fork, record.moment);
        else if (const auto* symbol = std::get_if<KernelSymbol>(&record.what))
            spaces_.add(kernel_, modules_.symbolMapping(*symbol, record.moment));
    }
}

void StackResolver::add(const Mmap& mmap, Moment moment)
{
    if (mmap.mode == CpuMode::GuestKernel || mmap.mode == CpuMode::GuestUser || isKernelImage(mmap))
        return;
    if (mmap.mode == CpuMode::Kernel)
        spaces_.add(kernel_, modules_.kernelMapping(mmap, moment));
    else
        spaces_.add(tasks_.spaceOf(mmap.task, moment), modules_.userMapping(mmap, moment));
}

StackResolver::FoundPc StackResolver::lookUp(const RawFrame& frame, SpaceId space, Moment moment)
{
    const auto [mapping, validity] = spaces_.find(space, frame.address, moment);
    const bool mapped = mapping != nullptr && mapping->module;
    const Pc pc{.address = mapped ? frame.address - mapping->bias : frame.address,
                .module = modules_.publish(mapped ? mapping->module : ModuleId(), builder_),
                .kernel = frame.mode == CpuMode::Kernel || frame.mode == CpuMode::GuestKernel,
                .returnAddress = frame.returnAddress};
    return {builder_.pc(pc), {}, validity};
}

inline StackResolver::FoundPc& StackResolver::pc(const RawFrame& frame, SpaceId userSpace, Moment moment)
{
    // The mode picks the space, not the address: old kernel mappings cover user space too.
    const SpaceId otherSpace = frame.mode == CpuMode::Kernel ? kernel_ : foreign_;
    const SpaceId space = frame.mode == CpuMode::User ? userSpace : otherSpace;
    const uint64_t where =
        uint64_t{space.index()} << 4U | static_cast<uint64_t>(frame.mode) << 1U | (frame.returnAddress ? 1U : 0U);
    auto& slot = recentPcs_.slot(frame.address, where);
    if (!slot.holds(frame.address, where, moment)) [[unlikely]]
        slot = {frame.address, where, lookUp(frame, space, moment)};
    return slot.found;
}

StackId StackResolver::stack(std::span<const RawFrame> frames, SpaceId userSpace, Moment moment)
{
    if (frames.size() == 1) {
        FoundPc& found = pc(frames.front(), userSpace, moment);
        if (!found.alone)
            found.alone = builder_.stack({}, found.pc);
        return found.alone;
    }

    // Neighbouring samples mostly share their outer frames, which then need no interning.
    StackId stack;
    for (size_t depth = 0; depth < frames.size(); ++depth) {
        const PcId next = pc(frames[frames.size() - 1 - depth], userSpace, moment).pc;
        if (depth == lastPath_.size() || lastPath_[depth].first != next) {
            lastPath_.resize(depth);
            lastPath_.emplace_back(next, builder_.stack(stack, next));
        }
        stack = lastPath_[depth].second;
    }
    return stack;
}

} // namespace pclens::perf
