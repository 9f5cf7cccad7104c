#include "core/formats/perf/history.h"

#include "core/symbols/this_machine.h"

#include <algorithm>
#include <utility>

namespace pclens::perf {

History::History(Survey& survey, const SymbolOptions& options, const Progress& progress)
    : versions_(survey, symbols::recordedHere(survey.features.info)), modules_(survey.features)
{
    replay(survey.sideBand);
    jit_.load(spaces_, modules_, survey, options, progress);
    spaces_.seal();
}

void History::replay(const std::vector<SideRecord>& sideBand)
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
            add(*mmap, record);
        else if (const auto* comm = std::get_if<Comm>(&record.what))
            tasks_.add(*comm, record.moment);
        else if (const auto* fork = std::get_if<Fork>(&record.what))
            add(*fork, record.moment);
        else if (const auto* symbol = std::get_if<KernelSymbol>(&record.what))
            spaces_.add(kernel_, modules_.symbolMapping(*symbol, record.moment));
    }
}

void History::add(const Fork& fork, Moment moment)
{
    const Tasks::ProgramIndex parent = tasks_.programOf(fork.parent, moment);
    tasks_.add(fork, moment);
    if (!fork.synthesised && fork.child.pid == fork.child.tid)
        moved_.fork(parent, tasks_.programOf(fork.child, moment));
}

void History::add(const Mmap& mmap, const SideRecord& record)
{
    const Moment moment = record.moment;
    if (mmap.mode == CpuMode::GuestKernel || mmap.mode == CpuMode::GuestUser || isKernelImage(mmap))
        return;
    if (mmap.mode == CpuMode::Kernel) {
        spaces_.add(kernel_, modules_.kernelMapping(mmap, moment));
        return;
    }
    const Tasks::ProgramIndex program = tasks_.programOf(mmap.task, moment);
    const SpaceId space = tasks_.spaceOf(program);
    // The kernel maps one of these for every program, and for 64-bit code far above 4 GiB.
    if (mmap.path == "[vdso]" || mmap.path == "[sigpage]")
        tasks_.setNarrow(program, std::in_range<uint32_t>(mmap.start));
    const Mapping mapping = modules_.userMapping(mmap, moment, versions_.isReplaced(mmap, record.origin.time));
    spaces_.add(space, mapping);
    for (const Mapping& code : moved_.add(program, mmap, mapping, record.origin.time == noTime))
        spaces_.add(space, code);
    jit_.notice(mmap, space, moment);
}

AddressSpaces::Found History::mappingAt(SpaceId space, uint64_t address, Moment moment) const
{
    const AddressSpaces::Found own = spaces_.find(space, address, moment);
    const SpaceId overlay = jit_.over(space);
    if (!overlay)
        return own;
    // Runtimes also log code that is part of their binary, whose own symbols and rules are better.
    const Module* known = own.mapping != nullptr && own.mapping->module ? &modules_[own.mapping->module] : nullptr;
    if (known != nullptr && known->kind != ModuleKind::Anonymous && !known->path.starts_with("/memfd:"))
        return own;
    const auto [code, validity] = spaces_.find(overlay, address, moment);
    return {code != nullptr && code->module ? code : own.mapping,
            {std::max(validity.first, own.validity.first), std::min(validity.last, own.validity.last)}};
}

} // namespace pclens::perf
