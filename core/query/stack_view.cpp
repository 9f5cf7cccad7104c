#include "core/query/stack_view.h"

namespace pclens {

StackView::StackView(const Dataset& dataset, const Scope& scope, bool hasSkid)
    : profile_(*dataset.profile), code_(*dataset.code), inlines_(scope.inlines), moves_(scope.deskid && hasSkid)
{
}

LocationId StackView::sampled(StackId stack) const
{
    const LocationId recorded = locationOf(profile_.stacks[stack].pc);
    const LocationId previous = code_.locations[recorded].previous;
    return moves_ && previous ? previous : recorded;
}

FrameId StackView::frameAt(LocationId location) const
{
    const FrameId innermost = code_.locations[location].frame;
    return inlines_ ? innermost : code_.outermost(innermost);
}

Site StackView::leaf(StackId stack) const
{
    const LocationId location = sampled(stack);
    return {location, frameAt(location)};
}

void StackView::sites(StackId stack, std::vector<Site>& sites) const
{
    sites.clear();
    for (StackId node = stack; node; node = profile_.stacks[node].parent) {
        const LocationId location = node == stack ? sampled(stack) : locationOf(profile_.stacks[node].pc);
        for (FrameId frame = frameAt(location); frame; frame = code_.frames[frame].inlinedInto)
            sites.push_back({location, frame});
    }
}

} // namespace pclens
