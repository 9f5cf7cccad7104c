#include "core/formats/perf/stack_resolver.h"

#include <algorithm>
#include <numeric>

namespace pclens::perf {
namespace {

uint64_t cacheSize(const Survey& survey, uint64_t most)
{
    const uint64_t samples = std::accumulate(survey.sampleCounts.begin(), survey.sampleCounts.end(), uint64_t{0});
    return std::clamp<uint64_t>(samples * 16, 2, most);
}

} // namespace

StackResolver::StackResolver(Survey& survey, const SymbolOptions& options, const Progress& progress,
                             ProfileBuilder& builder)
    : builder_(builder), modules_(survey.features), recentTasks_(cacheSize(survey, 1024)),
      recentPcs_(cacheSize(survey, 65536))
{
    replay(survey.sideBand);
    jit_.load(spaces_, modules_, survey, options, progress);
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
    if (mmap.mode == CpuMode::Kernel) {
        spaces_.add(kernel_, modules_.kernelMapping(mmap, moment));
        return;
    }
    const SpaceId space = tasks_.spaceOf(mmap.task, moment);
    spaces_.add(space, modules_.userMapping(mmap, moment));
    jit_.notice(mmap, space, moment);
}

AddressSpaces::Found StackResolver::mappingAt(SpaceId space, uint64_t address, Moment moment) const
{
    const AddressSpaces::Found own = spaces_.find(space, address, moment);
    const SpaceId overlay = jit_.over(space);
    if (!overlay)
        return own;
    // Runtimes also log code that is part of their binary, whose own symbols and rules are better.
    const Module* known = own.mapping != nullptr && own.mapping->module ? &module(*own.mapping) : nullptr;
    if (known != nullptr && known->kind != ModuleKind::Anonymous && !known->path.starts_with("/memfd:"))
        return own;
    const auto [code, validity] = spaces_.find(overlay, address, moment);
    return {code != nullptr && code->module ? code : own.mapping,
            {std::max(validity.first, own.validity.first), std::min(validity.last, own.validity.last)}};
}

StackResolver::FoundPc StackResolver::lookUp(const Frame& frame, Moment moment)
{
    const auto [address, flags] = frame.key;
    const auto [mapping, validity] = mappingAt(SpaceId(flags >> flagBits), address, moment);
    const bool mapped = mapping != nullptr && mapping->module;
    const Pc pc{.address = mapped ? address - mapping->bias : address,
                .module = modules_.publish(mapped ? mapping->module : ModuleId(), builder_),
                .kernel = (flags & kernelFlag) != 0,
                .returnAddress = (flags & returnFlag) != 0};
    return {builder_.pc(pc), {}, validity};
}

/// Fills in the PCs and hashes of one stack's frames. Gives the stack too if it has just one.
inline StackId StackResolver::findPcs(std::span<Frame> frames, Moment moment)
{
    uint64_t hash = 0;
    for (Frame& frame : std::views::reverse(frames)) {
        FoundPc& found = recentPcs_.get(frame.key, moment, [&] { return lookUp(frame, moment); });
        frame.pc = found.pc;
        frame.hash = hash = StackTable::hash(hash, found.pc);
        if (frames.size() == 1) {
            if (!found.alone)
                found.alone = stacks_.intern({}, found.pc, hash);
            return found.alone;
        }
        stacks_.prefetch(hash);
    }
    return {};
}

std::span<const StackId> StackResolver::resolve()
{
    const auto framesOf = [&](size_t index) {
        return std::span(frames_).first(queue_[index].end).subspan(index == 0 ? 0 : queue_[index - 1].end);
    };
    resolved_.resize(queue_.size());
    for (size_t index = 0; index < queue_.size(); ++index)
        resolved_[index] = findPcs(framesOf(index), queue_[index].moment);
    for (size_t index = 0; index < queue_.size(); ++index) {
        if (resolved_[index])
            continue;
        StackId stack;
        for (const Frame& frame : std::views::reverse(framesOf(index)))
            stack = stacks_.intern(stack, frame.pc, frame.hash);
        resolved_[index] = stack;
    }
    frames_.clear();
    queue_.clear();
    return resolved_;
}

} // namespace pclens::perf
