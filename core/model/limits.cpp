#include "core/model/limits.h"

#include "core/support/text.h"

#include <functional>

namespace pclens {
namespace {

/// Queries spell a stack out frame by frame, and a small file can hold a long stack of long chains of inlined calls.
bool isTooDeep(const Profile& profile, const CodeMap* code)
{
    IdVector<FrameId, uint32_t> chains;
    if (code) {
        for (const Frame& frame : code->frames)
            chains.add(1 + (frame.inlinedInto ? chains[frame.inlinedInto] : 0));
    }
    IdVector<StackId, uint32_t> depths(profile.stacks.size());
    for (const StackId id : profile.stacks.ids()) {
        const Stack& stack = profile.stacks[id];
        const FrameId frame = code ? code->locations[locationOf(stack.pc)].frame : FrameId();
        const size_t depth = size_t{stack.parent ? depths[stack.parent] : 0} + (frame ? chains[frame] : 1);
        if (depth > maxStackDepth)
            return true;
        depths[id] = static_cast<uint32_t>(depth);
    }
    return false;
}

template <class Entries, class NameOf>
void checkNames(const Entries& entries, NameOf nameOf, const std::string& file)
{
    for (const auto& entry : entries) {
        if (const std::string& name = std::invoke(nameOf, entry); name.size() > maxNameLength)
            throw Error(PCLENS_TEXT("%1: a name is longer than the limit of %2 MiB: %3"),
                        {file, std::to_string(maxNameLength >> 20U), printable(name.substr(0, 60)) + "…"});
    }
}

} // namespace

void checkLimits(const Dataset& dataset, const std::string& file)
{
    const Profile& profile = *dataset.profile;
    if (isTooDeep(profile, dataset.code.get()))
        throw Error(PCLENS_TEXT("%1: a call stack is deeper than the limit of %2 frames"),
                    {file, std::to_string(maxStackDepth)});
    checkNames(profile.events, &Event::name, file);
    checkNames(profile.modules, &Module::name, file);
    checkNames(profile.processes, &Process::name, file);
    checkNames(profile.threads, &Thread::name, file);
    if (dataset.code) {
        checkNames(dataset.code->functions, &Function::name, file);
        checkNames(dataset.code->files, std::identity(), file);
    }
}

} // namespace pclens
